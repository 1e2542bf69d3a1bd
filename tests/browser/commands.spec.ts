// What maintainers run, against real stacks.

import { createServer } from "node:http";
import { createClient } from "@supabase/supabase-js";
import { Host } from "./support/host.ts";
import { listen, shutDown } from "./support/loopback.ts";
import { draw } from "./support/pictures.ts";
import { createRace } from "./support/race.ts";
import { type Backend, runTask, sql } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

test("doctor passes a healthy project and names each fault", async ({ ownStack }) => {
  const doctor = (changes: Partial<Backend> = {}) => runTask(["doctor"], { ...ownStack, ...changes });
  expect(await doctor()).toMatch(/picture was uploaded and read back.*A broadcast came back.*exit 0/s);
  expect(await doctor({ key: "sb_publishable_wrong" })).toMatch(/rejects the key.*exit 1/s);
  expect(await doctor({ key: "sb_secret_wrong" })).toMatch(/is a secret key.*exit 1/s);

  const host = await new Host().start();
  expect(await doctor({ url: host.url })).toMatch(/not a Supabase project.*exit 1/s);
  host.stop();
  expect(await doctor({ url: host.url })).toMatch(/does not answer.*exit 1/s);

  for (const [status, finding] of [
    [540, /is paused.*exit 1/s],
    [402, /over its quota.*exit 1/s],
  ] as const) {
    const project = createServer((_, response) => response.writeHead(status).end());
    expect(await doctor({ url: await listen(project) })).toMatch(finding);
    shutDown(project);
  }

  await sql(ownStack, "revoke select on realtime.messages from anon");
  expect(await doctor()).toMatch(/channel can't be joined.*exit 1/s);
  await sql(ownStack, `drop policy "a reserved picture may be uploaded" on storage.objects`);
  expect(await doctor()).toMatch(/picture can't be uploaded.*exit 1/s);
  await sql(ownStack, "drop function rematch_duel");
  expect(await doctor()).toMatch(/rematch_duel can't be called.*run deploy.*exit 1/s);
});

test("a new stack has finished setting itself up, so its first calls can all come at once", async ({ ownStack }) => {
  // Supabase Lite does this during its first call.
  expect(await sql(ownStack, "select from pg_default_acl")).not.toEqual([]);
  const client = createClient(ownStack.url, ownStack.key);
  const create = () => client.rpc("create_duel", { token: crypto.randomUUID(), name: "Ann" });
  const replies = await Promise.all(Array.from({ length: 20 }, create));
  expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(200));
});

test("play says what to do about a taken port", async ({ backend }) => {
  const { port } = new URL(backend.url);
  expect(await runTask(["play", "--port", port], backend)).toMatch(/is taken.*\.\/run play --port \d+.*exit 1/s);
});

test("status counts without naming anyone, and takedown closes a room and deletes its picture", async ({
  arrive,
  ownStack: backend,
}) => {
  const run = (...args: string[]) => runTask(args, backend, { SUPABASE_SECRET_KEY: backend.secretKey });
  const ann = await arrive("Ann", { backend });
  for (const by of ["link", "picture"]) {
    const code = await createRace(ann, "Easy", await draw(ann.page, "corners", 300, 300));
    await expect(ann.part("preview")).toHaveAttribute("src", /jpg/);
    const picture = (await ann.part("preview").getAttribute("src")) ?? "";
    await ann.button("Start game").click();
    await ann.part("timer").waitFor();
    const status = await run("status");
    expect(status).toMatch(/Live rooms: race 1\n.*\d {2}race [12]\n.*most_pictures +1 of 4000 +99% free.*exit 0/s);
    expect(status).not.toMatch(new RegExp(`Ann|${code}|127\\.0`));

    expect(await run("takedown", by === "link" ? ann.page.url() : picture)).toMatch(
      /closed: 1. Pictures deleted: 1.*exit 0/s,
    );
    await expect(ann.alert()).toHaveText(/no longer have a seat/);
    expect((await fetch(picture)).ok).toBe(false);
  }
  expect(await run("takedown", await ann.create())).toMatch(/closed: 1. Pictures deleted: 0/);
  expect(await run("takedown", "bbbb")).toMatch(/No room has had the code BBBB.*exit 1/s);
  expect(await run("takedown", "what?!x")).toMatch(/give a room's code.*exit 1/s);
  expect(await runTask(["status"], backend, { SUPABASE_SECRET_KEY: backend.key })).toMatch(/the secret one.*exit 1/s);
});
