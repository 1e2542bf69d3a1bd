// `./run deploy`, with the real Supabase CLI.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RELEASES } from "./support/releases.ts";
import { type Backend, runTask, scratchFolder, sql, startStack } from "./support/stack.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";
import { playDuel } from "./support/whole-games.ts";

const PASSWORD = "hunter2#?";

async function deploy(backend: Backend, ...args: string[]) {
  const SUPABASE_DB_URL = `${backend.database.replace("@", `:${PASSWORD}@`)}?sslmode=disable`;
  const folder = scratchFolder("dist");
  const printed = await runTask(["deploy", "--out", folder, ...args], backend, { SUPABASE_DB_URL });
  expect(printed).not.toContain("hunter2");
  return { printed, folder };
}

const applied = (backend: Backend) => sql(backend, "select from supabase_migrations.schema_migrations");

const PROJECTS = [
  ["an empty project", "0"],
  ...RELEASES.map(({ number, last_migration }) => [`a release-${number} project`, `${last_migration}`]),
];

for (const [project, version] of sample(PROJECTS, 0)) {
  test(`deploy makes ${project} ready, twice, and a duel plays on the site that it built`, async ({ arrive }) => {
    test.setTimeout(400_000);
    await using backend = await startStack({ flags: [`--migrations-up-to=${version}`] });
    const before = await applied(backend);
    expect((await deploy(backend)).printed).toMatch(/Database: postgresql:.*nothing was changed.*--yes.*exit 1/s);
    expect(await applied(backend)).toEqual(before);

    const { printed } = await deploy(backend, "--yes");
    expect(printed).toMatch(/A broadcast came back.*exit 0/s);
    expect(printed.includes("Asking Realtime to create its tables")).toBe(version === "0");
    await sql(backend, `drop policy "anyone who knows a room's topic may listen" on realtime.messages`);
    const again = await deploy(backend, "--yes");
    expect(again.printed).toMatch(/A broadcast came back.*exit 0/s);

    const host = { folder: again.folder, config: readFileSync(join(again.folder, "config.json"), "utf8") };
    await playDuel(backend, await arrive("Ann", { backend, host }), await arrive("Bob", { backend, host }));
  });
}

test("deploy names what stops it, and goes on from a push that failed halfway", ONLY_IN_FULL, async () => {
  test.setTimeout(400_000);
  await using backend = await startStack({ flags: ["--migrations-up-to=0"] });
  const unreachable = { ...backend, database: backend.database.replace(/\/postgres$/, "/missing") };
  expect((await deploy(unreachable, "--yes")).printed).toMatch(/could not reach the database.*exit 1/s);
  await sql(backend, "create schema private");
  expect((await deploy(backend, "--yes")).printed).toMatch(/another app already uses the schema.*exit 1/s);

  await sql(backend, "drop schema private; create table round_results ()");
  expect((await deploy(backend, "--yes")).printed).toMatch(/were not all applied.*exit 1/s);
  expect((await applied(backend)).length).toBeGreaterThan(0);
  await sql(backend, "drop table round_results");
  expect((await deploy(backend, "--yes")).printed).toMatch(/A broadcast came back.*exit 0/s);
});
