// `./run bench [NAME...]`. Run it on an idle machine.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { Player } from "../browser/support/player.ts";
import { startStack } from "../browser/support/stack.ts";
import { database, groups, overload, traffic } from "./database.ts";
import { fairness, input, responsiveness } from "./duel.ts";
import { judge, spares } from "./judge.ts";
import { kinds } from "./kinds.ts";
import { languages, loading } from "./loading.ts";
import { crowd, pacing, replay, typing } from "./match.ts";
import type { Benchmark } from "./measure.ts";
import { nextGame, party } from "./party.ts";
import { race } from "./race.ts";
import { school, schoolDay } from "./school.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  loading,
  languages,
  input,
  kinds,
  responsiveness,
  fairness,
  database,
  traffic,
  groups,
  overload,
  school,
  "school-day": schoolDay,
  party,
  "next-game": nextGame,
  race,
  judge,
  spares,
  replay,
  typing,
  crowd,
  pacing,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const name of names.filter((each) => !(each in BENCHMARKS))) {
  console.error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(1);
}

const [backend, browser] = await Promise.all([startStack(), chromium.launch(launchOptions)]);
console.log(
  `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n\n| Figure | Measured | Target |\n|---|---|---|`,
);
for (const name of names) {
  const players: Player[] = [];
  await BENCHMARKS[name]({
    backend,
    arrive: async (playerName, options) => {
      players.push(await Player.arrive(browser, backend, playerName, options));
      return players[players.length - 1];
    },
  });
  await Promise.all(players.map((player) => player.depart()));
}
await Promise.all([browser.close(), backend.stop()]);
rmSync(".local/scratch", { recursive: true, force: true });
