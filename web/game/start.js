// Fetches the program behind a loading bar, starts it, and says what it cannot say for itself.

const WORDS = {
  en: {
    loading: "Loading…",
    failed: "Arena could not start. Reload to try again. It needs a browser of 2023 or later, with WebGL.",
    cut: "The game did not arrive whole. Check your connection, and reload.",
    crashed: "Arena has stopped. Reload to go on from what was last saved.",
    upright: "Turn your screen on its side to play.",
    "storage-blocked": "This browser does not let Arena save, so all will be lost when the tab closes. Allow site data, or export what you make.",
    "storage-full": "This browser's storage is full, and something was not saved. Make room under Files, in the main menu.",
    "upload-failed": "That file could not be read.",
  },
  pt: {
    loading: "Carregando…",
    failed: "O Arena não conseguiu abrir. Recarregue para tentar de novo. Ele precisa de um navegador de 2023 ou mais novo, com WebGL.",
    cut: "O jogo não chegou inteiro. Confira a conexão e recarregue.",
    crashed: "O Arena parou. Recarregue para continuar do que foi salvo por último.",
    upright: "Deite a tela para jogar.",
    "storage-blocked": "Este navegador não deixa o Arena salvar, então tudo se perde quando a aba fechar. Permita os dados do site ou exporte o que criar.",
    "storage-full": "O armazenamento deste navegador está cheio, e algo não foi salvo. Libere espaço em Arquivos, no menu principal.",
    "upload-failed": "Não foi possível ler esse arquivo.",
  },
};

const language = navigator.language.startsWith("pt") ? "pt" : "en";
const words = WORDS[language];
const find = (selector) => document.querySelector(selector);

function fail(cause, what = find("#curtain").hidden ? words.crashed : words.failed) {
  if (find("#cause").textContent) return;
  find("#status").textContent = what;
  find("#cause").textContent = cause;
  find("#curtain").hidden = false;
  find("progress").hidden = true;
}

function open() {
  find("#curtain").hidden = true;
  find("canvas").focus();
}

async function fetchPacked(length, version) {
  const response = await fetch(new URL(`arena.wasm.xz?${version}`, import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  let fetched = 0;
  const meter = new TransformStream({
    transform(chunk, next) {
      fetched += chunk.length;
      find("progress").value = fetched / length;
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(meter)).arrayBuffer());
}

async function fetchProgram() {
  const { length, version } = await import("./build.js");
  const [program, unpacker, packed] = await Promise.all([
    import(`./arena.js?${version}`),
    import("./arena_unpack.js"),
    fetchPacked(length, version),
  ]);
  await unpacker.default();
  return { program, wasm: unpacker.unpack(packed) };
}

document.documentElement.lang = language;
find("#status").textContent = words.loading;
find("#upright").textContent = words.upright;
find("#trouble button").onclick = () => {
  find("#trouble").hidden = true;
  find("canvas").focus();
};
addEventListener("arena-trouble", ({ detail }) => {
  find("#trouble span").textContent = words[detail];
  find("#trouble").hidden = false;
});
addEventListener("arena-start", ({ detail }) => (detail == null ? open() : fail(detail)));

try {
  const { program, wasm } = await fetchProgram().catch((error) => {
    fail(String(error), words.cut);
    throw error;
  });
  await program.default({ module_or_path: wasm });
  window.arena = program;
} catch (error) {
  fail(String(error));
}
