// Each game from its invitation to its result, for tests that are about what it runs on.

import { expect } from "@playwright/test";
import { Duel } from "./duel.ts";
import { createRoom, enter, openProblemOf, solveUnseen, standingsOf, withoutPython } from "./match.ts";
import { accept, createParty, playRounds } from "./party.ts";
import type { Player } from "./player.ts";
import { createRace, joinRace, place } from "./race.ts";
import type { Backend } from "./stack.ts";

export async function playDuel(backend: Backend, host: Player, guest: Player) {
  const duel = await (await Duel.create(backend, [host, guest])).start();
  await duel.playRounds([1, 2, 3], [true, false]);
  await expect(host.part("outcome")).toHaveText("WIN");
  await expect(guest.part("outcome")).toHaveText("LOSS");
}

export async function playParty(_: Backend, host: Player, guest: Player) {
  await accept(guest, `party/?room=${await createParty(host)}`);
  await host.sees(guest.name);
  await host.button("Start game").click();
  await playRounds([host, guest]);
  for (const player of [host, guest]) await expect(player.part("standing")).toContainText([host.name, guest.name]);
}

export async function playRace(_: Backend, host: Player, guest: Player) {
  await joinRace(guest, await createRace(host));
  await host.sees(guest.name);
  await host.button("Start game").click();
  for (const player of [host, guest]) await place(player, "taps", [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(host.button("Race again")).toBeVisible();
  for (const player of [host, guest]) {
    await expect(player.part("standing")).toContainText([host.name, guest.name]);
  }
}

export async function playMatch(backend: Backend, host: Player, guest: Player) {
  await enter(withoutPython(guest), "Join room", await createRoom(withoutPython(host)));
  await host.sees(guest.name);
  await host.button("Start match").click();
  await Promise.all([host, guest].map(openProblemOf));
  await solveUnseen(host, backend);
  for (const button of ["Shop", "Give up", "Give up and watch"]) await guest.button(button).click();
  for (const player of [host, guest]) await expect(player.part("standing")).toContainText([host.name, guest.name]);
  expect(await standingsOf(guest)).toEqual(await standingsOf(host));
}

export const WHOLE_GAMES = { duel: playDuel, party: playParty, race: playRace, match: playMatch };
