// A challenge's links, for each of those who open them.

import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

async function playRun(player: Player, isRight: boolean) {
  for (const round of [1, 2, 3]) {
    await player.play(round, isRight);
    if (round < 3) await player.button("Next round").click();
  }
}

async function linkFrom(player: Player, button: string) {
  await player.button(button).click();
  return (await player.part("challenge-link").inputValue()).slice(player.host.url.length);
}

test("a played challenge is kept, and its reply is worded for whoever opens it", async ({ ann, bob, arrive }) => {
  await ann.page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  });
  await ann.open("practice/");
  await playRun(ann, false);
  const link = await linkFrom(ann, "Challenge a friend");
  await ann.button("Share").click();
  await expect(ann.page.getByRole("dialog")).toContainText(/Copied|Selected/);

  await bob.open(link.replace("#", "%23"));
  await bob.button("Start").click();
  await playRun(bob, true);
  await expect(bob.part("outcome")).toHaveText("WIN");
  await bob.reopen(link);
  await expect(bob.part("outcome")).toHaveText("WIN");
  const reply = await linkFrom(bob, "Send yours back");

  const cy = await arrive("Cy");
  for (const [player, title, outcome] of [
    [bob, "Your answer to Your friend", "WIN"],
    [ann, "Your friend has answered", "LOSS"],
    [cy, "Player 2 against Player 1", "RESULT"],
  ] as const) {
    await player.reopen(reply);
    await expect(player.page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(player.page.locator(".primary")).toHaveText(player === cy ? "Play these puzzles" : "See the result");
    await player.button("See the result").click();
    await expect(player.part("outcome")).toHaveText(outcome);
  }
});
