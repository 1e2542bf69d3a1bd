// One room, and one link, for several games.

import { Duel } from "./support/duel.ts";
import { inspect } from "./support/inspect.ts";
import { openProblemOf, solveUnseen, withoutPython } from "./support/match.ts";
import { accept, changeSettings, chooseGame, createParty, playRounds, rosterRow } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { place } from "./support/race.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const PHONE = { context: { viewport: { width: 360, height: 640 } } };
const TV = { context: { viewport: { width: 1920, height: 1080 }, hasTouch: false } };
/** At a change of game every page compiles and starts at once, on cores that other tests are using too. */
const SLOW_START = { timeout: 60_000 };

const allReach = (players: Player[], url: string) =>
  Promise.all(
    players.map(async (player) => {
      await expect(player.page).toHaveURL(player.host.url + url, SLOW_START);
      await expect(player.page.locator("#main .roster")).toBeVisible(SLOW_START);
    }),
  );

test(
  "six phones and a big screen play a party, a race and a match from one link",
  ONLY_IN_FULL,
  async ({ arrive, backend }) => {
    test.setTimeout(400_000);
    const phones: Player[] = [];
    for (const name of ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]) phones.push(withoutPython(await arrive(name, PHONE)));
    const [ann, bob, cy, di, ed, flo] = phones;
    const tv = withoutPython(await arrive("TV", TV));
    const look = async (name: string, phone: Player) => {
      await inspect(phone, `evening-${name}-phone`);
      await inspect(tv, `evening-${name}-screen`);
    };
    const code = await createParty(ann);
    const link = `party/?room=${code}`;
    for (const guest of [bob, cy, di, ed]) await accept(guest, link);
    await tv.open(link);
    await expect(tv.part("invitation")).toHaveText("Ann invites you to Puzzle Partywith Bob, Cy, Di and 1 more");
    await tv.button("Big screen").click();
    await expect(tv.page.getByRole("img", { name: "QR code" })).toBeVisible();
    await ann.sees("Big screen");
    await look("1-lobby", ann);
    await flo.open(link);
    await flo.field("Your name").fill("Flo");

    await ann.button("Start game").click();
    await playRounds([bob, ann, cy, di, ed], [1]);
    await tv.part("quickest").filter({ hasText: "Bob was quickest" }).waitFor();
    await tv.screenshot("evening-2-result-screen");
    await playRounds([bob, ann, cy, di, ed], [2]);
    await playRounds([bob, ann, cy, di], [3]);
    await flo.button("Join party").click();
    await flo.sees("You'll play from the next round.");
    await tv.sees("4 of 5 have answered");
    await Promise.all([tv.screenshot("evening-3-round-screen"), flo.screenshot("evening-3-round-watcher")]);
    await ed.play(3, false);
    await bob.sees("You won!");
    await expect(tv.part("standing")).toHaveCount(5);
    await look("4-podium", ann);

    await cy.page.goto("about:blank");
    await chooseGame(ann, "Puzzle Race");
    await allReach([ann, bob, di, ed, flo, tv], `race/?room=${code}`);
    await cy.reopen(link);
    await allReach([cy], `race/?room=${code}`);
    await expect(rosterRow(cy, "Bob").getByTestId("wins")).toHaveText("1");
    await di.button("Sit out").click();
    await expect(rosterRow(ann, "Di")).toContainText("sitting out");
    await ann.button("Change puzzle").click();
    await ann.page.getByRole("radio", { name: "Easy" }).check();
    await ann.button("Save").click();
    await tv.sees("9 pieces");
    await look("5-race-lobby", di);
    await ann.button("Start game").click();
    await place(flo, "taps", [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    await di.sees("You're sitting this one out.");
    await look("6-race", di);
    await ann.button("Leave").click();
    await ann.button("Leave game").click();
    await bob.button("End race").click();
    await bob.button("End now").click();
    await expect(tv.part("standing").first()).toContainText("Flo");

    await chooseGame(bob, "Leet 99");
    await allReach([bob, cy, di, ed, flo, tv], `leet99/?room=${code}`);
    await expect(di.button("Sit out")).toHaveAttribute("aria-pressed", "true");
    await di.button("Sit out").click();
    await expect(rosterRow(bob, "Di")).not.toContainText("sitting out");
    await look("7-leet99-lobby", bob);
    await bob.button("Start match").click();
    await Promise.all([bob, cy, di, ed, flo].map(openProblemOf));
    await solveUnseen(bob, backend);
    await expect(tv.part("leader").first()).toContainText("Bob");
    await inspect(tv, "evening-8-match-screen");
    await inspect(bob, "evening-8-match-host");
    for (const loser of [cy, di, ed, flo]) {
      for (const button of ["Battle", "Shop", "Give up", "Give up and watch"]) await loser.button(button).click();
    }
    await expect(tv.part("standing")).toHaveCount(5);
    await look("9-standings", bob);
    await chooseGame(bob, "Puzzle Party");
    await allReach([bob, cy, di, ed, flo, tv], link);
    await expect(tv.part("wins")).toHaveText(["2", "1"]);
    for (const guest of [bob, cy, di, ed, flo]) {
      const joins = guest.link.calls.filter(({ body }) => JSON.parse(body).name);
      expect(new Set(joins.map(({ body }) => body)).size, `${guest.name} gave a name once`).toBe(1);
    }
  },
);

test("Start game is not lost behind a choice that is still on its way", async ({ ann, bob }) => {
  await accept(bob, `party/?room=${await createParty(ann)}`);
  ann.link.fateOf = (name) => (name === "choose_settings" ? "lose reply" : "deliver");
  await changeSettings(ann, "6 rounds");
  await ann.button("Start game").click();
  ann.link.fateOf = () => "deliver";
  await bob.sees("ROUND 1 OF 6");
});

test("the host can lock the room and hand over, and a refusal says why", async ({ arrive, bob }) => {
  const [ann, cy] = [await arrive("Ann", PHONE), await arrive("Cy", PHONE)];
  const code = await createParty(ann);
  await ann.button("Start game").click();
  await expect(ann.alert()).toContainText("A party needs two players");
  await accept(bob, `race/?room=${code}`);
  await expect(ann.alert()).toHaveCount(0);
  await ann.button("Lock room").click();
  await bob.sees("The room is locked: nobody new can join.");

  // The code is typed into another game's form, and nothing has to be typed or pressed again.
  await cy.open("?join");
  await cy.field("Your name").fill("Cy");
  await cy.field("Room code").fill(code);
  await cy.button("Join duel").click();
  await expect(cy.alert()).toHaveText("The host has locked that room. Ask them to unlock it.");
  await inspect(cy, "evening-locked");
  await ann.button("Players").click();
  await inspect(ann, "evening-change-host");
  await ann.button("Make host").click();
  await ann.sees("Waiting for the host to start…");
  await bob.button("Lock room").click();
  await expect(bob.button("Lock room")).toHaveAttribute("aria-pressed", "false");
  await cy.button("Join party").click();
  await expect(rosterRow(ann, "Cy")).toBeVisible();

  const wake = await cy.freeze();
  await bob.button("Next game").click();
  await inspect(bob, "evening-next-game");
  await bob.button("Puzzle Race").click();
  await allReach([ann, bob], `race/?room=${code}`);
  await wake();
  await allReach([cy], `race/?room=${code}`);
});

test("a full duel points to Puzzle Party, and after a rematch its link leads to the group", async ({
  arrive,
  backend,
  bob,
}) => {
  const [ann, cy] = [await arrive("Ann", PHONE), await arrive("Cy", PHONE)];
  const duel = await (await Duel.create(backend, [ann, bob])).start();
  await cy.join(duel.code);
  await expect(cy.alert()).toHaveText("That room is full.");
  await expect(cy.page.getByRole("link", { name: "Puzzle Party" })).toHaveAttribute("href", "party/");
  await inspect(cy, "evening-duel-full");
  await duel.playRounds([1, 2, 3]);
  await bob.button("Play again").click();
  await duel.playRounds([1, 2, 3]);
  await ann.part("outcome").waitFor();
  await inspect(ann, "evening-duel-final");
  await ann.button("Play something else").click();
  await ann.button("Start game").waitFor(SLOW_START);
  const groupCode = await ann.part("room-code").innerText();
  expect(groupCode).toHaveLength(6);
  await allReach([ann, bob], `party/?room=${groupCode}`);
  await accept(cy, `?room=${duel.code}`);
  await bob.reopen(`?room=${duel.code}`);
  await expect(bob.page.locator(".roster bdi")).toHaveText(["Ann", "Bob", "Cy"]);
  await expect(ann.button("Start game")).toBeVisible();
});
