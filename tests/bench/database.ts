import { runProgram } from "../browser/support/stack.ts";
import { report } from "./measure.ts";

export async function database() {
  const output = await runProgram("database-bench");
  const lines = output
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const got = Object.fromEntries(lines.map(([name, value]) => [name, Number(value)]));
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
