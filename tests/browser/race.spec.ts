// Puzzle Race as a group plays it.

import { inspect, SIZES } from "./support/inspect.ts";
import { removePlayer } from "./support/party.ts";
import { draw } from "./support/pictures.ts";
import { centre, createRace, fingers, joinRace, move, openForm, piece, place, slot, swipe } from "./support/race.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const ALL = [0, 1, 2, 3, 4, 5, 6, 7, 8];

test("three players race a photo by touch, mouse and taps, then race again", async ({ arrive, ann, bob }) => {
  const cy = await arrive("Cy");
  const code = await createRace(ann, "Easy", await draw(ann.page, "photo", 1200, 900));
  expect(code).toMatch(/^[^01AEIOUY]{6}$/);
  await Promise.all([bob, cy].map((player) => joinRace(player, code)));
  await expect(bob.part("preview")).toHaveJSProperty("naturalWidth", 960);
  await expect(bob.button("Start game")).toHaveCount(0);
  await ann.sees("Cy");
  await ann.button("Start game").click();
  await cy.page.locator(".beat").waitFor();
  const tray = async ({ page }: typeof ann) => {
    await expect(page.getByTestId("tray-piece")).toHaveCount(9);
    return page.locator(".tray path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  };
  const [first, ...others] = await Promise.all([ann, bob, cy].map(tray));
  expect(others).toEqual([first, first]);

  // Bob makes a mess first: a displaced piece, a swap, a drop that changes nothing, and a put-back.
  await move(bob, "mouse", piece(bob, 0), slot(bob, 1));
  await move(bob, "mouse", piece(bob, 2), slot(bob, 1));
  await move(bob, "mouse", piece(bob, 0), slot(bob, 3));
  await move(bob, "mouse", slot(bob, 3), slot(bob, 1));
  await move(bob, "mouse", piece(bob, 5), bob.part("timer"));
  await move(bob, "mouse", slot(bob, 3), bob.page.getByRole("group", { name: "Tray" }));
  await move(bob, "mouse", slot(bob, 1), slot(bob, 0));

  await place(ann, "touch", [0, 1, 2, 3]);
  await expect(ann.part("progress")).toHaveText("44%");
  await expect(cy.page.getByRole("listitem").filter({ hasText: "Ann" })).toHaveText("Ann44%");
  await ann.page.reload();
  await expect(ann.part("progress")).toHaveText("44%");

  cy.link.goDown();
  await place(cy, "taps", ALL);
  await place(bob, "mouse", ALL.slice(1));
  await bob.sees("You won!");
  await expect(bob.page.locator(".confetti")).toBeAttached();
  await place(ann, "touch", ALL.slice(4));
  await expect(bob.part("standing").nth(1)).toHaveText(/^2Ann9 moves\d:/);
  await cy.page.reload();
  cy.link.isDown = false;
  for (const player of [ann, bob, cy]) {
    await expect(player.part("standing")).toHaveText([/^1Bob14 moves\d:/, /^2Ann9 moves\d:/, /^3Cy9 moves\d:/]);
  }

  await ann.button("Race again").click();
  await ann.button("Change puzzle").click();
  await ann.page.getByRole("radio", { name: "reef" }).check();
  await ann.page.getByRole("radio", { name: "Medium" }).check();
  await ann.button("Save").click();
  await expect(cy.part("preview")).toHaveAttribute("src", /reef/);
  await ann.button("Start game").click();
  await expect(cy.part("tray-piece")).toHaveCount(16);
  await expect(cy.part("progress")).toHaveText("0%");
});

test("a latecomer watches, a removed player is out, and the host can end the race", async ({ arrive, ann, bob }) => {
  const code = await createRace(ann);
  await joinRace(bob, code);
  await removePlayer(ann, "Bob");
  await expect(bob.alert()).toHaveText(/its host removed you/);
  await expect(ann.part("room-code")).not.toHaveText(code);
  const newCode = await ann.part("room-code").innerText();
  await ann.button("Start game").click();

  // Cy has the race's code in a link to the duel's page.
  const cy = await arrive("Cy");
  await cy.open(`?room=${newCode}`);
  await cy.button("Join race").waitFor();
  await cy.isLive();
  await cy.field("Your name").fill(cy.name);
  await cy.button("Join race").click();
  await cy.sees("You'll play in the next race.");
  await expect(ann.part("tray-piece").first()).toBeFocused();
  const home = Number(await ann.part("tray-piece").first().getAttribute("data-piece"));
  const arrows = [...Array(home % 3).fill("ArrowRight"), ...Array(Math.floor(home / 3)).fill("ArrowDown")];
  for (const key of ["Enter", ...arrows, "Enter"]) await ann.page.keyboard.press(key);
  await expect(ann.part("tray-piece").first()).toBeFocused();
  await expect(cy.part("standing")).toHaveText([/Ann.*11%/]);

  await ann.button("End race").click();
  await ann.button("End now").click();
  await cy.sees("Race over");
  await ann.button("Leave").click();
  await cy.button("Race again").click();
  await expect(cy.button("Start game")).toBeVisible();
});

test("a drag never scrolls the page or loses its piece", async ({ ann }) => {
  await createRace(ann, "Expert");
  await ann.button("Start game").click();
  await expect(ann.part("tray-piece")).toHaveCount(64);
  const [touch, hand] = [await fingers(ann), ann.page.locator("#hand svg")];
  const first = ann.part("tray-piece").first();
  const from = await centre(first);

  await touch("touchStart", from);
  for (const y of [400, 10, 835, 300]) await touch("touchMove", { x: 200, y });
  await touch("touchStart", { x: 200, y: 300 }, await centre(ann.part("tray-piece").nth(4)));
  await expect(hand).toHaveCount(1);
  await touch("touchCancel");
  await expect(hand).toHaveCount(0);
  await expect(ann.part("tray-piece")).toHaveCount(64);
  expect(await ann.page.evaluate("[scrollX, scrollY, visualViewport.scale]")).toEqual([0, 0, 1]);

  await swipe(ann, { ...from, x: 330 }, 270, 200);
  await expect(ann.page.locator(".tray"), "a sideways swipe scrolls the tray").toHaveJSProperty("scrollLeft", 270);

  const home = Number(await first.getAttribute("data-piece"));
  await touch("touchStart", await centre(first));
  await touch("touchMove", { x: 200, y: 200 });
  await ann.page.setViewportSize(SIZES.landscape);
  await touch("touchMove", await centre(slot(ann, home)));
  await touch("touchEnd");
  await expect(ann.part("progress")).toHaveText("1%");
});

test("a desktop's tray shows every piece of a small puzzle", async ({ ann }) => {
  await ann.page.setViewportSize(SIZES.desktop);
  await createRace(ann);
  await ann.button("Start game").click();
  for (const index of ALL) await expect(piece(ann, index)).toBeInViewport({ ratio: 1 });
  await ann.screenshot("desktop-race-easy");
});

test("every screen of a race is usable at every size", ONLY_IN_FULL, async ({ ann, bob }) => {
  const check = async (screen: string) => {
    for (const [size, viewport] of sample(Object.entries(SIZES).reverse(), 1, 3)) {
      await ann.page.setViewportSize(viewport);
      await inspect(ann, `${size}-race-${screen}`);
    }
  };
  await openForm(ann);
  await check("1-create");
  await joinRace(bob, await createRace(ann, "Expert"));
  await check("2-lobby");
  await ann.button("Start game").click();
  await ann.page.locator(".beat").waitFor();
  await ann.screenshot("phone-race-3-countdown");
  await place(ann, "taps", [0, 1, 2, 8, 9, 10, 11, 16, 17, 18, 19, 26, 27, 28]);
  await move(ann, "taps", piece(ann, 40), slot(ann, 45));
  await ann.part("tray-piece").nth(3).tap();
  await check("4-board");
  await ann.button("End race").click();
  await ann.button("End now").click();
  await ann.sees("Race over");
  await check("5-results");
});
