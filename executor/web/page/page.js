// What the page shows in place of the game, and what its address asks for.

import { words } from "./words.js";

export const part = (id) => document.getElementById(id);

export function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

export function options(name) {
  return new URLSearchParams(location.search).getAll(name);
}

export function print(line) {
  part("output").textContent += line + "\n";
}

/** The cover goes at the first frame that is not loading. After that, loading shows as a bar at the top. */
export function showLoading(isLoading) {
  if (!isLoading && !part("cover").hidden && document.body.dataset.state !== "stopped") {
    document.body.dataset.state ??= "playing";
    part("cover").hidden = true;
  }
  if (part("busy").hidden === isLoading) part("busy").hidden = !isLoading;
}

/** Covers the game with a message for good. The first one stays, since later ones follow from it. */
export function stop(message, cause = "") {
  if (document.body.dataset.state !== "stopped") {
    document.body.dataset.state = "stopped";
    part("status").textContent = message;
    part("cause").textContent = cause;
    part("cover").hidden = false;
    part("progress").hidden = true;
  }
}

export function ended(failure) {
  part("output").hidden = false;
  if (failure === undefined) {
    document.body.dataset.state = "ended";
  } else {
    stop(words.failed, failure);
  }
}

export function crashed(cause) {
  stop(words.crashed, cause);
}
