import { runProgram } from "../browser/support/stack.ts";
import { report } from "./measure.ts";

export async function figuresOf(program: string, ...args: string[]): Promise<Record<string, number>> {
  const lines = (await runProgram(program, ...args)).trim().split("\n");
  return Object.fromEntries(lines.map((line) => line.split(" ")).map(([name, value]) => [name, Number(value)]));
}

export async function traffic() {
  const got = await figuresOf("cost-bench", "traffic");
  const megabytes = (game: string) => `${(got[`${game}_bytes`] / 1e6).toFixed(1)} MB`;
  for (const [game, name] of Object.entries({ race: "race", watched_race: "race with 10 watchers", match: "match" })) {
    const [figure, ratio] = [
      `Bytes received in a full ${name}, against release 1's protocol`,
      got[`${game}_bytes`] / got[`old_${game}_bytes`],
    ];
    report(figure, ratio, "×", { most: 0.1 }, `${megabytes(game)} against ${megabytes(`old_${game}`)}`);
  }
  const replies = [got.race_action_reply, got.small_race_action_reply];
  report(
    "A move's reply among 50, against among 5",
    replies[0] / replies[1],
    "×",
    { most: 1.2 },
    `${replies.join(" against ")} bytes`,
  );
  const each = [got.match_bytes / got.match_actions / 99, got.small_match_bytes / got.small_match_actions / 10];
  const detail = `${each.map(Math.round).join(" against ")} bytes`;
  report(
    "Bytes that one player receives for each action, 99 players against 10",
    each[0] / each[1],
    "×",
    { most: 1 },
    detail,
  );
  report("Calls from a tab left in a lobby for a day", got.idle_calls, "", { most: 1000 });
  for (const game of ["duel", "party", "race", "match", "class_party", "class_race", "class_match"]) {
    const counts = ["calls", "bytes", "messages", "stored"].map((count) => `${count} ${got[`${game}_${count}`]}`);
    console.log(`| One full ${game} | ${counts.join(", ")} | |`);
  }
}

export async function groups() {
  const got = await figuresOf("cost-bench", "groups");
  const [p99, bare, old] = [got.p99, got.bare_p99, got.old_p99].map((time) => time.toFixed(1));
  const detail = `${p99} against ${bare} ms; ${got.calls} calls, ${got.refused} refused; ${old} ms with release 1's protocol`;
  report(
    "5 full races and 5 full matches, p99 of a call against a bare UPDATE's",
    got.p99 / got.bare_p99,
    "×",
    { most: 5 },
    detail,
  );
}

export async function overload() {
  const got = await figuresOf("cost-bench", "overload");
  const detail = [1000, 1750, 2500].map(
    (duels) => `${Math.round(got[`rate_${duels}`])} at ${duels}, p99 ${Math.round(got[`p99_${duels}`])} ms`,
  );
  const ratio = got.rate_2500 / Math.max(got.rate_1000, got.rate_1750);
  report("Calls a second at 2,500 duels, against the best smaller load", ratio, "×", { least: 0.8 }, detail.join("; "));
}

export async function database() {
  const got = await figuresOf("database-bench");
  report("Billed Realtime messages in a duel", got.billed_messages, "", { most: 45 }, "the most, with a rematch");
  const rates = `${Math.round(got.heartbeats)} against ${Math.round(got.bare_updates)}`;
  report("Heartbeats a second, against a bare UPDATE", got.heartbeats / got.bare_updates, "×", { least: 0.5 }, rates);
  const load = `${got.load_calls} calls, no error; ${got.bare_p99.toFixed(1)} ms for a bare UPDATE`;
  report("1,000 duels at once, p99 of a call", got.load_p99, " ms", { most: 50 }, load);
  const times = `${got.large_database_ms.toFixed(1)} against ${got.small_database_ms.toFixed(1)} ms`;
  report(
    "Calls with 1,000,000 stored duels, against 1,000",
    got.large_database_ms / got.small_database_ms,
    "×",
    { most: 1.5 },
    times,
  );
}
