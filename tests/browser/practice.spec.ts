// Practice, and the comforts that it shares with a duel.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { Duel } from "./support/duel.ts";
import { inspect } from "./support/inspect.ts";
import { ROOT, sql, XTASK } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

test("Practice plays offline, with no backend", async ({ arrive }) => {
  const ann = await arrive("Ann", { host: { config: null }, context: { serviceWorkers: "allow" } });
  await ann.open();
  await ann.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  ann.host.stop();
  await ann.open();
  await ann.open("?practice");
  for (const round of [1, 2, 3]) {
    await ann.play(round, round !== 2);
    await expect(ann.part("my-round")).toContainText(round === 2 ? /^You0/ : /^You[12]\d\d/);
    if (round < 3) await ann.button("Next round").click();
  }
  await expect(ann.part("outcome")).toHaveText("DONE");
  await inspect(ann, "phone-practice");
  await ann.button("Play again").click();
  await ann.read(1);
  await ann.page.goBack();
  await expect(ann.button("Create duel")).toBeVisible();
  expect(ann.link.calls).toEqual([]);
});

test("a wake lock that was refused is asked for again at the next tap", async ({ ann }) => {
  await ann.page.addInitScript(() => {
    // As in WebKit, which grants one only just after a gesture.
    const request = async () => {
      if (!(window.event instanceof MouseEvent)) throw new DOMException("No gesture", "NotAllowedError");
      sessionStorage.isAwake = true;
      return { released: false };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await ann.open("practice/");
  await ann.part("next-kind").waitFor();
  expect(await ann.page.evaluate("sessionStorage.isAwake")).toBeUndefined();
  await ann.button("Mute").click();
  await expect.poll(() => ann.page.evaluate("sessionStorage.isAwake")).toBe("true");
});

test("a game keeps the screen awake and makes sounds, until it is muted", async ({ ann }) => {
  await ann.page.addInitScript(() => {
    const log = { notes: 0, buzzes: 0, locks: 0 };
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { log });
    OscillatorNode.prototype.start = function (when) {
      log.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++log.buzzes > 0;
    const request = async () => ++log.locks && { release: () => log.locks-- };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const practise = async () => {
    await ann.open();
    await ann.page.getByRole("link", { name: "Practice" }).click();
    await ann.read(1);
    return ann.page.evaluate("log");
  };
  const loud = await practise();
  expect(Math.min(loud.notes, loud.buzzes)).toBeGreaterThan(0);
  expect(loud.locks).toBe(1);
  await ann.button("Mute").click();
  await ann.button("Leave").click();
  await expect.poll(() => ann.page.evaluate("log.locks")).toBe(0);

  expect(await practise()).toEqual({ notes: 0, buzzes: 0, locks: 1 });
  await expect(ann.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a fourth kind of puzzle plays with no SQL but its generated cards", async ({ arrive, ownStack }) => {
  await sql(ownStack, execFileSync(join(dirname(XTASK), "fourth-deck"), { encoding: "utf8" }));
  const host = { folder: join(ROOT, ".local/site-with-fourth-puzzle") };
  const [ann, bob] = [await arrive("Ann", { backend: ownStack, host }), await arrive("Bob", { backend: ownStack })];
  const duel = await (await Duel.create(ownStack, [ann, bob], ["backwards"])).start();

  await ann.sees("Backwards");
  await expect(bob.alert(), "a page from before the new kind").toHaveText(/Reload to play it/);
  await ann.field("Your answer").fill([...(await ann.part("digits").innerText())].reverse().join(""));
  await ann.button("Submit").click();
  await ann.sees("Answer received");
  await duel.leaveSeconds(0);
  await expect(bob.part("their-round")).toContainText("ROUND WON");
});
