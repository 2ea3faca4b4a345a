// What the engine leaves undone for its canvas: its size, the keyboard, sound and fullscreen.

import { part, stop } from "./page.js";
import { words } from "./words.js";

/** The game takes every other key. */
const BROWSERS_KEYS = ["F5", "F11", "F12"];
/** With Ctrl or Cmd, these reload, go to the address bar and zoom. */
const BROWSERS_SHORTCUTS = ["r", "l", "+", "=", "-", "0"];

/** Call it before the game starts. */
export function lookAfterCanvas() {
  resumeSoundOnInput();
  const leaveToBrowser = (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && BROWSERS_SHORTCUTS.includes(event.key.toLowerCase());
    if (isShortcut || BROWSERS_KEYS.includes(event.key)) event.stopPropagation();
  };
  addEventListener("keydown", leaveToBrowser, true);
  part("fullscreen").onclick = toggleFullscreen;
  new MutationObserver((_, observer) => {
    const canvas = document.querySelector("canvas");
    if (canvas) {
      observer.disconnect();
      adopt(canvas);
    }
  }).observe(document.body, { childList: true });
}

function adopt(canvas) {
  const hasExactSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  new ResizeObserver(([entry]) => {
    const [box] = hasExactSize ? entry.devicePixelContentBoxSize : entry.contentBoxSize;
    const scale = hasExactSize ? 1 : devicePixelRatio;
    canvas.width = Math.round(box.inlineSize * scale);
    canvas.height = Math.round(box.blockSize * scale);
  }).observe(canvas, { box: hasExactSize ? "device-pixel-content-box" : "content-box" });

  const takeKeyboard = () => part("saves").open || canvas.focus();
  takeKeyboard();
  addEventListener("focus", takeKeyboard);
  part("saves").addEventListener("close", takeKeyboard);
  part("fullscreen").addEventListener("click", takeKeyboard);
  canvas.addEventListener("webglcontextlost", () => {
    canvas.blur();
    stop(words.lostGraphics);
  });
}

/** A browser keeps a page silent until the player has pressed something. */
function resumeSoundOnInput() {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      for (const kind of ["keydown", "pointerdown"]) {
        addEventListener(kind, () => this.state === "suspended" && this.resume(), true);
      }
    }
  };
}

async function toggleFullscreen() {
  if (document.fullscreenElement) {
    return document.exitFullscreen();
  }
  await document.documentElement.requestFullscreen();
  // Escape then opens the game's menu, and must be held to leave fullscreen.
  await navigator.keyboard?.lock?.(["Escape"]);
}
