// The engine loads files in microtasks, which a browser runs only once the game's code has returned.
// This keeps a list of them, so that the game can run them while it waits for a file.

const waiting = [];
const queueInBrowser = queueMicrotask.bind(window);

window.queueMicrotask = (task) => {
  waiting.push(task);
  queueInBrowser(runTasks);
};

/** Runs the tasks that are ready, and tells whether there were any. */
export function runTasks() {
  const ready = waiting.splice(0);
  ready.forEach((task) => task());
  return ready.length > 0;
}
