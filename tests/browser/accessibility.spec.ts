// Every screen at every size, checked with axe and saved to .local/screenshots to be looked at.

import { Duel } from "./support/duel.ts";
import { inspect, openKeyboard, SIZES } from "./support/inspect.ts";
import { accept, createParty } from "./support/party.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

for (const [size, viewport] of sample(Object.entries(SIZES), 1)) {
  test(`every screen is usable at ${size} size`, async ({ arrive, backend, bob }) => {
    const ann = await arrive("Ann", { context: { viewport } });
    const check = (screen: string) => inspect(ann, `${size}-duel-${screen}`);
    await ann.open();
    await check("1-home");
    await ann.join("AAAA");
    await ann.alert().waitFor();
    await check("2-join");
    const duel = await Duel.create(backend, [ann, bob], ["anagram", "arithmetic", "sequence"]);
    await check("3-lobby");
    await duel.start();
    await ann.screenshot(`${size}-duel-4-countdown`);

    for (const round of [1, 2, 3]) {
      const [puzzle] = await Promise.all([ann.read(round), bob.play(round, round !== 2)]);
      await check(`5-${puzzle.kind}`);
      await expect(ann.part("timer")).toBeInViewport({ ratio: 1 });
      await expect(round === 3 ? ann.part("tile-8") : ann.button("Submit")).toBeInViewport({ ratio: 1 });
      await ann.answer(puzzle);
      if (round === 3) break;
      await bob.button("Next round").click();
      await (round === 1 ? ann.button("Next round").click() : check("6-result"));
    }
    await ann.part("outcome").waitFor();
    await check("7-final");
    await bob.button("Leave").click();
    await ann.alert().waitFor();
    await check("8-disconnected");
  });
}

for (const [size, viewport] of sample(Object.entries(SIZES), 2)) {
  test(`every screen of a party is usable at ${size} size`, ONLY_IN_FULL, async ({ arrive, bob }) => {
    const ann = await arrive("Ann", { context: { viewport } });
    const check = (screen: string) => inspect(ann, `${size}-party-${screen}`);
    await ann.open("party/");
    await check("1-create");
    await accept(bob, `party/?room=${await createParty(ann)}`);
    await ann.sees("Bob");
    await check("2-lobby");
    await ann.button("Start game").click();
    for (const round of [1, 2, 3]) {
      const puzzle = await ann.read(round);
      await check(`3-${puzzle.kind}`);
      await ann.answer(puzzle, round !== 1);
      await ann.sees("1 of 2 has answered");
      await bob.play(round, round === 1);
      await ann.part("quickest").waitFor();
      if (round === 3) await check("4-result");
    }
    await ann.sees("You won!");
    await check("5-podium");
  });
}

test("a duel can be played with the keyboard alone, and is announced", ONLY_IN_FULL, async ({ ann, bob }) => {
  const { keyboard } = ann.page;
  const announced = (text: string | RegExp) =>
    expect(ann.page.getByRole("status").filter({ hasText: text })).toHaveCount(1);
  await ann.open();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(ann.field("Your name")).toBeFocused();
  await keyboard.type("Ann\n");
  await bob.join(await ann.part("room-code").innerText());
  for (const round of [1, 2, 3]) {
    const [{ kind, solution }] = await Promise.all([ann.read(round), bob.play(round, false)]);
    await announced(`Puzzle ${round} has started.`);
    await keyboard.type(kind === "sequence" ? solution : `${solution}\n`);
    await announced(/^You scored \d{3}, and they scored 0\.$/);
    if (round === 3) break;
    await expect(ann.button("Next round")).toBeFocused();
    await ann.pause();
    await keyboard.press("Enter");
    await bob.button("Next round").click();
  }
  await expect(ann.part("outcome")).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await bob.page.locator(".beat").waitFor();
});

test("with the keyboard open at 375 × 667, timer, puzzle and Submit stay above it", async ({ ann, bob, lobby }) => {
  await ann.page.setViewportSize({ width: 375, height: 667 });
  await (await lobby("arithmetic", "anagram")).start();
  for (const [round, testId] of [
    [1, "equation"],
    [2, "anagram"],
  ] as const) {
    const puzzle = await ann.read(round);
    await openKeyboard(ann.page, 330);
    await ann.screenshot(`keyboard-${testId}`);
    for (const part of [ann.part("timer"), ann.part(testId), ann.field("Your answer"), ann.button("Submit")]) {
      expect(await part.evaluate((element) => element.getBoundingClientRect().bottom)).toBeLessThanOrEqual(330);
    }
    await expect(ann.button("7")).toBeHidden();
    await Promise.all([ann.answer(puzzle), bob.play(round)]);
    await Promise.all([ann, bob].map((player) => player.button("Next round").click()));
  }
});

test("with reduced motion nothing moves", async ({ ann, lobby }) => {
  const duel = await (await lobby("arithmetic")).start();
  await ann.read(1);
  await duel.leaveSeconds(5);
  const animations = () => ann.page.evaluate("document.getAnimations().length");
  await expect.poll(animations).toBe(1);
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations()).toBe(0);
  await expect(ann.part("timer")).toBeVisible();
});
