// Opening an invite link on a weak signal, against an empty React page.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Player } from "../browser/support/player.ts";
import { scratchFolder } from "../browser/support/stack.ts";
import { type Bench, median, report, reportBundle, slowCpu } from "./measure.ts";

const VISITS = 7;
const WEAK_SIGNAL = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

function buildBaseline() {
  const folder = scratchFolder("baseline");
  const entryPoints = [join(import.meta.dirname, "baseline.jsx")];
  const [script] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    write: false,
  }).outputFiles;
  writeFileSync(join(folder, "app.js"), script.contents);
  writeFileSync(join(folder, "app.js.br"), brotliCompressSync(script.contents));
  writeFileSync(
    join(folder, "index.html"),
    '<!doctype html><script type="module" src="app.js"></script><div id="main"></div>',
  );
  return folder;
}

/** Milliseconds from navigation to the first frame with the form, and to the first with the live app. */
async function visit(player: Player) {
  const page = await player.page.context().newPage();
  const session = await slowCpu(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", WEAK_SIGNAL);
  await page.addInitScript(() => {
    const frameWith = (selector: string) =>
      new Promise((resolve) => {
        const look = () => document.querySelector(selector) && requestAnimationFrame(() => resolve(performance.now()));
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      });
    Object.assign(window, { times: Promise.all([frameWith("#name"), frameWith("#main:not([hidden]) #name")]) });
  });
  await page.goto(`${player.host.url}?room=KXRT`, { waitUntil: "commit" });
  const [form, live] = await page.evaluate<number[]>("times");
  return { page, form, live };
}

export async function loading({ arrive }: Bench) {
  const folder = buildBaseline();
  const times = { baseline: [], form: [], live: [], repeat: [] } as Record<string, number[]>;
  for (let count = 0; count < VISITS; count++) {
    const react = await visit(await arrive("React", { host: { folder } }));
    await react.page.context().close();
    const player = await arrive("Bob", { context: { serviceWorkers: "allow" } });
    const cold = await visit(player);
    await cold.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await cold.page.close();
    const repeat = await visit(player);
    await repeat.page.context().close();
    const visitTimes = { baseline: react.live, form: cold.form, live: cold.live, repeat: repeat.live };
    for (const [name, time] of Object.entries(visitTimes)) times[name].push(time);
  }
  const baseline = median(times.baseline);
  for (const [figure, name, most] of [
    ["Cold load until the invite form takes typing", "form", 0.4],
    ["Cold load until the app is live", "live", 1],
    ["Repeat visit until live", "repeat", 0.3],
  ] as const) {
    const time = median(times[name]);
    report(figure, time / baseline, "×", { most }, `${Math.round(time)} against ${Math.round(baseline)} ms`);
  }
  reportBundle("duel");
}
