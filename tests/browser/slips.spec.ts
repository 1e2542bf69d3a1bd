// Slips of the thumb: Back, the Leave button, and a second tap or Enter.

import { randomUUID } from "node:crypto";
import type { Locator } from "@playwright/test";
import { createRoom, withoutPython } from "./support/match.ts";
import { removePlayer } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { centre, createRace } from "./support/race.ts";
import { callAs } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

/**
 * Presses, and presses again in the frame in which `revealed` appears. The guard's timers are held meanwhile,
 * so that a slow machine can't outlast them.
 */
async function pressTwice({ page }: Player, press: () => Promise<unknown>, revealed: Locator) {
  await page.evaluate(() => {
    const [held, { setTimeout }] = [[] as (() => void)[], window];
    const isGuard = (callback: () => void) => /removeAttribute|disconnect/.test(`${callback}`);
    Object.assign(window, {
      setTimeout: (callback: () => void, ms: number) =>
        isGuard(callback) ? void held.push(callback) : setTimeout(callback, ms),
      release: () => Object.assign(window, { setTimeout }) && held.map((callback) => callback()),
    });
  });
  await press();
  await revealed.waitFor();
  await press();
  await page.evaluate("void release()");
}

async function tapTwice(player: Player, target: Locator, revealed: Locator) {
  await player.pause();
  const { x, y } = await centre(target);
  await pressTwice(player, () => player.page.touchscreen.tap(x, y), revealed);
}

/** Actions are sent in order, so one that a slip had made would be among these by the next heartbeat. */
async function callsOnceSettled({ link }: Player) {
  const before = link.calls.length;
  await expect.poll(() => link.calls.length).toBeGreaterThan(before);
  return link.calls;
}

test("leaving a duel's lobby asks first, and Home then offers nothing", async ({ ann }) => {
  const code = await ann.create();
  await ann.page.goBack();
  await ann.sees("Cancel the invitation?");
  await ann.button("Keep waiting").click();
  await expect(ann.part("room-code")).toHaveText(code);
  await ann.button("Leave").click();
  await ann.button("Cancel invitation").click();
  await expect(ann.page).not.toHaveURL(/room=/);
  await expect(ann.page.getByRole("button", { name: /^Continue/ })).toHaveCount(0);
});

/** Opens the QR code, moves `behind` to `above` pixels over the middle of Close, and taps there twice. */
async function closeTwice(player: Player, behind: Locator, above: number) {
  await player.button("QR code").click();
  await player.pause();
  const { x, y } = await centre(player.button("Close"));
  await behind.evaluate(
    (control, top) => Object.assign(control.style, { position: "fixed", top: `${top}px`, width: "90%", zIndex: 9 }),
    y - above,
  );
  const closed = player.page.locator("#main:not(:has(dialog[open]))");
  await pressTwice(player, () => player.page.touchscreen.tap(x, y), closed);
}

test("a second tap on a dialog's Close presses nothing behind it", async ({ ann }) => {
  await createRace(ann);
  await closeTwice(ann, ann.button("Start game"), 28);
  expect((await callsOnceSettled(ann)).map(({ name }) => name)).not.toContain("start_race");
});

test("a second tap on a dialog's Close opens no list behind it", async ({ ann }) => {
  await createRoom(withoutPython(ann));
  await closeTwice(ann, ann.page.locator("label").filter({ has: ann.field("Length") }), 50);
  await expect(ann.field("Length")).not.toBeFocused();
});

test("a second Enter does not press Next round", async ({ ann, bob, start }) => {
  await start("arithmetic");
  await bob.play(1);
  await ann.page.getByRole("img", { name: "has answered" }).waitFor();
  await ann.field("Your answer").fill("1");
  await pressTwice(
    ann,
    () => ann.page.keyboard.press("Enter"),
    ann.button("Next round").and(ann.page.locator(":focus")),
  );
  expect((await callsOnceSettled(ann)).map(({ name }) => name)).not.toContain("ready_for_duel_round");
  await ann.page.keyboard.press("Enter");
  await ann.sees(/You're ready/);
});

test("a second tap removes no second player, and starts no second race", async ({ ann, backend }) => {
  const code = await createRace(ann);
  for (const name of ["Bob", "Cy", "Dee"]) {
    await callAs(backend, "join_room", { token: randomUUID(), name, code, game: "race" });
  }
  await removePlayer(ann, "Dee");
  await ann.sees(/^The code has changed/);
  for (const button of ["Players", "Remove Bob"]) await ann.button(button).click();
  await tapTwice(ann, ann.button("Remove"), ann.page.locator(".roster:not(:has-text('Bob'))"));
  await ann.page.keyboard.press("Escape");
  const removed = (await callsOnceSettled(ann)).filter(({ name }) => name === "remove_player");
  expect([...new Set(removed.map(({ body }) => JSON.parse(body).seat))]).toEqual([4, 2]);

  for (const button of ["Start game", "End race", "End now"]) await ann.button(button).click();
  await tapTwice(ann, ann.button("Race again"), ann.button("Start game"));
  const starts = (await callsOnceSettled(ann)).filter(({ name }) => name === "start_race");
  expect(starts.map(({ body }) => JSON.parse(body).race)).not.toContain(2);
});

test("an error goes with its cause, and the code's message fits the game", async ({ ann }) => {
  for (const [path, message] of [
    ["?join", /has 4 letters/],
    ["race/?join", /has 6 characters/],
  ] as const) {
    await ann.open(path);
    await ann.field("Your name").fill("Ann");
    await ann.field("Room code").fill("AB");
    await ann.page.keyboard.press("Enter");
    await expect(ann.alert()).toHaveText(message);
    await ann.page.keyboard.type("C");
    await expect(ann.alert()).toHaveCount(0);
  }
});
