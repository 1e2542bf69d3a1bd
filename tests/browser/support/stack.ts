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

interface StackOptions {
  folder?: string;
  port?: string;
  /** More arguments of `xtask test-stack`. By default Realtime is as in a project that is in use. */
  flags?: string[];
  xtask?: string;
}

export async function startStack(options: StackOptions = {}) {
  const { folder = scratchFolder("stack"), port = "0", flags = ["--warm-up-seconds=0"], xtask = XTASK } = options;
  const child = spawn(xtask, ["test-stack", folder, "--port", port, ...flags]);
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
  const startAgain = () => startStack({ folder, port: new URL(backend.url).port });
  return { ...backend, stop, startAgain, [Symbol.asyncDispose]: stop };
}

/** Runs a command of `./run`, and returns all that it printed with its exit status. */
export function runTask(args: string[], { url, key }: Backend, settings: Record<string, string> = {}) {
  const env = { ...process.env, SUPABASE_URL: url, SUPABASE_PUBLISHABLE_KEY: key, SITE_URL: "", ...settings };
  return new Promise<string>((resolve) =>
    execFile(XTASK, args, { env }, (error, out, err) => resolve(`${out}${err}exit ${error?.code ?? 0}`)),
  );
}

/** Runs one of the programs in tests/referee/src/bin, and returns what it printed. */
export async function runProgram(name: string, ...args: (string | number)[]) {
  return (await promisify(execFile)(join(dirname(XTASK), name), args.map(String), { maxBuffer: 1e8 })).stdout;
}

export function sharedBackend(): Backend {
  return JSON.parse(process.env.DUELZ_TEST_BACKEND ?? "");
}

/** Calls one of the referee's functions, for a player who needs no browser. */
export async function callAs(backend: Backend, name: string, args: Record<string, unknown>) {
  // With no header it speaks protocol 1, whose replies hold the whole room.
  const named = Object.keys(args).map((key, index) => `"${key}" => $${index + 1}`);
  return (await sql(backend, `select ${name}(${named}) as reply`, Object.values(args)))[0].reply;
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
