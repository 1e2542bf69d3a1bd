// What a player does in Puzzle Party, and in any group's room.

import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { type Backend, sql } from "./stack.ts";

export async function createParty(player: Player) {
  await player.open("party/");
  await player.field("Your name").fill(player.name);
  await player.button("Create party").click();
  return player.part("room-code").innerText();
}

/** By a link to any game's page. */
export async function accept(player: Player, link: string) {
  await player.open(link);
  await expect(player.part("invitation")).toContainText("invites you");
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
): Promise<{ kind: string; prompt: string; answers: string[] }[]> {
  const query = "select puzzles from private.parties join private.rooms on id = room_id where code = $1";
  return (await sql(backend, query, [code]))[0].puzzles;
}

export const rosterRow = (viewer: Player, name: string) =>
  viewer.page.locator(".roster li").filter({ has: viewer.text(name) });
