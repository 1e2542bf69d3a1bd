// `./run test dx`: the README's steps for `dx serve`. It edits one source file for a moment.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { listen, shutDown } from "./support/loopback.ts";
import { enter, solve } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { type Backend, ROOT, XTASK } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";
import { WHOLE_GAMES } from "./support/whole-games.ts";

const BUILD_MS = 900_000;
const servers: ChildProcess[] = [];
let site = "";
let backend: Backend;

/** Starts a server, and returns what it has printed once that matches `ready`. */
function start(program: string, args: string[], ready: RegExp) {
  const env = { ...process.env, NO_DOWNLOADS: "1", TELEMETRY: "false" };
  const server = spawn(program, args, { cwd: ROOT, env });
  servers.push(server);
  let printed = "";
  return new Promise<string>((resolve, reject) => {
    server.on("exit", () => reject(new Error(`${program} ended:\n${printed}`)));
    for (const output of [server.stdout, server.stderr]) {
      output.on("data", (text) => {
        printed += text;
        if (ready.test(printed)) resolve(printed);
        else if (printed.includes("Build failed")) reject(new Error(printed));
      });
    }
  });
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  test.setTimeout(BUILD_MS);
  const database = (await start(XTASK, ["stack"], /Ready/)).match(/postgresql:\S+/)?.[0];
  if (!database) throw new Error("This test needs port 54321. Stop what is using it.");
  const { supabaseUrl: url, supabaseKey: key } = JSON.parse(readFileSync(join(ROOT, "assets/config.json"), "utf8"));
  backend = { url, key, secretKey: "", database };

  const holder = createServer();
  site = `${await listen(holder)}/`;
  shutDown(holder);
  await start("dx", ["serve", "--port", new URL(site).port, "--open=false", "--interactive=false"], /Build completed/);
});

test.afterAll(async () => {
  for (const server of servers.filter(({ exitCode }) => exitCode === null)) {
    server.kill("SIGINT");
    await once(server, "exit");
  }
});

function onDx(player: Player) {
  player.host.url = site;
  return player;
}

// It comes first because of a fault in dx 0.7.10: once a page closes, dx accepts no other until the next save.
test("a saved change to a screen shows with no reload", async ({ ann }) => {
  const file = join(ROOT, "src/duel/entry_screens.rs");
  const source = readFileSync(file, "utf8");
  await onDx(ann).open();
  await expect(ann.page.locator(".wordmark")).toHaveCSS("font-size", /^\d{3}/);
  await ann.page.evaluate("window.isSamePage = true");
  try {
    writeFileSync(file, source.replace('"Duel" span', '"Hot" span'));
    await ann.sees("Hotz");
  } finally {
    writeFileSync(file, source);
  }
  expect(await ann.page.evaluate("window.isSamePage")).toBe(true);
});

for (const [game, play] of Object.entries(WHOLE_GAMES)) {
  test(`a ${game} plays from its invite link`, ({ ann, bob }) => play(backend, onDx(ann), onDx(bob)));
}

test("Python runs", async ({ ann }) => {
  await enter(onDx(ann), "Play against bots");
  await expect(ann.part("score")).toHaveText("0", { timeout: 90_000 });
  await solve(ann);
});
