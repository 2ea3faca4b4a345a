// The browser's part of `scripts/bench`. It writes its figures to the file that REPORT names.

const fs = require("node:fs");
const { test } = require("node:test");
const { Tab, profile } = require("./harness.cjs");

test("measures the page", async (test) => {
  const visit = async (query, state) => {
    const context = await profile(test);
    context.setDefaultTimeout(600_000);
    const start = performance.now();
    const tab = await (await Tab.open(context, query)).reaches(state);
    const [ms, printed] = [performance.now() - start, await tab.page.textContent("#output")];
    await tab.page.close();
    return { ms, lines: printed.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line)) };
  };
  const report = {
    frames: (await visit("?bench=json", "ended")).lines[0],
    steps: Object.assign({}, ...(await visit("?bench=steps", "ended")).lines),
    start_ms: {},
  };
  for (const campaign of ["first", "frontier"]) {
    report.start_ms[campaign] = (await visit(`?campaign=${campaign}`, "playing")).ms;
  }
  fs.writeFileSync(process.env.REPORT, JSON.stringify(report));
});
