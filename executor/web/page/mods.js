// Mods that the player gives the page. They are kept in IndexedDB, so they take no room from the saves.

import { button, part } from "./page.js";
import { prefix } from "./store.js";
import { words } from "./words.js";

/** The game refuses a zip over 64 MiB. Of a larger file it needs only enough to see that. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
const MODS = "mods";

/** Settles once all that `use` asked of the store is written, with the result of the request that it returns. */
function inStore(mode, use) {
  return new Promise((done, failed) => {
    const opening = indexedDB.open(prefix);
    opening.onupgradeneeded = () => opening.result.createObjectStore(MODS, { keyPath: "name" });
    opening.onerror = () => failed(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(MODS, mode);
      const request = use(transaction.objectStore(MODS));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => failed(transaction.error);
      opening.result.close();
    };
  });
}

/** Each has the `name` of its file in the data folder, and its `bytes`. A browser that refuses the store has none. */
export function keptMods() {
  return inStore("readonly", (store) => store.getAll()).catch(() => []);
}

export function keepMod(name, bytes) {
  // The bytes are a view of the game's memory, which will not last.
  const mod = { name, bytes: bytes.slice() };
  inStore("readwrite", (store) => store.put(mod)).then(list, () => (part("mod-warning").hidden = false));
}

/** `dropFile` takes a file's name and bytes. The game then says what became of it. */
export function offerMods(dropFile) {
  const give = async (files) => {
    for (const file of [...files]) {
      // A folder cannot be read, and is refused like any other thing that is no zip.
      const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => []);
      dropFile(file.name, new Uint8Array(bytes));
    }
    part("saves").close();
    document.querySelector("canvas")?.focus();
  };
  // Otherwise the browser would leave the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    give(event.dataTransfer.files);
  });
  part("add-mod").onclick = () => part("mod-file").click();
  part("mod-file").onchange = ({ target }) => give(target.files).then(() => (target.value = ""));
  list();
}

async function list() {
  const names = await inStore("readonly", (store) => store.getAllKeys()).catch(() => []);
  part("mod-list").replaceChildren(...names.map(row));
}

function row(name) {
  const [line, text] = [document.createElement("li"), document.createElement("span")];
  text.textContent = name.split("/").pop();
  const erase = async () => {
    await inStore("readwrite", (store) => store.delete(name));
    part("save-note").textContent = words.modDeleted;
    list();
  };
  line.append(text, button(words.delete, erase));
  return line;
}
