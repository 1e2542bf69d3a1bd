import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

const PYTHON_TESTS = [
  "battle.spec.ts",
  "code-keys.spec.ts",
  "interview-code.spec.ts",
  "judge.spec.ts",
  "match.spec.ts",
];
const RELEASE_TESTS = "release.spec.ts";

export default defineConfig({
  outputDir: "../../.local/test-results",
  globalSetup: "./support/global-setup.ts",
  fullyParallel: true,
  // The tests mostly wait for the game's clock, so more run at once than there are cores.
  // With six on two cores, the backend starves.
  workers: 4,
  // Python keeps a core busy, so its tests come last and leave the timed ones alone.
  projects: process.env.RELEASE_1_FOLDER
    ? [{ name: "release", testMatch: RELEASE_TESTS }]
    : [
        { name: "games", testIgnore: [...PYTHON_TESTS, RELEASE_TESTS] },
        { name: "python", testMatch: PYTHON_TESTS, workers: 2 },
      ],
  forbidOnly: true,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 20_000 },
});
