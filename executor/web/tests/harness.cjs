// A plain host for the page, a browser to open it in, and the desktop's game to compare it with.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { chromium } = require("playwright-core");

const DATA = path.join(__dirname, "../../../fixtures/test-data");
const folder = fs.mkdtempSync(path.join(tmpdir(), "overburden-"));
const host = http.createServer((request, response) => {
  const name = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
  const type = { ".html": "text/html", ".js": "text/javascript" }[path.extname(name)];
  fs.readFile(path.join(process.env.HOST_FOLDER, name), (missing, bytes) => {
    response.writeHead(missing ? 404 : 200, type ? { "Content-Type": type } : {}).end(bytes);
  });
});
let browser;

before(async () => {
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });
});

after(async () => {
  await browser.close();
  host.close();
  fs.rmSync(folder, { recursive: true });
});

/** Runs steps in the desktop's game, and returns the lines that it prints. */
function desktop(steps, ...options) {
  return desktopOn(DATA, steps, ...options);
}

function desktopOn(data, steps, ...options) {
  const input = steps.replaceAll("; ", "\n");
  const env = { ...process.env, OVERBURDEN_HOME: folder };
  const printed = execFileSync(process.env.OVERBURDEN, ["--data", data, ...options, "replay", "-"], { input, env });
  return printed.toString().split("\n").filter(Boolean);
}

/** Makes a mod of these files with the desktop's game, and returns its zip and the data folder that has it. */
function packedMod(id, files) {
  const data = fs.mkdtempSync(path.join(folder, "designer-"));
  fs.cpSync(DATA, data, { recursive: true, dereference: true });
  fs.mkdirSync(path.join(data, "mods", id), { recursive: true });
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(data, "mods", id, name), text));
  execFileSync(process.env.OVERBURDEN, ["--data", data, "pack", id, path.join(data, "packed.zip")], { stdio: "pipe" });
  return { zip: fs.readFileSync(path.join(data, "packed.zip")), data };
}

/** A browser profile of its own, which ends with the test. */
async function profile(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en", ...options });
  context.setDefaultTimeout(120_000);
  test.after(() => context.close());
  return context;
}

class Tab {
  static async open(context, query = "") {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    await tab.page.goto(`http://127.0.0.1:${host.address().port}/game/${query}`);
    return tab;
  }

  async reaches(state) {
    await this.page.waitForSelector(`body[data-state=${state}], body[data-state=stopped]`, { state: "attached" });
    if (state !== "stopped" && (await this.page.isVisible("#cover"))) throw new Error(await this.page.innerText("#cover"));
    return this.frames(10);
  }

  /** The game ticks at least once in every few frames, however slow the machine is. */
  async frames(count = 6) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0 || !document.getElementById("busy").hidden) await new Promise(requestAnimationFrame);
    }, count);
    return this;
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async console(command) {
    await this.keys("Backquote");
    await this.page.keyboard.type(command);
    await this.keys("Enter", "Escape");
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, [name, [...bytes]]);
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
    await this.frames(20);
  }

  async drag([x, y], to, frames) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.frames();
    await this.page.mouse.move(...to);
    await this.frames(frames);
    await this.page.mouse.up();
    await this.frames();
  }

  /** Downloads the first save in the page's list, and returns its state as the desktop loads it. */
  async downloadedState(data = DATA) {
    await this.page.click("#show-saves");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click("#save-list button")]);
    const file = path.join(fs.mkdtempSync(path.join(folder, "download-")), download.suggestedFilename());
    await download.saveAs(file);
    await this.page.click("#close-saves");
    await this.frames();
    return JSON.parse(desktopOn(data, "state", "--save", file)[0]);
  }
}

/** The middle of a replay's target, after these steps. */
function place(steps, target) {
  const [x, y, width, height] = JSON.parse(desktop(`${steps}; layout`)[0]).targets[target];
  return [x + width / 2, y + height / 2];
}

module.exports = { Tab, desktop, desktopOn, folder, packedMod, place, profile };
