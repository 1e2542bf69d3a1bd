import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { IS_FULL, ONLY_IN_FULL } from "./support/sweeps.ts";

/** These run Python, or tap without a pause, and so each keeps a core busy. */
const BUSY_TESTS = [
  "battle.spec.ts",
  "club.spec.ts",
  "code-keys.spec.ts",
  "engines.spec.ts",
  "interview-code.spec.ts",
  "judge.spec.ts",
  "match.spec.ts",
  "random.spec.ts",
];
/** These need more than `./run test` installs, so each runs only as TEST_PROJECT. */
const SEPARATE_TESTS = ["release.spec.ts", "dx.spec.ts"];
/** It saves a tenth of the work. The benchmarks draw as a real browser does. */
const args = launchOptions.args?.concat("--in-process-gpu");
const separate = process.env.TEST_PROJECT;

export default defineConfig({
  outputDir: "../../.local/test-results",
  globalSetup: "./support/global-setup.ts",
  fullyParallel: true,
  // The tests mostly wait for the game's clock, so more run at once than there are cores.
  // A full run animates every page, and beside five others its test of seven pages would get too little of two cores.
  workers: IS_FULL ? 4 : 6,
  grepInvert: IS_FULL ? undefined : new RegExp(ONLY_IN_FULL.tag),
  // The busy tests come last and leave the timed ones alone. Six at once would make each call take seconds.
  projects: separate
    ? [{ name: separate, testMatch: `${separate}.spec.ts` }]
    : [
        { name: "games", testIgnore: [...BUSY_TESTS, ...SEPARATE_TESTS] },
        { name: "busy", testMatch: BUSY_TESTS, workers: 3 },
      ],
  forbidOnly: true,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { ...launchOptions, args }, actionTimeout: 20_000 },
});
