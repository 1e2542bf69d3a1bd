// What a player does in Puzzle Party, and in any group's room.

import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { type Backend, sql } from "./stack.ts";

/** Presses each of these radios. */
export async function changeSettings(host: Player, ...values: string[]) {
  await host.button("Change").click();
  for (const name of values) await host.radio(name).check();
  await host.page.keyboard.press("Escape");
}

/** Most tests want a short party that they can solve from the screen. */
export async function shorten(host: Player) {
  await changeSettings(host, "Classic", "3 rounds");
  await expect(host.part("settings")).toHaveText(host.sentences ? /^\D*3/ : "3 rounds · Classic");
}

export async function removePlayer(host: Player, name: string) {
  await host.button("Players").click();
  await host.button(`Remove ${name}`).click();
  await host.button("Remove").click();
  await expect(host.button(`Remove ${name}`)).toHaveCount(0);
  await host.page.keyboard.press("Escape");
}

/** In some languages the button and its confirmation read the same. */
export async function endGame(host: Player, button: string) {
  await host.button(button).click();
  await host.page.locator("dialog[open]").locator(host.button("End now")).click();
}

export const playerRow = (host: Player, name: string) =>
  host.page.locator("#players li").filter({ has: host.text(name) });

export async function createParty(player: Player, isShort = true) {
  await player.open("party/");
  await player.field("Your name").fill(player.name);
  await player.button("Create party").click();
  await player.part("room-code").waitFor();
  // A page of release 2 has no settings, and its party is short already.
  if (isShort && (await player.button("Change").isVisible())) await shorten(player);
  return player.part("room-code").innerText();
}

/** By a link to any game's page. */
export async function accept(player: Player, link: string) {
  await player.open(link);
  await expect(player.part("invitation")).toContainText(player.sentences ? /\S/ : "invites you");
  await player.field("Your name").fill(player.name);
  await player.page.keyboard.press("Enter");
  await player.button("Leave").waitFor();
}

export async function chooseGame(host: Player, title: "Puzzle Party" | "Puzzle Race" | "Leet 99") {
  await host.button("Next game").click();
  await host.button(title).click();
}

/** Only the first player is right. */
export async function playRounds(players: Player[], rounds = [1, 2, 3]) {
  for (const round of rounds) await Promise.all(players.map((player, index) => player.play(round, index === 0)));
}

export async function puzzlesOf(
  backend: Backend,
  code: string,
): Promise<{ kind: string; prompt: string; answers: string[]; playback_ms: number }[]> {
  const query = "select puzzles from private.parties join private.rooms on id = room_id where code = $1";
  return (await sql(backend, query, [code]))[0].puzzles;
}

export const rosterRow = (viewer: Player, name: string) =>
  viewer.page.locator(".roster li").filter({ has: viewer.text(name) });
