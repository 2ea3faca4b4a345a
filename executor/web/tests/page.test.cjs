// Plays the web page in Chromium, with real keys and a real mouse. `scripts/test-web` runs this.

const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const { Tab, desktop, desktopOn, folder, packedMod, place, profile } = require("./harness.cjs");

/** From the title screen: a new game, or Continue if there is a save. */
async function play(context, ...keys) {
  const tab = await (await Tab.open(context, "?seed=1")).reaches("playing");
  await tab.keys(...keys);
  return tab;
}

const NEW_GAME = ["Enter", "Enter"];
const CONTINUE = ["Enter"];

test("a player digs, arranges and buys, and goes on after a reload", async (t) => {
  const tab = await play(await profile(t), ...NEW_GAME);
  await tab.console("give shovel");
  await tab.keys("Digit2");
  await tab.drag([720, 430], [720, 440], 40);
  await tab.keys("Tab");
  await tab.drag(place("give shovel; key Tab", "item:shovel"), place("key Tab", "slot:5"));
  await tab.keys("Escape");
  await tab.console("goto Merchant");
  await tab.keys("Space", "Enter", "Escape");
  await tab.keys("Escape", "ArrowDown", "Enter");

  const saved = await tab.downloadedState();
  const [bought] = desktop("goto Merchant; key Space; key Enter; state").map(JSON.parse);
  assert.deepEqual([saved.gold, saved.bag], [bought.gold, bought.bag]);
  assert.ok(saved.gold < 100);
  assert.equal(saved.hotbar[4].item, "shovel");
  assert.notDeepEqual(saved.grains, bought.grains, "nothing was dug");

  await tab.page.reload();
  await (await tab.reaches("playing")).keys(...CONTINUE, "Space", "Enter", "Escape");
  assert.equal((await tab.downloadedState()).gold, 100 - 2 * (100 - saved.gold));
});

test("a gamepad starts a game, walks, aims, digs and buys, through the browser's Gamepad API", async (t) => {
  const context = await profile(t);
  // Chromium cannot be given a device, so the page's own navigator reports one with the standard layout.
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await play(context);
  const BUTTONS = { South: 0, East: 1, West: 2, RightTrigger: 5, RightTrigger2: 7, Start: 9, DPadDown: 13 };
  const set = async (button, pressed, frames) => {
    await tab.page.evaluate(([at, pressed]) => (window.pad.buttons[at] = { pressed, value: +pressed }), [BUTTONS[button], pressed]);
    await tab.frames(frames);
  };
  const press = async (...buttons) => {
    for (const button of buttons) for (const pressed of [true, false]) await set(button, pressed, 3);
  };
  const lean = async (axes, frames) => {
    await tab.page.evaluate((axes) => (window.pad.axes = axes), axes);
    await tab.frames(frames);
  };
  // A short press must also reach a title screen that has come to rest.
  await tab.page.waitForTimeout(1000);
  await press("South", "South");
  await tab.console("give shovel");
  await press("RightTrigger");
  await lean([0, 0, 0.3, 0.3], 20);
  await set("RightTrigger2", true, 30);
  await set("RightTrigger2", false);
  await tab.console("goto Merchant");
  await press("West", "South", "East");
  await lean([-1, 0, 0, 0], 15);
  await lean([0, 0, 0, 0]);
  await press("Start", "DPadDown", "South");

  const saved = await tab.downloadedState();
  const [bought] = desktop("goto Merchant; key Space; key Enter; state").map(JSON.parse);
  assert.deepEqual([saved.gold, saved.bag, saved.equipped], [bought.gold, bought.bag, "shovel"]);
  assert.ok(saved.grains.ground < bought.grains.ground, "nothing was dug");
  assert.ok(saved.player.x < bought.player.x - 5, "the player did not walk");
});

test("a replay prints the same states as on the desktop", async (t) => {
  const steps =
    "give shovel; key Digit2; move world:20,20; press left; wait 90; release left; state; fill water -30 -60 40 20; " +
    "fill sand -20 -90 30 20; spawn slime; keydown KeyD; wait 600; keyup KeyD; state; goto Merchant; key Space; key Enter; state";
  const context = await profile(t);
  await context.route("**/steps.txt", (route) => route.fulfill({ body: steps.replaceAll("; ", "\n") }));
  const tab = await (await Tab.open(context, "?replay=steps.txt")).reaches("ended");
  assert.deepEqual((await tab.page.textContent("#output")).trim().split("\n"), desktop(steps));
});

test("a dropped mod is installed, lasts over a reload, and can be deleted", async (t) => {
  const tab = await play(await profile(t));
  await tab.drop("notes.zip", Buffer.from("no zip"));
  await tab.drop("rich (1).zip", packedMod("rich", { "hotbar.ron": "(gold: 4321)" }).zip);
  await tab.page.waitForSelector("#mod-list li:has-text('rich.zip')", { state: "attached" });
  await tab.page.reload();
  await (await tab.reaches("playing")).keys(...NEW_GAME, "Escape", "ArrowDown", "Enter");
  assert.equal((await tab.downloadedState()).gold, 4321);

  await tab.page.click("#show-saves");
  assert.equal(await tab.page.locator("#mod-list li").count(), 1);
  await tab.page.click("#mod-list button");
  await tab.page.waitForSelector("#mod-list li", { state: "detached" });
});

