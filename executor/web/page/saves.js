// The Saves button: downloading a save, bringing one in, and making room.

import { button, part } from "./page.js";
import * as store from "./store.js";
import { words } from "./words.js";

const FOLDER = "saves/";
const isSave = (name) => name.startsWith(FOLDER) && !name.endsWith(".previous");
const unsaved = () => [...store.drafts.keys()].filter(isSave);

/** `bringIn` takes a file's name and bytes, and throws the reason if it does not store them. */
export function offerSaves(bringIn) {
  part("show-saves").onclick = () => {
    part("save-note").textContent = "";
    part("saves").showModal();
    list();
  };
  part("close-saves").onclick = () => part("saves").close();
  part("bring-in").onclick = () => part("save-file").click();
  part("save-file").onchange = async ({ target }) => {
    const notes = [];
    for (const file of target.files) {
      try {
        bringIn(file.name, new Uint8Array(await file.arrayBuffer()));
        notes.push(`${file.name}: ${words.broughtIn}`);
      } catch (why) {
        notes.push(why.message ?? why);
      }
    }
    target.value = "";
    part("save-note").textContent = notes.join(" ");
    list();
  };
  store.changes.addEventListener("write", list);
  addEventListener("beforeunload", (event) => {
    // The game saves when it loses the keyboard. If that fails, the browser asks before it leaves.
    document.querySelector("canvas")?.blur();
    if (unsaved().length > 0) event.preventDefault();
  });
  list();
}

function list() {
  part("warning").textContent = words.unsaved;
  part("warning").hidden = !store.isRefused && unsaved().length === 0;
  const stored = store.names().filter(isSave).sort((a, b) => store.modified(b) - store.modified(a));
  part("save-list").replaceChildren(
    ...unsaved().map((name) => row(name, words.notStored, store.drafts.get(name))),
    ...stored.map((name) => {
      const line = row(name, new Date(store.modified(name)).toLocaleString());
      line.append(button(words.delete, () => erase(name)));
      return line;
    }),
  );
}

function row(name, remark, bytes) {
  const [line, text, file] = [document.createElement("li"), document.createElement("span"), name.slice(FOLDER.length)];
  text.textContent = `${file} (${remark})`;
  line.append(text, button(words.download, () => download(file, bytes ?? store.read(name))));
  return line;
}

function download(file, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
}

function erase(name) {
  if (confirm(words.confirmDelete)) {
    [name, `${name}.previous`].forEach(store.remove);
    list();
  }
}
