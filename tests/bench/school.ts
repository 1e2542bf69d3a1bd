// Ten classes of 30 and ten duels at once, behind one address, under the free plan.

import { setTimeout as sleep } from "node:timers/promises";
import { Duel } from "../browser/support/duel.ts";
import { runProgram, startStack } from "../browser/support/stack.ts";
import { autoplay, delaysBetween, diaryOf } from "./autoplay.ts";
import { figuresOf } from "./database.ts";
import { type Bench, percentile, report } from "./measure.ts";

/** By then every class has begun. */
const WARM_UP_SECONDS = 60;
const SECONDS = 90;

export async function schoolDay() {
  const got = await figuresOf("school-bench", "day");
  const detail = `${got.games} games finished; at most ${got.sockets} sockets; ${got.messages_a_lesson} messages a lesson`;
  report("Billed messages a second in a school's busiest minute", got.busiest_minute / 60, "", { most: 100 }, detail);
  report(
    "Refusals by a limit in its day",
    got.refusals,
    "",
    { most: 0 },
    `${(got.stored / 1e6).toFixed(1)} MB charged`,
  );
}

/** Two real pages duel on a stack of their own. */
async function duelFor({ arrive }: Bench, hasSchool: boolean) {
  await using backend = await startStack();
  const load = hasSchool && runProgram("school-bench", "load", backend.database, WARM_UP_SECONDS + SECONDS + 5);
  if (load) await sleep(1_000 * WARM_UP_SECONDS);
  const host = { config: JSON.stringify({ supabaseUrl: backend.url, supabaseKey: backend.key }) };
  const players = [await arrive("Hasty", { host }), await arrive("Slower", { host })];
  for (const [index, { page }] of players.entries()) await page.addInitScript(autoplay, [100, 600][index]);
  await (await Duel.create(backend, players)).start();
  await sleep(1_000 * SECONDS);
  const [first, second] = await Promise.all(players.map(diaryOf));
  await Promise.all([load, ...players.map(({ page }) => page.close())]);
  const gaps = first.shown.slice(0, second.shown.length).map((time, round) => Math.abs(time - second.shown[round]));
  return { gap: percentile(gaps, 0.95), delay: percentile(delaysBetween(first, second), 0.95), rounds: gaps.length };
}

export async function school(bench: Bench) {
  const [empty, busy] = [await duelFor(bench, false), await duelFor(bench, true)];
  report("Gap between a duel's screens beside a school, p95", busy.gap, " ms", { most: 30 }, `${busy.rounds} rounds`);
  const times = `${Math.round(busy.delay)} against ${Math.round(empty.delay)} ms`;
  report(
    "A submit until the other's screen, against an empty project, p95",
    busy.delay / empty.delay,
    "×",
    { most: 3 },
    times,
  );
}
