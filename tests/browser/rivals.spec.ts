// The series, bots and challenge links.

import { inspect } from "./support/inspect.ts";
import type { Player, Puzzle } from "./support/player.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

/** Plays three rounds of Practice, up to the final screen. */
async function playRun(player: Player, isRight = true) {
  const puzzles: Puzzle[] = [];
  for (const round of [1, 2, 3]) {
    puzzles.push(await player.play(round, isRight));
    if (round < 3) await player.button("Next round").click();
  }
  await player.part("outcome").waitFor();
  return puzzles;
}

/** The path and fragment of the final screen's link, to open on another player's host. */
async function challengeOf(player: Player) {
  const link = await player.part("challenge-link").inputValue();
  expect(link).toMatch(new RegExp(`^${player.host.url}practice/\\?challenge#[\\w-]{50,298}$`));
  return link.slice(player.host.url.length);
}

test(
  "a series of three keeps its score, and its last duel makes a challenge",
  ONLY_IN_FULL,
  async ({ ann, bob, start }) => {
    await ann.page.setViewportSize(SMALL_PHONE.viewport);
    const duel = await start();
    const series = (hers: string, his: string) =>
      duel.each((one) => expect(one.part("series")).toHaveText(one === ann ? hers : his));
    await duel.playRounds([1, 2, 3], [true, false]);
    await expect(ann.part("outcome")).toHaveText("WIN");
    await expect(ann.part("margin")).toHaveText(`by ${await ann.part("my-total").innerText()} points`);
    await expect(ann.part("series")).toHaveCount(0);

    await ann.button("Play again").click();
    await series("1–0", "0–1");
    await inspect(ann, "small-series-lobby");
    await duel.playRounds([1, 2, 3], [false, true]);
    await series("1–1", "1–1");
    await bob.button("Play again").click();
    await duel.playRounds([1, 2], [true, false]);
    const [last] = await duel.each((player) => player.play(3, player === ann));
    await series("2–1", "1–2");
    await ann.page.reload();
    await series("2–1", "1–2");
    await inspect(ann, "small-series-final");
    await expect(ann.button("Play something else")).toBeInViewport({ ratio: 1 });

    await ann.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    for (const button of ["Challenge a friend", "Share result"]) await ann.button(button).click();
    await expect(ann.page.getByRole("dialog").getByRole("status")).toHaveText("Copied");
    await inspect(ann, "small-share-result");
    const [text, link] = (await ann.page.evaluate<string>("navigator.clipboard.readText()")).split(/ (?=http)/);
    expect(text).toMatch(/^Duelz: \d+–0 against Bob\n(✅ [A-Za-z ]+, \d+\.\d s\n){3}Beat my times:$/);
    expect(link).toBe(ann.host.url + (await challengeOf(ann)));

    await bob.open(await challengeOf(ann));
    await expect(bob.part("their-total")).toHaveText(await ann.part("my-total").innerText());
    await bob.button("Start").click();
    expect((await playRun(bob))[2]).toEqual(last);
  },
);

test("each bot plays a whole duel offline, and is called a bot", ONLY_IN_FULL, async ({ arrive }) => {
  const playAgainst = async (bot: string) => {
    const ann = await arrive("Ann", { host: { config: null }, context: { ...SMALL_PHONE, serviceWorkers: "allow" } });
    await ann.open();
    await ann.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    ann.host.stop();
    await ann.page.getByRole("link", { name: "Play a bot" }).click();
    await ann.page.getByRole("button", { name: bot }).click();
    await playRun(ann);
    await expect(ann.page.locator(".totals")).toContainText(bot);
    const [mine, theirs] = await Promise.all(
      ["my", "their"].map(async (whose) => Number(await ann.part(`${whose}-total`).innerText())),
    );
    const scores = await ann.page.locator("td.their b").allInnerTexts();
    expect(scores.reduce((sum, score) => sum + Number(score), 0)).toBe(theirs);
    if (mine !== theirs) await expect(ann.part("outcome")).toHaveText(mine > theirs ? "WIN" : "LOSS");
    expect(ann.link.calls).toEqual([]);
    return ann;
  };
  const [easy, medium] = await Promise.all(["Easy bot", "Medium bot", "Hard bot"].map(playAgainst));
  await inspect(easy, "small-bot-final");
  await easy.button("Change level").click();
  await inspect(easy, "small-bot-levels");
  const hasWon = (await medium.part("outcome").innerText()) === "WIN";
  await medium.button("Play again").click();
  await expect(medium.part("series")).toHaveText(hasWon ? "1–0" : "0–1");
});

