// Answering, as phones' keyboards and thumbs really do it.

import { expect, test } from "./support/test.ts";

test("a composed word with a suggestion's space is sent once, whole", async ({ ann, start }) => {
  const duel = await start("anagram");
  const { solution } = await ann.read(1);
  const field = ann.field("Your answer");
  await expect(field).toBeFocused();
  for (const [name, value] of Object.entries({ spellcheck: "false", autocorrect: "off", autocomplete: "off" })) {
    await expect(field).toHaveAttribute(name, value);
  }

  const keyboard = await ann.page.context().newCDPSession(ann.page);
  const word = solution.toLowerCase();
  for (const length of [1, 2, 3, 4, 3, 4, 5]) {
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", windowsVirtualKeyCode: 229 });
    await keyboard.send("Input.imeSetComposition", {
      text: word.slice(0, length),
      selectionStart: length,
      selectionEnd: length,
    });
    // The timer must redraw mid-word.
    await expect(ann.part("timer")).not.toHaveText((await ann.part("timer").textContent()) ?? "");
  }
  await keyboard.send("Input.insertText", { text: `${word} ` });
  await expect(field).toHaveValue(`${word} `);
  await expect(field).toHaveCSS("text-transform", "uppercase");
  await ann.page.keyboard.press("Enter");
  await ann.page.keyboard.press("Enter");
  await ann.sees("Answer received");
  expect(await duel.results()).toMatchObject([{ answer: solution, is_correct: true }]);
  expect(new Set(ann.link.calls.filter(({ name }) => name === "submit_duel_answer").map(({ body }) => body)).size).toBe(
    1,
  );
});

test("tiles and the keypad answer with no keyboard, and an empty submit keeps the attempt", async ({
  ann,
  bob,
  start,
}) => {
  const duel = await start("anagram", "arithmetic");
  const anagram = await ann.read(1);
  await ann.button("Submit").tap();
  await expect(ann.alert()).toHaveText("Type an answer first.");
  const freeTiles = ann.part("anagram").locator("button:not([data-used])");
  await freeTiles.first().tap();
  await ann.button("Erase").tap();
  for (const letter of anagram.solution) await freeTiles.filter({ hasText: letter }).last().tap();
  await expect(freeTiles).toHaveCount(0);
  await expect(ann.field("Your answer")).toBeFocused();
  await ann.button("Submit").tap();
  await bob.play(1);
  await duel.each((player) => player.button("Next round").click());

  const { solution } = await ann.read(2);
  await expect(ann.field("Your answer")).toHaveAttribute("inputmode", "numeric");
  for (const digit of `0${solution}`) await ann.button(digit).tap();
  await ann.button("Submit").tap();
  await bob.answer({
    kind: "arithmetic",
    prompt: "",
    solution: solution.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[Number(digit)]),
  });
  await ann.part("solution").waitFor();
  expect((await duel.results()).map((row) => row.is_correct)).toEqual([true, true, true, true]);
});

test("taps during playback don't count, and five fast ones all do", async ({ ann, start }) => {
  const duel = await start("sequence");
  await ann.page.locator("[data-lit]").waitFor();
  await expect(ann.part("timer")).toHaveText("30.0");
  await ann.part("tile-8").tap({ force: true });
  await ann.read(1);
  await expect(ann.part("tile-0")).toHaveCSS("touch-action", "manipulation");

  const boxes = await Promise.all([0, 1, 1, 4, 5, 8].map((tile) => ann.part(`tile-${tile}`).boundingBox()));
  for (const box of boxes) {
    await ann.page.touchscreen.tap((box?.x ?? 0) + 30, (box?.y ?? 0) + 30);
    await ann.page.waitForTimeout(80);
  }
  await ann.sees("Answer received");
  expect(await duel.results()).toMatchObject([{ answer: "12569" }]);
});

test("the timer redraws nothing else", async ({ ann, start }) => {
  await start("anagram");
  await ann.read(1);
  const changed = await ann.page.evaluate(async () => {
    const places = new Set<string>();
    const observer = new MutationObserver((changes) => {
      for (const { target } of changes)
        places.add(target.parentElement?.closest("[role=timer]") ? "timer" : target.nodeName);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    await new Promise((resolve) => setTimeout(resolve, 3_500));
    return [...places];
  });
  expect(changed).toEqual(["timer"]);
});