test("a seed gives the same world as on the desktop", async (t) => {
  const { zip, data } = packedMod("dale", {
    "campaigns.ron": '[(id: "dale", name: "Dale", scene: "scene.rgs", world: "dale")]',
    "worlds.ron": `[(id: "dale", width: 2048, height: 1024, surface: (clearing: 900, lakes: [(material: "water")]), strata: [
      (name: "soil", rock: "ground", thickness: 0.2, inclusions: [(material: "sand", form: Lens)]),
      (name: "rock", rock: "stone", caves: (caverns: 9), lakes: [(material: "oil")], inclusions: [(material: "copper_vein", form: Vein, near: Fault)])])]`,
  });
  const tab = await play(await profile(t));
  await tab.drop("dale.zip", zip);
  await tab.keys("Enter", "ArrowDown", "Enter", "Digit7", "Digit3", "Enter", "Escape", "ArrowDown", "Enter");
  const [made] = desktopOn(data, "state", "--campaign", "dale", "--seed", "73").map(JSON.parse);
  assert.deepEqual((await tab.downloadedState(data)).grains, made.grains);
});

test("a desktop's save is brought in and loaded, and any other file is refused", async (t) => {
  const file = path.join(folder, "rich.save");
  desktop("gold 4321", "--save", file);
  const tab = await play(await profile(t));
  await tab.page.click("#show-saves");
  await tab.page.setInputFiles("#save-file", { name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from("no save") });
  await tab.page.waitForSelector("#save-note:has-text('<b>.txt')");
  await tab.page.setInputFiles("#save-file", file);
  await tab.page.waitForSelector("#save-note:has-text('under Load')");
  assert.equal(await tab.page.locator("#save-list li").count(), 1);
  await tab.page.click("#close-saves");
  await (await tab.frames()).keys("ArrowDown", "Enter", "Enter", "KeyW");
  await tab.console("give coal");
  const loaded = await tab.downloadedState();
  assert.deepEqual([loaded.gold, loaded.bag[0].item], [4321, "coal"]);
});

test("a second tab waits, and has all that was played when the first is closed", async (t) => {
  const context = await profile(t);
  const first = await play(context, ...NEW_GAME);
  const second = await Tab.open(context);
  await second.page.waitForSelector("#status:has-text('another tab')");
  await first.page.bringToFront();
  await first.console("gold 77");
  await first.page.close({ runBeforeUnload: true });
  await (await second.reaches("playing")).keys(...CONTINUE);
  assert.equal((await second.downloadedState()).gold, 77);
});

test("a full store and a refused one are told of, and the game can still be downloaded", async (t) => {
  const fill = () => {
    for (let size = 1 << 20; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(localStorage.length, "x".repeat(size));
      } catch {}
    }
  };
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => null.refused });
  for (const spoil of [fill, refuse]) {
    const context = await profile(t);
    await context.addInitScript(spoil);
    const tab = await play(context, ...NEW_GAME);
    await tab.console("gold 55");
    assert.equal((await tab.downloadedState()).gold, 55);
    assert.match(await tab.page.innerText("#warning"), /not being stored/);
    const [question] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.accept();
  }
});

test("the picture fills the window at any scale, and sound starts with the first key", async (t) => {
  const context = await profile(t, { viewport: { width: 500, height: 300 } });
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        window.sound = this;
      }
    };
  });
  const tab = await play(context);
  const size = () => tab.page.$eval("canvas", (it) => [it.width, it.height]);
  assert.deepEqual(await size(), [500, 300]);
  await tab.page.setViewportSize({ width: 640, height: 480 });
  await tab.keys("ArrowDown");
  assert.deepEqual(await size(), [640, 480]);
  await tab.page.waitForFunction(() => window.sound.state === "running");
});

test("no WebGL 2, a failed download, a wrong option and a crash each get a plain message", async (t) => {
  const noWebGl = (it) => it.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  // The page's own probe succeeds, and the engine then panics for want of a context.
  const crash = (it) =>
    it.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = function () {
        return this.isConnected ? null : {};
      };
    });
  const cases = [
    [noWebGl, "", /needs WebGL 2/],
    [(it) => it.route("**/data-*", (route) => route.fulfill({ status: 404 })), "", /could not be downloaded.*404/s],
    [(it) => it.route("**/game-*", (route) => route.fulfill({ body: "cut short" })), "", /could not be downloaded/],
    [() => {}, "?campaign=nowhere", /no campaign "nowhere"/],
    [crash, "", /has crashed.*panicked/s],
  ];
  for (const [spoil, query, message] of cases) {
    const context = await profile(t);
    await spoil(context);
    const tab = await (await Tab.open(context, query)).reaches("stopped");
    assert.match(await tab.page.innerText("#cover"), message);
    await context.close();
  }
});

test("the browser keeps its own shortcuts", async (t) => {
  const { page } = await play(await profile(t));
  const isTaken = (key) =>
    page.$eval("canvas", (canvas, key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true, cancelable: true })), key);
  assert.deepEqual([await isTaken("r"), await isTaken("z")], [false, true]);
});
