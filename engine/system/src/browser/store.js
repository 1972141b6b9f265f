// `localStorage`, or memory where the browser forbids it. Whatever is not kept, the page is told of
// by an `arena-trouble` event.

const complain = (detail) => dispatchEvent(new CustomEvent("arena-trouble", { detail }));

function open() {
  try {
    return window.localStorage ?? null;
  } catch {
    return null;
  }
}

const storage = open();
const memory = new Map();
if (!storage) complain("storage-blocked");
addEventListener("beforeunload", (event) => memory.size > 0 && event.preventDefault());

export const keys = () => (storage ? Object.keys(storage) : [...memory.keys()]);
export const get = (key) => (storage ? storage.getItem(key) : memory.get(key));

export function remove(key) {
  storage ? storage.removeItem(key) : memory.delete(key);
}

export function set(key, value) {
  try {
    storage ? storage.setItem(key, value) : memory.set(key, value);
    return true;
  } catch {
    complain("storage-full");
    return false;
  }
}
