// Files in `localStorage`. It is the one store that writes at once, so a closing tab can still save,
// and the game learns of a failure as it happens. A value is the time, a comma, and a letter for each byte.

import { words } from "./words.js";

// Two games on one host keep their saves apart.
export const prefix = `overburden:${new URL(".", location).pathname}:`;

/** What the game has meant to write, by name, until it is stored. */
export const drafts = new Map();
export const changes = new EventTarget();

// A browser that refuses the store throws as soon as it is touched.
const store = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();

export const isRefused = store === null;

export function names() {
  const keys = Object.keys(store ?? {}).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

export function modified(name) {
  const value = store?.getItem(prefix + name);
  return value ? parseInt(value) : undefined;
}

export function read(name) {
  const value = store?.getItem(prefix + name);
  return value ? Uint8Array.from(value.slice(value.indexOf(",") + 1), (it) => it.charCodeAt(0)) : undefined;
}

export function draft(name, bytes) {
  // The bytes are a view of the game's memory, which will not last.
  drafts.set(name, bytes.slice());
}

export function swapIn(name) {
  const time = Math.max(Date.now(), (modified(name) ?? 0) + 1);
  set(name, `${time},${Array.from(drafts.get(name), (byte) => String.fromCharCode(byte)).join("")}`);
  drafts.delete(name);
}

export function rename(from, to) {
  set(to, store.getItem(prefix + from));
  remove(from);
}

export function remove(name) {
  store?.removeItem(prefix + name);
}

function set(name, value) {
  setTimeout(() => changes.dispatchEvent(new Event("write")));
  try {
    store.setItem(prefix + name, value);
  } catch (error) {
    throw new Error(error.name === "QuotaExceededError" ? words.storeFull : words.storeRefused);
  }
}
