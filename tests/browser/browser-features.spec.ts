// What browsers and their extensions do to a page: translation, forced colours, dark themes and zoom.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { Duel } from "./support/duel.ts";
import { inspect, readQrCode } from "./support/inspect.ts";
import { createRoom, openProblemOf, showTab, withoutPython } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { createRace, openForm, piece } from "./support/race.ts";
import { ROOT } from "./support/stack.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";
import { WHOLE_GAMES } from "./support/whole-games.ts";

/** As Chrome's translator does, it swaps each text node that it may translate for a <font>. */
function translateEverything() {
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector("#main") ?? document, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(
      ({ parentElement }) => parentElement?.translate && !parentElement.matches("font"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  if (top === self) addEventListener("DOMContentLoaded", () => setInterval(translate, 50));
}

for (const [game, play] of sample(Object.entries(WHOLE_GAMES), 0)) {
  test(`a ${game} plays to its end in a translated page`, ONLY_IN_FULL, async ({ ann, bob, backend }) => {
    await ann.page.addInitScript(translateEverything);
    await ann.open();
    await expect(ann.page.locator(".tagline font")).toBeVisible();
    await play(backend, ann, bob);
    await expect(ann.page.locator("bdi font, [data-testid] font")).toHaveCount(0);
  });
}

test("with forced colours, each state still looks different", ONLY_IN_FULL, async ({ arrive, bob, backend }) => {
  const ann = await arrive("Ann", { context: { forcedColors: "active", reducedMotion: "reduce" } });
  const expectToChangeLook = async (element: Locator, change: (element: HTMLElement) => unknown) => {
    const before = await element.screenshot();
    await element.evaluate(change);
    expect((await element.screenshot()).equals(before), `${element}`).toBe(false);
  };
  await (await Duel.create(backend, [ann, bob], ["sequence"])).start();
  await ann.read(1);
  await expectToChangeLook(ann.part("tile-0"), (tile) => tile.setAttribute("data-lit", "true"));
  await expectToChangeLook(ann.page.locator(".dots i").first(), (dot) => dot.classList.add("filled"));
  await ann.screenshot("forced-sequence");
  await Promise.all([ann.answer({ kind: "sequence", prompt: "", solution: "12345" }), bob.play(1)]);
  await expectToChangeLook(ann.part("their-round").locator(".mark"), (mark) =>
    mark.parentElement?.classList.add("wrong"),
  );
  await ann.screenshot("forced-result");

  await openForm(ann);
  await expectToChangeLook(ann.page.locator(".difficulties"), (sizes) => sizes.querySelector("input")?.click());
  for (const button of ["Create race", "Start game"]) await ann.button(button).click();
  await expectToChangeLook(piece(ann, 0), (selected) => selected.click());
  await ann.screenshot("forced-race");

  await createRoom(withoutPython(ann));
  for (const button of ["Fill with bots", "Start match"]) await ann.button(button).click();
  await expectToChangeLook(ann.button("Battle"), (tab) => tab.click());
  await expectToChangeLook(ann.part("minimap-tile").last(), (tile) => tile.style.setProperty("--fill", "100%"));
  await ann.screenshot("forced-match");
});

test("the QR code still scans under Dark Reader", async ({ ann }) => {
  const link = `${ann.host.url}?room=${await ann.create()}`;
  await ann.page.evaluate(readFileSync(join(ROOT, "node_modules/darkreader/darkreader.js"), "utf8"));
  await ann.page.evaluate("DarkReader.enable({})");
  expect(await readQrCode(ann)).toBe(link);
});

for (const zoom of sample([1.5, 2], 1)) {
  test(`no screen scrolls sideways at ${zoom * 100}% zoom`, ONLY_IN_FULL, async ({ arrive, bob, backend }) => {
    const viewport = { width: Math.round(390 / zoom), height: Math.round(664 / zoom) };
    const ann = withoutPython(await arrive("Ann", { context: { viewport } }));
    const check = async (screen: string, controls = "button") => {
      await ann.screenshot(`zoom-${zoom}-${screen}`);
      const outside = await ann.page.locator(`#main :is(${controls}, [role=timer]):visible`).evaluateAll((parts) =>
        parts
          .filter((part) => !part.closest(".tray, .keys"))
          .filter(
            (part) => part.getBoundingClientRect().left < 0 || part.getBoundingClientRect().right > innerWidth + 1,
          )
          .map((part) => part.outerHTML),
      );
      const width = await ann.page.evaluate("document.documentElement.scrollWidth");
      expect.soft([width, outside], screen).toEqual([viewport.width, []]);
    };
    for (const path of ["", "?join", "race/", "leet99/"]) {
      await ann.open(path);
      await check(`entry-${path.replace(/\W/, "")}`, "button, a, input");
    }
    const duel = await Duel.create(backend, [ann, bob]);
    await check("lobby");
    await duel.start();
    for (const round of [1, 2, 3]) {
      const [puzzle] = await Promise.all([ann.read(round), bob.play(round)]);
      await check(puzzle.kind);
      await ann.answer(puzzle);
      await ann.part(round < 3 ? "solution" : "outcome").waitFor();
      await check(`result-${round}`);
      if (round < 3) await duel.each((player) => player.button("Next round").click());
    }
    await createRace(ann);
    await check("race-lobby");
    await ann.button("Start game").click();
    await piece(ann, 0).waitFor();
    await check("race");
    await createRoom(ann);
    await check("leet99-lobby");
    for (const button of ["Add bot", "Start match"]) await ann.button(button).click();
    await openProblemOf(ann);
    await showTab(ann, "Code");
    await check("match");
  });
}

/** Each notice and error, against every clock, heading and control. */
async function expectNothingCovered(player: Player, screen: string) {
  await player.alert().first().waitFor();
  await inspect(player, `small-notice-${screen}`);
  const covered = await player.page.evaluate(() => {
    const banners = [...document.querySelectorAll("#main :is(.notice, .error)")];
    const overlaps = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [...document.querySelectorAll("#main :is([role=timer], h1, h2, button, input)")]
      .filter((part) =>
        banners.some(
          (banner) => !banner.contains(part) && overlaps(banner.getBoundingClientRect(), part.getBoundingClientRect()),
        ),
      )
      .map((part) => part.outerHTML);
  });
  expect.soft(covered, screen).toEqual([]);
}

test(
  "no banner covers a clock, a heading or a control, and a long answer fits its card",
  ONLY_IN_FULL,
  async ({ arrive, bob, backend }) => {
    const ann = withoutPython(await arrive("Ann", { context: { viewport: { width: 360, height: 640 } } }));
    const offline = async (screen: string) => {
      ann.link.goDown();
      await ann.sees("Connection lost. Reconnecting…");
      await expectNothingCovered(ann, screen);
      ann.link.isDown = false;
      await expect(ann.text("Connection lost. Reconnecting…")).toHaveCount(0);
    };
    const duel = await Duel.create(backend, [ann, bob]);
    await offline("lobby");
    await duel.start();
    await bob.play(1);
    await ann.button("Submit").click();
    await offline("round");
    await ann.field("Your answer").fill("W".repeat(64));
    await bob.button("Leave").click();
    await bob.button("Leave game").click();
    await ann.button("Submit").click();
    await ann.part("solution").waitFor();
    expect(await ann.part("my-round").evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
    await expectNothingCovered(ann, "result");

    await createRace(ann);
    await offline("race-lobby");
    await ann.button("Start game").click();
    await piece(ann, 0).waitFor();
    await offline("race");
    await createRoom(ann);
    await offline("leet99-lobby");
    for (const button of ["Add bot", "Start match"]) await ann.button(button).click();
    await openProblemOf(ann);
    await offline("match");
  },
);
