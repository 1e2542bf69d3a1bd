// Leet 99's shortcuts on other keyboards, and its editor on a phone.

import { inspect, openKeyboard } from "./support/inspect.ts";
import { attempt, DESKTOP, openProblem, write } from "./support/leet99.ts";
import { showTab } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const PROBLEM = "exact_fraction";
const WRONG = `def ${PROBLEM}(*arguments):\n    return "no"`;

/** Playwright's own keyboard is a US one. Returns whether the key was left to type. */
const press = (player: Player, key: KeyboardEventInit) =>
  player
    .field("Your code")
    .evaluate(
      (editor, init) =>
        editor.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
      key,
    );

/** The labels of the buttons pressed from now on. */
async function watchPresses({ page }: Player) {
  await page.evaluate("pressed = []; addEventListener('click', ({ target }) => pressed.push(target.firstChild.data))");
  return () => page.evaluate<string[]>("pressed");
}

test("a shortcut follows the layout's letter, and on a Mac leaves Option to type", ONLY_IN_FULL, async ({ arrive }) => {
  const ann = await arrive("Ann", DESKTOP);
  await openProblem(ann, PROBLEM);
  const pressed = await watchPresses(ann);
  await press(ann, { key: "r", code: "KeyS", altKey: true });
  expect(await pressed(), "Colemak's Alt+R").toEqual(["Run"]);

  await ann.page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await ann.page.reload();
  await ann.sees("Python ready", 90_000);
  const pressedOnMac = await watchPresses(ann);
  expect(await press(ann, { key: "Dead", code: "KeyN", altKey: true })).toBe(true);
  expect(await press(ann, { key: "ß", code: "KeyS", altKey: true })).toBe(true);
  await expect(ann.button("Run").locator("kbd")).toHaveText("⌃⇧R");
  await ann.page.keyboard.press("Control+Shift+R");
  expect(await pressedOnMac()).toEqual(["Run"]);
});

test("on a phone the row of keys types as a keyboard does, and code and results fit above the keyboard", async ({
  arrive,
}) => {
  const ann = await arrive("Ann", { context: { viewport: { width: 360, height: 640 } } });
  await openProblem(ann, PROBLEM);
  await showTab(ann, "Code");
  const lines = () => ann.page.locator(".cm-line").allTextContents();
  await write(ann, "f");
  await ann.page.keyboard.type("(");
  for (const key of ["[", '"', '"', "]", ")", "indent", "indent", "dedent"]) await ann.button(key).tap();
  expect(await lines()).toEqual(['    f([""])']);
  await write(ann, "if x:\n    y\n    else");
  await ann.button(":").tap();
  expect((await lines())[2]).toBe("else:");

  await openKeyboard(ann.page, 340);
  await attempt(ann, "Run", WRONG);
  const [failure, output] = [ann.page.locator(".failing").first(), ann.page.locator(".output")];
  await expect(failure).toBeInViewport({ ratio: 1 });
  await ann.screenshot("keyboard-verdict");
  await output.tap();
  await expect(failure).not.toBeInViewport();
  await expect(ann.field("Your code")).toBeFocused();
  await ann.screenshot("keyboard-code");
  await output.tap();
  await expect(failure).toBeInViewport({ ratio: 1 });
  await ann.page.keyboard.type(" ");
  await expect(failure).not.toBeInViewport();

  const editorLines = async () => ((await ann.part("editor").boundingBox())?.height ?? 0) / 25;
  for (const size of [
    { width: 640, height: 360 },
    { width: 932, height: 430 },
  ]) {
    await ann.page.setViewportSize(size);
    await openKeyboard(ann.page, size.height);
    await expect.poll(editorLines).toBeGreaterThan(11);
    await inspect(ann, `landscape-${size.width}-warm-up`);
    await openKeyboard(ann.page, 180);
    await expect.poll(editorLines).toBeLessThan(7);
    expect(await editorLines()).toBeGreaterThan(5);
    await ann.screenshot(`landscape-${size.width}-keyboard`);
  }
});
