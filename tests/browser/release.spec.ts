// `./run test release`: release 1's own pages and data folder, against today's.

import { join } from "node:path";
import { Duel } from "./support/duel.ts";
import { SITE } from "./support/host.ts";
import { createRoom, enter, withoutPython } from "./support/match.ts";
import { chooseGame } from "./support/party.ts";
import { createRace, joinRace } from "./support/race.ts";
import { startStack } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";
import { WHOLE_GAMES } from "./support/whole-games.ts";

const RELEASE = process.env.RELEASE_1_FOLDER ?? "";
const OLD_SITE = { folder: join(RELEASE, "dist") };

const { party: _, ...OLD_GAMES } = WHOLE_GAMES;

for (const [game, play] of Object.entries(OLD_GAMES)) {
  // A new page's Leet 99 room has newer rules. The next test is about that.
  for (const oldPage of game === "match" ? ["host"] : ["host", "guest"]) {
    test(`a ${game} plays with the ${oldPage} on release 1's page`, async ({ arrive, backend }) => {
      const [old, current] = [await arrive("Ann", { host: OLD_SITE }), await arrive("Bob")];
      await (oldPage === "host" ? play(backend, old, current) : play(backend, current, old));
      const builds = [old, current].map(({ page }) => page.locator("body").getAttribute("data-build"));
      expect(new Set(await Promise.all(builds)).size).toBe(2);
    });
  }
}

test("release 1's page is asked to reload in a Leet 99 room of today's, and keeps its seat", async ({
  arrive,
  bob,
}) => {
  const ann = withoutPython(await arrive("Ann", { host: OLD_SITE }));
  await enter(ann, "Join room", await createRoom(withoutPython(bob)));
  await expect(ann.alert()).toHaveText(/newer rules/);
  ann.host.folder = SITE;
  await ann.button("Reload").click();
  await ann.sees("People (2)");
});

test("release 1's page reloads once and follows a change of game", async ({ ann, arrive }) => {
  const bob = await arrive("Bob", { host: OLD_SITE });
  const code = await createRace(ann);
  await joinRace(bob, code);
  bob.host.folder = SITE;
  const loads: string[] = [];
  bob.page.on("load", (page) => loads.push(new URL(page.url()).pathname));
  await chooseGame(ann, "Puzzle Party");
  await bob.sees("3 rounds");
  await expect(bob.page.locator(".roster bdi")).toHaveText(["Ann", "Bob"]);
  expect(loads.map((path) => path.split("/").at(-2))).toEqual(["race", "party"]);
});

test("a duel that began on release 1's stack ends on today's, in the same data folder", async ({ arrive }) => {
  await using backend = await startStack({ xtask: join(RELEASE, "target/debug/xtask"), flags: [] });
  const players = [await arrive("Ann", { backend, host: OLD_SITE }), await arrive("Bob", { backend, host: OLD_SITE })];
  const duel = await (await Duel.create(backend, players)).start();
  await duel.each((player, index) => player.play(1, index === 0));
  await players[0].part("solution").waitFor();
  await backend.stop();

  await using _upgraded = await backend.startAgain();
  // Bob reloads into today's page, with what release 1 stored in his browser.
  players[1].host.folder = SITE;
  await players[1].page.reload();
  await duel.playRounds([2, 3], [true, false]);
  await expect(players[0].part("outcome")).toHaveText("WIN");
  await expect(players[1].part("outcome")).toHaveText("LOSS");
});