test("a bot played from the lobby keeps the invitation, and yields to the friend", async ({ ann, bob, lobby }) => {
  await ann.page.setViewportSize(SMALL_PHONE.viewport);
  const duel = await lobby();
  await inspect(ann, "small-lobby");
  await ann.button("Play a bot while you wait").click();
  await ann.sees(new RegExp(`Invitation ${duel.code} is still open`));
  await inspect(ann, "small-bot-while-waiting");
  await ann.button("Back").click();
  await expect(ann.part("room-code")).toHaveText(duel.code);

  await ann.button("Play a bot while you wait").click();
  await ann.page.getByRole("button", { name: "Easy bot" }).click();
  await ann.play(1);
  await ann.button("Next round").waitFor();
  await ann.page.reload();
  await expect(ann.part("their-round")).toContainText("Easy bot");
  await bob.join(duel.code);
  await expect(ann.page.locator(".versus")).toContainText("Bob");
  const [hers, his] = await duel.each((player) => player.play(1));
  expect(hers).toEqual(his);
  await expect(bob.part("their-round")).toContainText(/^Ann[12]\d\d/);
});

test("a challenge goes there and back with the backend stopped", async ({ arrive, ownStack }) => {
  await ownStack.stop();
  const options = { backend: ownStack, context: SMALL_PHONE };
  const [ann, bob] = [await arrive("Ann", options), await arrive("Bob", options)];
  const name = "<img src=x> & Ann";
  await ann.open("practice/");
  const puzzles = await playRun(ann);
  const annsTotal = await ann.part("my-total").innerText();
  await ann.button("Challenge a friend").click();
  await ann.field("Your name").fill("x".repeat(21));
  await expect(ann.alert()).toHaveText(/20/);
  const unnamed = await challengeOf(ann);
  await ann.field("Your name").fill(name);
  await expect(ann.part("challenge-link")).not.toHaveValue(ann.host.url + unnamed);
  await inspect(ann, "small-challenge-link");
  const link = await challengeOf(ann);

  await bob.page.addInitScript("navigator.share = async (shared) => Object.assign(window, { shared })");
  await bob.open(link.slice(0, -9));
  await expect(bob.alert()).toHaveText(/damaged or cut short/);
  await inspect(bob, "small-challenge-damaged");
  await bob.open(link);
  await expect(bob.page.getByRole("heading", { level: 1 })).toHaveText(`${name} challenges you`);
  await bob.sees(/not refereed/);
  await inspect(bob, "small-challenge");
  await bob.button("Start").click();
  expect(await playRun(bob, false)).toEqual(puzzles);
  await expect(bob.part("outcome")).toHaveText("LOSS");
  await expect(bob.part("their-total")).toHaveText(annsTotal);
  await inspect(bob, "small-challenge-final");
  await bob.button("Send yours back").click();
  await bob.field("Your name").fill("Bob");
  await bob.button("Share result").click();
  const text = expect.stringMatching(/^Duelz: 0–\d+ against .+\n(❌ [A-Za-z ]+\n){3}Beat my times:$/);
  await expect
    .poll(() => bob.page.evaluate("window.shared"))
    .toEqual({ text, url: expect.stringContaining("?challenge#") });
  // The reply would show the answers to a chat, so the result carries a challenge of Bob's own.
  expect(await bob.page.evaluate("window.shared.url")).not.toBe(bob.host.url + (await challengeOf(bob)));

  await ann.open(await challengeOf(bob));
  await ann.sees("Bob has answered");
  await inspect(ann, "small-challenge-answered");
  await ann.button("See the result").click();
  await expect(ann.part("outcome")).toHaveText("WIN");
  await expect(ann.part("margin")).toHaveText(`by ${annsTotal} points`);

  await bob.open("practice/?challenge");
  await bob.button("Practice").click();
  await bob.read(1);
  expect([...ann.link.calls, ...bob.link.calls]).toEqual([]);
});
