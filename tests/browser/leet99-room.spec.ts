// Leet 99's room and log. No test here runs Python.

import { inspect, SIZES } from "./support/inspect.ts";
import { createRoom, enter, plant, playedNatively, standingsOf, withoutPython } from "./support/match.ts";
import { removePlayer } from "./support/party.ts";
import { sql } from "./support/stack.ts";
import { IS_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

test.beforeEach(({ ann }) => void withoutPython(ann));

test("the lobby has chat that stays text, settings and a host who can be replaced", async ({ ann, bob }) => {
  const code = await createRoom(ann, { Length: "2 minutes" });
  await ann.button("Start match").click();
  await expect(ann.alert()).toHaveText(/needs two players/);

  // A link to the duel's page leads to the right game.
  await withoutPython(bob).page.goto(`${bob.host.url}?room=${code}`, { waitUntil: "commit" });
  await bob.button("Join room").waitFor();
  await bob.isLive();
  await inspect(bob, "phone-leet99-join");
  await bob.field("Your name").fill("Bob");
  await bob.button("Join room").click();
  await expect(bob.field("Length").locator(":checked")).toHaveText("2 minutes");
  await expect(bob.field("Length")).toBeDisabled();
  await expect(bob.field("Pace").locator(":checked")).toHaveText("Steady");
  await ann.field("Bots").selectOption("Rookie");
  await expect(bob.field("Bots").locator(":checked")).toHaveText("Rookie");

  const say = async (line: string) => {
    await bob.field("Message").fill(line);
    await bob.field("Message").press("Enter");
  };
  await say("x".repeat(201));
  await expect(bob.alert()).toHaveText(/at most 200/);
  await expect(bob.field("Message")).toHaveValue("x".repeat(201));
  await say("  <b>good   luck</b> ");
  await expect(ann.page.getByRole("log")).toHaveText("Bob <b>good luck</b>");
  await inspect(ann, "phone-leet99-lobby");
  await ann.page.setViewportSize(SIZES.desktop);
  await inspect(ann, "desktop-leet99-lobby");

  await ann.button("Leave").click();
  await inspect(ann, "desktop-leet99-home");
  await bob.button("Fill with bots").click();
  await bob.sees("Bots: 98");
});

test("the second button of a form that was submitted before the app was live still makes a room", async ({ ann }) => {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  ann.host.beforeSending = (path) => !path.endsWith(".wasm") || (path.includes("leet99") && promise);
  await ann.page.goto(`${ann.host.url}leet99/`, { waitUntil: "commit" });
  await ann.field("Your name").fill("Ann");
  await ann.button("Create room").click();
  resolve(true);
  await ann.sees("Bots: 0");
});

test("a room with newer rules asks for a reload", async ({ ann, backend }) => {
  const code = await createRoom(ann);
  await sql(
    backend,
    "update private.leet99_rooms set rules = rules + 1 from private.rooms where id = room_id and code = $1",
    [code],
  );
  await ann.page.reload();
  await expect(ann.alert()).toHaveText(/newer rules/);
  await expect(ann.button("Reload")).toBeVisible();
});

test("a room of version 1 has no pace or level to set, and nothing free in its shop", async ({ ann, backend }) => {
  const code = await createRoom(ann);
  await sql(backend, "update private.leet99_rooms set rules = 1 from private.rooms where id = room_id and code = $1", [
    code,
  ]);
  await ann.page.reload();
  await ann.button("Add bot").click();
  await expect(ann.page.getByRole("combobox")).toHaveCount(4);
  for (const button of ["Start match", "Shop"]) await ann.button(button).click();
  await expect(ann.page.getByRole("button", { name: /^Hint/ })).toContainText("too few points");
});

test("a removed player is out of the room", async ({ ann, bob }) => {
  await enter(withoutPython(bob), "Join room", await createRoom(ann));
  await removePlayer(ann, "Bob");
  await expect(bob.alert()).toHaveText(/no longer have a seat/);
});

test("the WASM build ranks seeded matches as the native build does", async ({ ann, backend }) => {
  // A match shows each seat under its name in the room, and the seeded matches call the first P1.
  ann.name = "P1";
  const code = await createRoom(ann);
  const clock = (ms: number) => `${Math.floor(ms / 60_000)}:${`${Math.floor(ms / 1000) % 60}`.padStart(2, "0")}`;
  for (const [seed, match] of (await playedNatively("random", IS_FULL ? 25 : 5)).entries()) {
    await plant(backend, code, match);
    await ann.setHidden(false);
    const rows = match.standings.map((row) => [
      ...row.slice(0, 4).map(String),
      row[4] === null ? "alive" : clock(row[4]),
    ]);
    await expect.poll(() => standingsOf(ann), `seed ${seed}`).toEqual(rows);
  }
});
