// Downloads the game, and starts it once no other tab has it open.

import { lookAfterCanvas } from "./canvas.js";
import init, { bringIn, dropFile, Files, Start } from "./game.js";
import { keptMods, offerMods } from "./mods.js";
import { crashed, options, part, showLoading, stop } from "./page.js";
import { offerSaves } from "./saves.js";
import { prefix } from "./store.js";
import { language, words } from "./words.js";

const isMeasuring = options("replay").length + options("bench").length > 0;

document.documentElement.lang = language;
document.body.classList.toggle("measuring", isMeasuring);
document.querySelectorAll("[data-words]").forEach((it) => (it.textContent = words[it.dataset.words]));
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed(error.message));
// A page that comes back from the browser's history has lost its lock, and its saves may have changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (document.createElement("canvas").getContext("webgl2")) {
  download().then(play, (why) => stop(words.noDownload, why.message));
} else {
  stop(words.noWebGl);
}

/** Compiles the program as it arrives, and returns the packed data and any replay. */
async function download() {
  const [program, data] = JSON.parse(part("downloads").textContent);
  const progress = Object.assign(part("progress"), { max: program.size + data.size, value: 0, hidden: false });
  part("status").textContent = words.loading;
  const get = async (name) => {
    const response = await fetch(name, { mode: "same-origin" });
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    return response;
  };
  const unpacked = async ({ name }, type) => {
    const count = new TransformStream({
      transform(chunk, out) {
        progress.value += chunk.length;
        out.enqueue(chunk);
      },
    });
    const stream = (await get(name)).body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  };
  const [replay] = options("replay");
  const [, pack, script] = await Promise.all([
    unpacked(program, "application/wasm").then((it) => init({ module_or_path: it })),
    unpacked(data, "application/octet-stream").then((it) => it.arrayBuffer()),
    replay && get(replay).then((it) => it.text()),
  ]);
  return [new Uint8Array(pack), script];
}

async function play([pack, replay]) {
  part("progress").removeAttribute("value");
  offerSaves(bringIn);
  offerMods(dropFile);
  if (!isMeasuring) await onlyTab();
  part("status").textContent = words.starting;
  lookAfterCanvas();
  try {
    const files = new Files(pack);
    for (const { name, bytes } of isMeasuring ? [] : await keptMods()) files.add(name, bytes);
    const start = new Start(files, crypto.getRandomValues(new Uint32Array(1))[0], replay);
    do await new Promise((later) => setTimeout(later));
    while (start.goOn());
    // The benchmark draws before there is a game.
    if (isMeasuring) showLoading(false);
  } catch (why) {
    stop(words.failed, why.message ?? why);
  }
}

/**
 * Waits for a lock that lasts as long as the tab. A page on plain HTTP, or with no store, gets none.
 * The game still replaces no save that it did not load.
 */
function onlyTab() {
  const told = setTimeout(() => (part("status").textContent = words.otherTab), 300);
  return new Promise((granted) => {
    const held = navigator.locks?.request(prefix, () => new Promise(() => granted()));
    Promise.resolve(held).then(granted, granted);
  }).then(() => clearTimeout(told));
}
