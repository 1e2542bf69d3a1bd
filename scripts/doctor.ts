// `./run doctor`: checks a Supabase project with the official client, and says what to fix.
// It makes a duel and a race, which it leaves again, and uploads one tiny picture, which the sweep deletes.

import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@supabase/supabase-js";

const TIMEOUT_MS = 10_000;
/** After a deploy, the first call also waits for the API to load the new schema. The local stack restarts to do it. */
const FIRST_CALL_TIMEOUT_MS = 30_000;
/** A project that was idle starts streaming broadcasts a few seconds after the first join. */
const BROADCAST_ATTEMPTS = 6;
/** Storage checks the declared type alone, so a JPEG's first and last markers are enough. */
const PICTURE = Buffer.from("ffd8ffd9", "hex");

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

function call(name: string, args: object, timeoutMs: number = TIMEOUT_MS) {
  return client.rpc(name, args).abortSignal(AbortSignal.timeout(timeoutMs));
}

async function checkKey(): Promise<void> {
  const { status, error } = await call("read_duel", { room: null, token: null }, FIRST_CALL_TIMEOUT_MS);
  if (status === 540) {
    fail(
      "The project is paused",
      "Restore it in the Supabase dashboard. A free project is paused after a week unused.",
    );
  } else if (status === 402) {
    fail("The project is over its quota", "See Usage in the Supabase dashboard. Upgrade, or wait for the next month.");
  } else if (status === 0 || status >= 500) {
    fail(
      `${url} does not answer (${error?.message.slice(0, 200)})`,
      "Check SUPABASE_URL. The project may be paused: restore it in the Supabase dashboard.",
    );
  } else if ([401, 403].includes(status) && error?.code !== "42501") {
    fail("The project rejects the key", "Copy its publishable key into SUPABASE_PUBLISHABLE_KEY.");
  } else if (error && !error.code) {
    fail(`${url} is not a Supabase project (status ${status})`, "Set SUPABASE_URL to the project's API URL.");
  }
  pass("The project answers and accepts the key");
}

/** The functions that supabase/schemas gives to players, each with the names of its arguments. */
function exposedFunctions(): [string, string[]][] {
  const schema = readdirSync("supabase/schemas", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".sql"))
    .map((file) => readFileSync(`supabase/schemas/${file}`, "utf8"))
    .join("\n");
  const exposed = schema.match(/^call private\.expose\([^)]*\)/gm)?.join() ?? "";
  return [...schema.matchAll(/^create function public\.(\w+)\(([^)]*)\)/gm)]
    .filter(([, name]) => exposed.includes(`'public.${name}'`))
    .map(([, name = "", parameters = ""]) => [name, parameters.match(/(?<=^\s*|,\s*)\w+/g) ?? []]);
}

/** With null for every argument each function refuses, and so changes nothing. */
async function checkFunctions(): Promise<void> {
  const functions = exposedFunctions();
  for (const [name, parameters] of functions) {
    const { error } = await call(name, Object.fromEntries(parameters.map((parameter) => [parameter, null])));
    if (error) fail(`${name} can't be called (${error.message})`, "The database needs updating. Run: ./run deploy");
  }
  pass(`The migrations are applied: all ${functions.length} functions answer`);
}

async function checkPicture(): Promise<void> {
  const { data, error } = await call("reserve_picture", { token, bytes: PICTURE.length });
  if (!data?.url) {
    fail(`A picture can't be reserved (${error?.message ?? data.refused})`, "Run ./run sweep, and see docs/api.md.");
  }
  const isInS3 = !data.url.startsWith("/");
  const fix = isInS3
    ? "Check the row in private.s3_store."
    : "Run ./run deploy, or this in the SQL Editor: call private.allow_uploading();";
  const send = (address: string, options: RequestInit = {}): Promise<Response> =>
    fetch(address.startsWith("/") ? url + address : address, {
      ...options,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((failure: Error) => fail(`The picture store does not answer (${failure.message})`, fix));

  const proof: Record<string, string> = isInS3
    ? { "if-none-match": "*" }
    : { apikey: key, authorization: `Bearer ${key}` };
  const headers = { ...proof, "content-type": "image/jpeg" };
  const upload = await send(data.url, { method: isInS3 ? "PUT" : "POST", headers, body: PICTURE });
  if (!upload.ok) fail(`A picture can't be uploaded (status ${upload.status})`, fix);

  // Only a race's snapshot gives the address that players read a picture from.
  const race = (await call("create_race", { token, name: "Doctor", size: 3, picture: data.path })).data;
  if (!race?.snapshot) fail(`A race can't use the picture (${race?.refused})`, fix);
  await call("leave_room", { room: race.snapshot.id, token });
  const download = await send(race.snapshot.game.picture);
  if (!PICTURE.equals(Buffer.from(await download.arrayBuffer()))) {
    fail(`The picture can't be read back (status ${download.status})`, fix);
  }
  pass("A picture was uploaded and read back");
}

/** It only warns: games play all the same, and a deploy must go on. */
async function checkSweep(): Promise<void> {
  const overdue = (await call("count_overdue_pictures", {})).data?.count;
  if (overdue === 0) return pass("No picture is overdue for the sweep");
  console.log(`WARN  ${overdue} pictures are overdue, so the daily sweep has stopped`);
  console.log("      Run ./run sweep. GitHub turns a scheduled workflow off after 60 days with no commit.");
}

async function checkBroadcast(): Promise<void> {
  const { data, error } = await call("create_duel", { token, name: "Doctor" });
  if (!data?.snapshot) {
    fail(
      `A duel can't be created (${error?.message ?? data.refused})`,
      "Run ./run deploy, and see the limits in docs/api.md.",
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
      "Turn Realtime on. Then run ./run deploy, or this in the SQL Editor: call private.allow_listening();",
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
await checkPicture();
await checkSweep();
await checkBroadcast();
process.exit(0);
