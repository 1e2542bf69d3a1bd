// `./run test release`: each release's own pages and data folder, against today's.

import { globSync } from "node:fs";
import { join } from "node:path";
import { Duel } from "./support/duel.ts";
import { SITE } from "./support/host.ts";
import { createRoom, enter, withoutPython } from "./support/match.ts";
import { chooseGame } from "./support/party.ts";
import { createRace, joinRace } from "./support/race.ts";
import { RELEASES } from "./support/releases.ts";
import { ROOT, startStack } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";
import { WHOLE_GAMES } from "./support/whole-games.ts";

const TODAYS_RULES = globSync("tests/fixtures/releases/match-*.json", { cwd: ROOT }).length;

for (const { number, games, leet99_rules } of RELEASES) {
  const folder = join(ROOT, `.local/release-${number}`);
  const host = { folder: join(folder, "dist") };
  const hasOlderRules = leet99_rules < TODAYS_RULES;

  for (const [game, play] of Object.entries(WHOLE_GAMES).filter(([game]) => games.includes(game))) {
    // A new page's Leet 99 room may have newer rules. The next test is about that.
    for (const oldPage of game === "match" && hasOlderRules ? ["host"] : ["host", "guest"]) {
      test(`a ${game} plays with the ${oldPage} on release ${number}'s page`, async ({ arrive, backend }) => {
        const [old, current] = [await arrive("Ann", { host }), await arrive("Bob")];
        await (oldPage === "host" ? play(backend, old, current) : play(backend, current, old));
        const builds = [old, current].map(({ page }) => page.locator("body").getAttribute("data-build"));
        expect(new Set(await Promise.all(builds)).size).toBe(2);
      });
    }
  }

  if (hasOlderRules) {
    test(`release ${number}'s page is asked to reload in a Leet 99 room of today's, and keeps its seat`, async ({
      arrive,
      bob,
    }) => {
      const ann = withoutPython(await arrive("Ann", { host }));
      await enter(ann, "Join room", await createRoom(withoutPython(bob)));
      await expect(ann.alert()).toHaveText(/newer rules/);
      ann.host.folder = SITE;
      await ann.button("Reload").click();
      await ann.sees("People (2)");
    });
  }

  test(`release ${number}'s page changes a setting for today's`, async ({ arrive, bob }) => {
    const ann = withoutPython(await arrive("Ann", { host }));
    await enter(withoutPython(bob), "Join room", await createRoom(ann, { Length: "2 minutes", "Stack limit": "7" }));
    await expect(bob.field("Length").locator(":checked")).toHaveText("2 minutes");
    await expect(bob.field("Stack limit").locator(":checked")).toHaveText("7");
  });

  test(`release ${number}'s page follows a change of game, with one reload if it has no such game`, async ({
    ann,
    arrive,
  }) => {
    const bob = await arrive("Bob", { host });
    await joinRace(bob, await createRace(ann));
    bob.host.folder = SITE;
    const loads: string[] = [];
    bob.page.on("load", (page) => loads.push(new URL(page.url()).pathname));
    await chooseGame(ann, "Puzzle Party");
    await bob.sees("6 rounds · Everything");
    await expect(bob.page.locator(".roster bdi")).toHaveText(["Ann", "Bob"]);
    expect(loads.map((path) => path.split("/").at(-2))).toEqual(
      games.includes("party") ? ["party"] : ["race", "party"],
    );
  });

  test(`a duel that began on release ${number}'s stack ends on today's, in the same data folder`, async ({
    arrive,
  }) => {
    await using backend = await startStack({ xtask: join(folder, "target/debug/xtask"), flags: [] });
    const players = [await arrive("Ann", { backend, host }), await arrive("Bob", { backend, host })];
    const duel = await (await Duel.create(backend, players)).start();
    await duel.each((player, index) => player.play(1, index === 0));
    await players[0].part("solution").waitFor();
    await backend.stop();

    await using _upgraded = await backend.startAgain();
    // Bob reloads into today's page, with what the release stored in his browser.
    players[1].host.folder = SITE;
    await players[1].page.reload();
    await duel.playRounds([2, 3], [true, false]);
    await expect(players[0].part("outcome")).toHaveText("WIN");
    await expect(players[1].part("outcome")).toHaveText("LOSS");
  });
}
