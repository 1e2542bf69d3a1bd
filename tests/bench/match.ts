// Leet 99's match: a replay, a real crowd, and the pacing.

import type { Browser } from "@playwright/test";
import { DESKTOP } from "../browser/support/leet99.ts";
import {
  createRoom,
  openProblemOf,
  plant,
  playedNatively,
  standingsOf,
  withoutPython,
} from "../browser/support/match.ts";
import type { Player } from "../browser/support/player.ts";
import { runProgram, sql, startStack } from "../browser/support/stack.ts";
import { splitCores } from "./cores.ts";
import { type Bench, median, percentile, report, timePaints } from "./measure.ts";

const KEYS = 300;

export async function replay({ arrive, backend }: Bench) {
  const ann = withoutPython(await arrive("Ann", DESKTOP));
  // From the reply's text until the standings are in the page.
  await ann.page.addInitScript(() => {
    const times: number[] = [];
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      const body = await text.call(this);
      const start = performance.now();
      const observer = new MutationObserver(() => {
        times.push(performance.now() - start);
        observer.disconnect();
      });
      if (body.includes('"people"'))
        observer.observe(document, { subtree: true, childList: true, characterData: true });
      return body;
    };
    Object.assign(window, { times });
  });
  const code = await createRoom(ann);
  const matches = await playedNatively("full", 7);
  const times = [];
  for (const match of matches) {
    await ann.page.goto("about:blank");
    await plant(backend, code, match);
    await ann.open(`leet99/?room=${code}`);
    await ann.part("standing").last().waitFor();
    times.push(await ann.page.evaluate<number>("times[0]"));
  }
  const size = `${median(matches.map(({ log }) => log.length))} entries, ${median(matches.map(({ lasted }) => Math.round(lasted / 1000)))} s`;
  report("Replaying a 99-player, 10-minute match", median(times), " ms", { most: 50 }, size);
}

/** Runs in the page: notes how long after its stamp each person's attack is drawn. */
function timeAttacks(startsAt: number) {
  const delays = new Map<number, number>();
  new MutationObserver(() =>
    requestAnimationFrame(() => {
      for (const line of document.querySelectorAll<HTMLElement>(".feed p")) {
        const at = startsAt + Number(line.dataset.at);
        if (/Guest \d+ (hit|bounced)/.test(line.textContent) && !delays.has(at)) delays.set(at, Date.now() - at);
      }
    }),
  ).observe(document.querySelector(".feed") as Element, { subtree: true, childList: true, attributes: true });
  Object.assign(window, { delays });
}

/** These keys also type under a Vim Lock, once an "a" has been read as a command. */
function timeKeys({ page }: Player) {
  return timePaints(page, KEYS, async (index) => {
    await page.keyboard.press(index % 30 === 29 ? "Enter" : "a = a + 1 "[index % 10]);
    await page.waitForTimeout(200);
  });
}

export async function typing({ arrive }: Bench) {
  const ann = await arrive("Ann", DESKTOP);
  await ann.open("leet99/");
  await ann.field("Your name").fill("Ann");
  await ann.field("Standard").check();
  await ann.button("Play against bots").click();
  await openProblemOf(ann);
  // By now the bots are attacking, and Standard ones attack the most.
  await ann.page.waitForTimeout(30_000);
  report("Key to paint in the editor in a 99-seat match, p95", await timeKeys(ann), " ms", { most: 32 });
}

async function playWith({ arrive }: Bench, people: number, paceMs: number, mostDelay: number) {
  using cores = splitCores();
  // A stack that starts now stays off the browser's cores too.
  await using backend = await startStack();
  const host = { config: JSON.stringify({ supabaseUrl: backend.url, supabaseKey: backend.key }) };
  const ann = await arrive("Ann", { ...DESKTOP, host });
  const code = await createRoom(ann, { Length: "2 minutes", "Stack limit": "20" });
  await ann.sees("Python ready", 90_000);
  await cores.pinBrowser(ann.page.context().browser() as Browser);
  const guests = runProgram("crowd", backend.url, backend.key, backend.database, code, people - 1, paceMs);
  await ann.sees(`People (${people})`, 60_000);
  await ann.button("Start match").click();
  await openProblemOf(ann);
  const [{ start }] = await sql(
    backend,
    "select setup -> 'starts_at' as start from private.leet99_rooms join private.rooms on id = room_id where code = $1",
    [code],
  );
  await ann.page.evaluate(timeAttacks, start);

  if (people === 99) report("Key to paint, with 98 clients, p95", await timeKeys(ann), " ms", { most: 32 });
  const reports = (await guests)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  await ann.part("standing").last().waitFor();
  const delays = await ann.page.evaluate<number[]>("[...delays.values()]");
  report(
    `A solve's stamp until its attack is on screen, ${people} people, p95`,
    percentile(delays, 0.95),
    " ms",
    { most: mostDelay },
    `${delays.length} attacks`,
  );
  if (people === 99) {
    const names = (await standingsOf(ann)).map(([, name]) => name).join();
    const agreeing = 1 + reports.filter(({ standings }) => standings.join() === names).length;
    report("Clients that agree on the standings", agreeing, "", { least: people });
    // The five seconds of countdown count too.
    const broadcasts = Math.max(...reports.map(({ heard }) => heard));
    report("Their billed messages a second", (broadcasts * (1 + people)) / (reports[0].lasted / 1000 + 5), "", {
      most: 70,
    });
  }
  await ann.page.close();
}

export async function crowd(bench: Bench) {
  await playWith(bench, 8, 5_000, 200);
  await playWith(bench, 99, 30_000, 2_000);
}

type Figures = Record<"place" | "solves" | "secondsAlive" | "reachTheEnd" | "worstMinute", number>;

async function modelPlayers() {
  const matches: Record<string, Figures>[] = JSON.parse(await runProgram("matches", "models", 1_000));
  const middle = (model: string, figure: keyof Figures) => median(matches.map((match) => match[model][figure]));
  const minutes = (model: string) => middle(model, "secondsAlive") / 60;
  report("The strong model's place", middle("strong", "place"), "", { most: 10 });
  report("The competent model's place", middle("competent", "place"), "", { most: 33 });
  report("Its solves", middle("competent", "solves"), "", { least: 4 });
  report("Its time alive", minutes("competent"), " min", { least: 8 });
  report("The beginner model's solves", middle("beginner", "solves"), "", { least: 2 });
  report("Its time alive", minutes("beginner"), " min", { least: 7 }, `place ${middle("beginner", "place")}`);
  report("Its place against Rookie bots", middle("beginner_with_rookies", "place"), "", { most: 49 });
  report("Players who reach the end", middle("competent", "reachTheEnd"), "", { least: 5, most: 20 });
  report("Knockouts in the worst minute", middle("competent", "worstMinute"), "", { most: 30 });
}

async function standardBots() {
  const matches: number[][] = JSON.parse(await runProgram("matches", "pacing", 1_000));
  const [firstOut, outBySeven, survivors] = [0, 1, 2].map((column) => matches.map((figures) => figures[column]));
  report("The earliest knockout in 1,000 matches of 99 bots", Math.min(...firstOut) / 1000, " s", { least: 120 });
  const range = `${Math.min(...outBySeven)} to ${Math.max(...outBySeven)}`;
  report("Bots out by minute 7, median", median(outBySeven), "", { least: 45, most: 54 }, range);
  report("The most bots that reach the end", Math.max(...survivors), "", { most: 10 });
}

export async function pacing() {
  await modelPlayers();
  await standardBots();
}
