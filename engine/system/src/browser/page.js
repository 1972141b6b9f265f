// The other half of page.rs. Nothing here needs a secure context, which an http:// link lacks.

export const origin = () => location.origin;
export const hasOpenServer = () => document.documentElement.dataset.server === "open";
export const goTo = (url) => location.assign(url);
export const reload = () => location.reload();

export function reportStart(failure) {
  dispatchEvent(new CustomEvent("arena-start", { detail: failure }));
}

// History keeps its state through a reload. Unlike the address bar, it shows a key to nobody.
export function comeBackTo(link) {
  history.replaceState({ link }, "", link ? location.pathname : "./");
}

export const link = () => history.state?.link ?? (location.hash ? location.href : undefined);

// Another key to the same room differs only after the #, which by itself loads nothing.
addEventListener("hashchange", reload);

const title = document.title;
addEventListener("focus", () => (document.title = title));

export function askForAttention() {
  if (!document.hasFocus()) document.title = `● ${title}`;
}

let takeFiles = () => {};

export function onUploads(mostBytes, each, done) {
  takeFiles = async (files) => {
    const read = async (file) => {
      const bytes = await file.slice(0, mostBytes + 1).arrayBuffer();
      return each(file.name, new Uint8Array(bytes));
    };
    try {
      done(await Promise.all([...files].map(read)));
    } catch {
      dispatchEvent(new CustomEvent("arena-trouble", { detail: "upload-failed" }));
    }
  };
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    takeFiles(event.dataTransfer.files);
  };
  addEventListener("drop", drop, { capture: true });
}

export function askForUploads() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => takeFiles(input.files));
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // A command cannot be given while the browser is carrying out another, such as Ctrl+C.
  setTimeout(() => {
    addEventListener("copy", fill, { capture: true });
    document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
  });
}

export function fillScreen(fills) {
  const asked = fills ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  asked?.catch(() => {});
}

export function onLeaving(mayLeave) {
  addEventListener("beforeunload", (event) => mayLeave() || event.preventDefault());
}

// These are the games' own. F5 tries out a stage, and must not reload the page.
const TAKEN = ["F1", "F3", "F5", "F6"];
addEventListener("keydown", (event) => TAKEN.includes(event.key) && event.preventDefault(), { capture: true });
