// Finding and placing pieces, the race around them, and the finish.

import type { Locator } from "@playwright/test";
import { inspect, SIZES } from "./support/inspect.ts";
import type { Player } from "./support/player.ts";
import { centre, createRace, fingers, joinRace, joinUnseen, move, piece, place, slot, swipe } from "./support/race.ts";
import { expect, test } from "./support/test.ts";

const SHORT_PHONE = { width: 390, height: 664 };
const BIG_SCREEN = { width: 1920, height: 1080 };

const boxOf = async (element: Locator) => (await element.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

/** The tops of the pieces that the tray shows whole. */
const shownPieces = ({ page }: Player) =>
  page.locator(".tray").evaluate((tray) => {
    const area = tray.getBoundingClientRect();
    const boxes = [...tray.querySelectorAll("button")].map((button) => button.getBoundingClientRect());
    const isInside = (box: DOMRect) =>
      box.left >= area.left &&
      box.right <= area.right &&
      box.top >= area.top &&
      box.bottom <= Math.min(area.bottom, innerHeight);
    return boxes.filter(isInside).map(({ top }) => top);
  });

test("the tray has two rows and glides on a phone, shows all on a desktop, and can keep to edges", async ({
  ann,
  bob,
}) => {
  await ann.page.setViewportSize(SHORT_PHONE);
  await joinRace(bob, await createRace(ann, "Expert"));
  await ann.field("Faint picture under every board").check();
  await bob.sees("The picture will show faintly under every board.");
  await ann.button("Start game").click();
  await expect(bob.page.locator(".board .guide")).toBeVisible();
  await expect(ann.part("tray-piece")).toHaveCount(64);

  const tray = ann.page.locator(".tray");
  await swipe(ann, { x: 330, y: (await centre(ann.part("tray-piece").first())).y }, 100);
  await expect.poll(() => tray.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(300);
  await expect(tray.locator("[aria-pressed=true]")).toHaveCount(0);

  await ann.button("Pin picture").click();
  await expect(ann.button("Enlarge picture")).toBeInViewport({ ratio: 1 });
  for (const viewport of [{ width: 360, height: 640 }, SHORT_PHONE]) {
    await ann.page.setViewportSize(viewport);
    await inspect(ann, `race-pinned-${viewport.width}`);
    expect(new Set(await shownPieces(ann)).size).toBe(2);
  }
  await ann.page.setViewportSize({ width: 360, height: 330 });
  await ann.screenshot("race-half-screen");
  const [board, edges] = [await boxOf(ann.page.locator(".board-area")), await boxOf(ann.button("Edges"))];
  expect(board.y + board.height, "on half a screen the buttons are below the board").toBeLessThanOrEqual(edges.y);
  for (const viewport of [{ width: 1280, height: 720 }, BIG_SCREEN, SIZES.desktop]) {
    await ann.page.setViewportSize(viewport);
    await ann.screenshot(`race-pinned-${viewport.width}`);
    expect(await shownPieces(ann)).toHaveLength(64);
  }

  await ann.button("Edges").click();
  await expect(ann.part("tray-piece")).toHaveCount(28);
  await expect(piece(ann, 9)).toHaveCount(0);
  await ann.button("Edges").click();
  await expect(ann.part("tray-piece")).toHaveCount(64);
});

test("the board zooms and pans without losing a piece, and a piece rides above the finger", async ({ ann }) => {
  await ann.page.addInitScript(() => {
    const buzzes: unknown[] = [];
    Object.assign(window, { buzzes });
    navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
  });
  await createRace(ann, "Expert");
  await ann.button("Start game").click();
  await move(ann, "taps", piece(ann, 0), slot(ann, 27));
  await expect(ann.page.locator(".guide")).toHaveCount(0);
  const [touch, board] = [await fingers(ann), ann.page.locator(".board")];
  const [whole, { x, y }] = [await boxOf(board), await centre(slot(ann, 27))];
  const scale = async () => Math.round((10 * (await boxOf(board)).width) / whole.width) / 10;

  // The first finger lands on the loose piece, and moves before the second lands.
  await touch("touchStart", { x: x - 10, y });
  await touch("touchMove", { x: x + 10, y });
  await touch("touchStart", { x: x + 10, y }, { x: x + 70, y });
  await touch("touchMove", { x: x - 20, y }, { x: x + 100, y });
  await expect.poll(scale).toBe(2);
  const pinched = await boxOf(board);
  await touch("touchMove", { x: x - 20, y: y - 60 }, { x: x + 100, y: y - 60 });
  await expect.poll(async () => Math.round(pinched.y - (await boxOf(board)).y)).toBe(60);
  await touch("touchEnd");
  await expect(slot(ann, 27)).toHaveAccessibleName(/wrong piece/);
  await ann.sees("move");
  expect(await ann.page.evaluate("[scrollX, scrollY, visualViewport.scale]")).toEqual([0, 0, 1]);
  await inspect(ann, "phone-race-zoomed");

  // The zoomed board reaches under the tray, but a drop there is a drop in the tray.
  await move(ann, "mouse", slot(ann, 27), ann.page.locator(".tray"));
  await expect(piece(ann, 0)).toHaveCount(1);
  await ann.page.evaluate("buzzes.length = 0");
  await place(ann, "touch", [36]);
  await ann.button("Mute").click();
  await place(ann, "taps", [63]);
  await ann.button("Zoom out").click();
  await expect.poll(() => boxOf(board)).toEqual(whole);

  const target = await centre(slot(ann, 20));
  await touch("touchStart", await centre(piece(ann, 20)));
  await touch("touchMove", { x: target.x, y: target.y + 56 });
  await expect(ann.page.locator("#hand path")).toBeVisible();
  const held = await boxOf(ann.page.locator("#hand path"));
  expect(held.y + held.height).toBeLessThan(target.y + 56 - 8);
  await ann.screenshot("phone-race-carrying");
  await touch("touchEnd");
  await expect(slot(ann, 20)).toHaveAccessibleName(/done/);
  expect(await ann.page.evaluate("buzzes"), "one snap, then muted ones").toEqual([15]);

  await ann.page.mouse.move(target.x, target.y);
  await ann.page.mouse.wheel(0, -400);
  await expect.poll(scale).toBe(2);
  const zoomed = await boxOf(slot(ann, 20));
  expect(Math.hypot(zoomed.x + zoomed.width / 2 - target.x, zoomed.y + zoomed.height / 2 - target.y)).toBeLessThan(3);
});

test("a racer knows their place, a watcher sees boards fill, and the finish has a card", async ({
  arrive,
  backend,
}) => {
  const ann = await arrive("Ann", {
    context: { viewport: { width: 360, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] },
  });
  const screen = await arrive("Screen", { context: { viewport: BIG_SCREEN } });
  const code = await createRace(ann);
  const [bob, cy] = [await joinUnseen(backend, "Bob", code), await joinUnseen(backend, "Cy", code)];
  await ann.button("Start game").click();
  await place(ann, "taps", [0]);
  await screen.open(`race/?room=${code}`);
  await screen.button("Big screen").click();
  await expect(ann.page.locator(".position")).toHaveText("1st1 piece ahead");
  await bob(4, 5, 8);
  await ann.sees("Bob passed you");
  await ann.screenshot("small-race-passed");
  await expect(ann.part("my-place")).toHaveText("2nd");
  await expect(ann.part("gap")).toHaveText("2 pieces behind");
  await expect(screen.part("leader-board")).toHaveText(["1Bob33%", "2Ann11%", "3Cy0%"]);
  await expect(screen.part("leader-board").first().locator("g path")).toHaveCount(3);
  await inspect(screen, "big-race-watching");
  expect(ann.link.calls.map(({ name }) => name)).not.toContain("watch_race");

  // The middle piece comes back by itself once the edges are in.
  await ann.button("Edges").click();
  await expect(piece(ann, 4)).toHaveCount(0);
  await place(ann, "touch", [1, 2, 3, 5, 6, 7, 8]);
  const fading = ann.page.locator(".board .seamless").waitFor();
  await move(ann, "touch", piece(ann, 4), slot(ann, 4));
  await fading;
  await expect(ann.part("winner")).toContainText(/Ann wins.*1st0:\d\d\.\d\d9 moves/);
  const time = await ann.part("standing").first().locator("b").last().innerText();
  await expect(ann.part("timer")).toHaveText(time);
  await cy(2);
  await expect(ann.part("leader-board")).toHaveText(["2Bob33%", "3Cy11%"]);
  await inspect(ann, "small-race-finished");
  await inspect(screen, "big-race-first-finish");
  expect([ann, screen].flatMap(({ link }) => link.broadcasts).join()).not.toContain("board");

  await bob(0, 1, 2, 3, 6, 7);
  await ann.button("End race").click();
  await ann.button("End now").click();
  await expect(screen.page.locator(".podium > div")).toHaveText([/^Ann1st/, /^Bob2nd.*9 moves$/, "Cy3rd11%1 move"]);
  await expect(ann.part("leader-board")).toHaveCount(0);
  await expect(ann.part("timer")).toHaveText(time);
  await inspect(screen, "big-race-podium");
  await inspect(ann, "small-race-podium");
  await ann.button("Share result").click();
  await ann.sees("Copied. Paste it in your chat.");
  const shared = await ann.page.evaluate<string>("navigator.clipboard.readText()");
  expect(shared).toContain(`Puzzle Race, 9 pieces: 1st Ann, ${time} in 9 moves. 2nd Bob`);
  expect(shared).toMatch(/3rd Cy, 11% in 1 move\. http.*\/race\/$/);
});

test("the background drifts, unless motion is reduced", async ({ ann }) => {
  const isDrifting = () =>
    ann.page.evaluate(() => document.getAnimations().some((each) => (each as CSSAnimation).animationName === "drift"));
  await createRace(ann);
  expect(await isDrifting()).toBe(true);
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(isDrifting).toBe(false);
});
