// What maintainers run, against real stacks.

import { execFile } from "node:child_process";
import { Host } from "./support/host.ts";
import { type Backend, sql, XTASK } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

function run(args: string[], { url, key }: Backend): Promise<string> {
  const env = { ...process.env, SUPABASE_URL: url, SUPABASE_PUBLISHABLE_KEY: key };
  return new Promise((resolve) =>
    execFile(XTASK, args, { env }, (error, out, err) => resolve(`${out}${err}exit ${error?.code ?? 0}`)),
  );
}

test("doctor passes a healthy project and names each fault", async ({ ownStack }) => {
  const doctor = (changes: Partial<Backend> = {}) => run(["doctor"], { ...ownStack, ...changes });
  expect(await doctor()).toMatch(/A broadcast came back.*exit 0/s);
  expect(await doctor({ key: "sb_publishable_wrong" })).toMatch(/rejects the key.*exit 1/s);
  expect(await doctor({ key: "sb_secret_wrong" })).toMatch(/is a secret key.*exit 1/s);

  const host = await new Host().start();
  expect(await doctor({ url: host.url })).toMatch(/not a Supabase project.*exit 1/s);
  host.stop();
  expect(await doctor({ url: host.url })).toMatch(/does not answer.*exit 1/s);

  await sql(ownStack, "revoke select on realtime.messages from anon");
  expect(await doctor()).toMatch(/channel can't be joined.*exit 1/s);
  await sql(ownStack, "drop function rematch_duel");
  expect(await doctor()).toMatch(/rematch_duel can't be called.*db push.*exit 1/s);
});

test("play says what to do about a taken port", async ({ backend }) => {
  const { port } = new URL(backend.url);
  expect(await run(["play", "--port", port], backend)).toMatch(/is taken.*\.\/run play --port \d+.*exit 1/s);
});
