// `./run doctor`: checks a Supabase project with the official client, and says what to fix.
// It makes one duel, which it leaves again.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@supabase/supabase-js";

const TIMEOUT_MS = 10_000;
/** A project that was idle starts streaming broadcasts a few seconds after the first join. */
const BROADCAST_ATTEMPTS = 6;

const [url = "", key = ""] = process.argv.slice(2);
const client = createClient(url, key, { auth: { persistSession: false } });
const token = randomUUID();

function pass(finding: string): void {
  console.log(`ok    ${finding}`);
}

function fail(finding: string, fix: string): never {
  console.log(`FAIL  ${finding}\n      ${fix}`);
  process.exit(1);
}

function call(name: string, args: object) {
  return client.rpc(name, args).abortSignal(AbortSignal.timeout(TIMEOUT_MS));
}

async function checkKey(): Promise<void> {
  const { status, error } = await call("read_duel", { room: null, token: null });
  if (status === 0 || status >= 500) {
    fail(
      `${url} does not answer (${error?.message.slice(0, 200)})`,
      "Check SUPABASE_URL, and that the project is running and not paused.",
    );
  } else if ([401, 403].includes(status) && error?.code !== "42501") {
    fail("The project rejects the key", "Copy its publishable key into SUPABASE_PUBLISHABLE_KEY.");
  } else if (error && !error.code) {
    fail(`${url} is not a Supabase project (status ${status})`, "Set SUPABASE_URL to the project's API URL.");
  }
  pass("The project answers and accepts the key");
}

/** With null for every argument each function refuses, and so changes nothing. */
async function checkFunctions(): Promise<void> {
  const headings = [...readFileSync("docs/api.md", "utf8").matchAll(/^### `(\w+)\((.*)\)`$/gm)];
  for (const [, name = "", parameters = ""] of headings) {
    const { error } = await call(
      name,
      Object.fromEntries(parameters.split(", ").map((each) => [each.split(" ")[0], null])),
    );
    if (error) fail(`${name} can't be called (${error.message})`, "Apply the migrations: npx supabase db push");
  }
  pass(`The migrations are applied: all ${headings.length} functions answer`);
}

async function checkBroadcast(): Promise<void> {
  const { data, error } = await call("create_duel", { token, name: "Doctor" });
  if (!data?.snapshot) {
    fail(
      `A duel can't be created (${error?.message ?? data.refused})`,
      "Run npx supabase db push, and see the limits in docs/api.md.",
    );
  }
  const seat = { room: data.snapshot.id, token };
  const channel = client.channel(`duel_players:${seat.room}`, { config: { private: true } });
  const heard = new Promise<number>((resolve) =>
    channel.on("broadcast", { event: "snapshot" }, () => resolve(performance.now())),
  );
  const status = await new Promise<string>((resolve) => channel.subscribe(resolve, TIMEOUT_MS));
  if (status !== "SUBSCRIBED") {
    await call("leave_duel", seat);
    fail(
      `A duel's channel can't be joined (${status})`,
      "Turn Realtime on, and run this in the SQL Editor: call private.allow_listening();",
    );
  }
  for (let attempt = 0; attempt < BROADCAST_ATTEMPTS; attempt++) {
    await call("read_duel", seat);
    const sentAt = performance.now();
    await call("leave_duel", seat);
    const heardAt = await Promise.race([heard, sleep(2_000)]);
    if (heardAt) return pass(`A broadcast came back in ${Math.max(0, Math.round(heardAt - sentAt))} ms`);
  }
  fail(
    "No broadcast arrived",
    "Games still finish, but feel slow. Check the project's Realtime logs and its message quota.",
  );
}

await checkKey();
await checkFunctions();
await checkBroadcast();
process.exit(0);
