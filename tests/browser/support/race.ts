// What a player does in Puzzle Race.

import { randomUUID } from "node:crypto";
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";
import { type Backend, callAs } from "./stack.ts";

export type Hand = "touch" | "mouse" | "taps";

const SIDES: Record<string, number> = { Easy: 3, Medium: 4, Hard: 6, Expert: 8 };

export const piece = (player: Player, index: number) => player.page.locator(`[data-piece="${index}"]`);
export const slot = (player: Player, index: number) => player.part("slot").nth(index);

export async function openForm(player: Player) {
  await player.open("race/");
  await player.field("Your name").fill(player.name);
}

export function pick(player: Player, buffer: Buffer, name = "holiday-snap.jpg") {
  return player.field("Picture").setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

export async function createRace(player: Player, difficulty = "Easy", photo?: Buffer) {
  await openForm(player);
  if (photo) await pick(player, photo);
  await player.page.getByRole("radio", { name: `${SIDES[difficulty]}×${SIDES[difficulty]}` }).check();
  await player.button("Create race").click();
  return player.part("room-code").innerText();
}

export async function joinRace(player: Player, code: string) {
  await player.open(`race/?room=${code}`);
  await player.field("Your name").fill(player.name);
  await player.button("Join race").click();
  await expect(player.field("Your name")).toHaveCount(0);
}

/** A racer with no browser. Returns how to make them place pieces in the room's first race. */
export async function joinUnseen(backend: Backend, name: string, code: string) {
  const token = randomUUID();
  const room = (await callAs(backend, "join_room", { token, name, code, game: "race" })).snapshot.id;
  let made = 0;
  return async (...pieces: number[]) => {
    const moves = pieces.map((index) => `${index}:${index}`).join();
    const reply = await callAs(backend, "move_race_pieces", {
      room,
      token,
      since: 0,
      race: 1,
      first_move: made + 1,
      moves,
    });
    expect(reply.refused).toBeNull();
    made += pieces.length;
  };
}

/** Swipes leftwards, and lets go after `rest` ms. Each event is stamped, so a busy machine can't slow it. */
export async function swipe({ page }: Player, from: { x: number; y: number }, distance: number, rest = 8) {
  const [session, start] = [await page.context().newCDPSession(page), Date.now()];
  const send = (type: "touchStart" | "touchMove" | "touchEnd", after: number, ...xs: number[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((x) => ({ x, y: from.y })),
      timestamp: (start + after) / 1000,
    });
  await send("touchStart", 0, from.x);
  for (let step = 1; step <= 5; step++) await send("touchMove", 16 * step, from.x - (distance * step) / 5);
  await send("touchEnd", 80 + rest);
}

export async function centre(element: Locator) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await element.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch input, through the browser's own gesture handling. */
export async function fingers({ page }: Player) {
  const session = await page.context().newCDPSession(page);
  return (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...points: { x: number; y: number }[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

export async function move(player: Player, hand: Hand, source: Locator, target: Locator) {
  if (hand === "taps") {
    await source.tap();
    return target.tap();
  }
  const [from, to, { mouse }] = [await centre(source), await centre(target), player.page];
  if (hand === "mouse") {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    return mouse.up();
  }
  const touch = await fingers(player);
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}

export async function place(player: Player, hand: Hand, pieces: number[]) {
  for (const index of pieces) {
    await move(player, hand, piece(player, index), slot(player, index));
    await expect(piece(player, index)).toHaveCount(0);
  }
}
