// Opening an invite link on a weak signal, against an empty React page.

import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Player, PlayerOptions } from "../browser/support/player.ts";
import { type Backend, callAs, scratchFolder } from "../browser/support/stack.ts";
import { type Bench, median, report, reportBundle, slowCpu } from "./measure.ts";

const VISITS = 7;
const TYPING_MS = 1_500;
const WEAK_SIGNAL = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

function buildBaseline({ url, key }: Backend) {
  const folder = scratchFolder("baseline");
  const entryPoints = [join(import.meta.dirname, "baseline.jsx")];
  const [script] = buildSync({
    entryPoints,
    define: { "process.env.URL": JSON.stringify(url), "process.env.KEY": JSON.stringify(key) },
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

/** Runs in the page: types a name as soon as it can, and notes the first frame with the form, the app and a seat. */
function acceptInvitation(typingMs: number) {
  const frameWith = (selector: string) =>
    new Promise((resolve) => {
      const look = () => document.querySelector(selector) && requestAnimationFrame(() => resolve(performance.now()));
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    });
  const frames = ["#name", "#main:not([hidden]) > *", ".versus"].map(frameWith);
  const submit = () =>
    Object.assign(document.querySelector("#name") as HTMLInputElement, { value: "Bob" }).form?.requestSubmit();
  frames[0].then(() => setTimeout(submit, typingMs));
  Object.assign(window, { times: Promise.all(frames) });
}

type Times = Record<"form" | "live" | "seated", number>;

/** Milliseconds from navigation, in a new tab. */
async function visit(player: Player): Promise<Times> {
  const { snapshot } = await callAs(player.backend, "create_duel", { token: randomUUID(), name: "Ann" });
  const page = await player.page.context().newPage();
  const session = await slowCpu(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", WEAK_SIGNAL);
  await page.addInitScript(acceptInvitation, TYPING_MS);
  await page.goto(`${player.host.url}?room=${snapshot.code}`, { waitUntil: "commit" });
  const [form, live, seated] = await page.evaluate<number[]>("times");
  await page.close();
  return { form, live, seated };
}

async function firstVisit({ arrive }: Bench, options: PlayerOptions) {
  const player = await arrive("Bob", options);
  const times = await visit(player);
  await player.page.context().close();
  return times;
}

async function repeatVisit({ arrive }: Bench) {
  const player = await arrive("Bob", { context: { serviceWorkers: "allow" } });
  await player.open();
  await player.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  const times = await visit(player);
  await player.page.context().close();
  return times;
}

/** Makes the visits in turns, so that a slow minute falls on all alike. Returns how to report a ratio of medians. */
async function compare(visits: Record<string, () => Promise<Times>>) {
  const times: Record<string, Times[]> = {};
  for (let count = 0; count < VISITS; count++) {
    for (const [name, make] of Object.entries(visits)) times[name] = [...(times[name] ?? []), await make()];
  }
  return (figure: string, most: number, ...pair: [string, keyof Times][]) => {
    const [time, baseline] = pair.map(([name, moment]) => median(times[name].map((each) => each[moment])));
    report(figure, time / baseline, "×", { most }, `${Math.round(time)} against ${Math.round(baseline)} ms`);
  };
}

export async function loading(bench: Bench) {
  const host = { folder: buildBaseline(bench.backend) };
  const ratio = await compare({
    react: () => firstVisit(bench, { host }),
    cold: () => firstVisit(bench, {}),
    repeat: () => repeatVisit(bench),
  });
  ratio("Cold load until the invite form takes typing", 0.4, ["cold", "form"], ["react", "live"]);
  ratio("Cold load until the app is live", 1.35, ["cold", "live"], ["react", "live"]);
  ratio("Cold load until seated", 0.7, ["cold", "seated"], ["react", "seated"]);
  ratio("Repeat visit until live", 0.3, ["repeat", "live"], ["react", "live"]);
  reportBundle("duel");
}

/** EARLIER_SITE may name the folder of another build, to compare English with. */
export async function languages(bench: Bench) {
  const folder = process.env.EARLIER_SITE;
  const inLanguage = (locale: string) => () => firstVisit(bench, { context: { locale } });
  const ratio = await compare({
    English: inLanguage("en"),
    Spanish: inLanguage("es"),
    Japanese: inLanguage("ja"),
    ...(folder && { earlier: () => firstVisit(bench, { host: { folder }, context: { locale: "en" } }) }),
  });
  for (const [moment, until] of [
    ["form", "the form takes typing"],
    ["seated", "seated"],
  ] as const) {
    for (const name of ["Spanish", "Japanese"]) {
      ratio(`In ${name}, until ${until}, against English`, 1.1, [name, moment], ["English", moment]);
    }
    if (folder) ratio(`Until ${until}, against the earlier site`, 1.05, ["English", moment], ["earlier", moment]);
  }
}
