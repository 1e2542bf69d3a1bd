// The backend under test: a local stack of our own, or `supabase start` when its settings are given.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import pg from "pg";

export const ROOT = join(import.meta.dirname, "../../..");
export const XTASK = process.env.XTASK ?? join(ROOT, "target/debug/xtask");

export interface Backend {
  url: string;
  key: string;
  secretKey: string;
  database: string;
}

export function scratchFolder(name: string): string {
  mkdirSync(join(ROOT, ".local/scratch"), { recursive: true });
  return mkdtempSync(join(ROOT, `.local/scratch/${name}-`));
}

export async function startStack(folder = scratchFolder("stack"), port = "0") {
  const child = spawn(XTASK, ["test-stack", folder, "--port", port]);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (child.exitCode !== null) throw new Error(`The local stack did not start:\n${log}`);
  const backend: Backend = JSON.parse(line);
  const stop = async () => {
    child.kill("SIGTERM");
    await exited;
  };
  return { ...backend, stop, startAgain: () => startStack(folder, new URL(backend.url).port) };
}

/** Runs one of the programs in tests/referee/src/bin, and returns what it printed. */
export async function runProgram(name: string, ...args: (string | number)[]) {
  return (await promisify(execFile)(join(dirname(XTASK), name), args.map(String), { maxBuffer: 1e8 })).stdout;
}

export function sharedBackend(): Backend {
  return JSON.parse(process.env.DUELZ_TEST_BACKEND ?? "");
}

export async function sql(backend: Backend, text: string, values: unknown[] = []) {
  const client = new pg.Client(backend.database);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
