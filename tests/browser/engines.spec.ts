// Each game to its end in WebKit, which every iPhone runs, and in Firefox. The host is in Chromium.

import { Key } from "selenium-webdriver";
import { Duel } from "./support/duel.ts";
import { readProblems } from "./support/leet99.ts";
import { createRoom, withoutPython } from "./support/match.ts";
import { ENGINES, isInstalled, OtherBrowser } from "./support/other-browser.ts";
import { createParty, puzzlesOf } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { createRace, place } from "./support/race.ts";
import type { Backend } from "./support/stack.ts";
import { IS_FULL, ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const PIECES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FIRST = "[data-testid=standing]";

/** Runs in the page. WebDriver has no clipboard. */
function paste(editor: Element, text: string) {
  editor.dispatchEvent(
    Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } }),
  );
}

const GAMES: Record<string, (backend: Backend, ann: Player, bob: OtherBrowser) => Promise<void>> = {
  async duel(backend, ann, bob) {
    const duel = await Duel.create(backend, [ann]);
    const [{ puzzles }] = await duel.sql("select puzzles from duels where id = $1");
    await bob.accept(`?room=${duel.code}`, "Bob");
    for (const round of [1, 2, 3]) {
      await Promise.all([ann.play(round, false), bob.answer(round, puzzles[round - 1].answers[0])]);
      if (round < 3) await Promise.all([ann.button("Next round").click(), bob.press("Next round")]);
    }
    expect(await bob.textOf("[data-testid=outcome]")).toBe("WIN");
  },

  async party(backend, ann, bob) {
    const code = await createParty(ann);
    await bob.accept(`party/?room=${code}`, "Bob");
    await ann.sees("Bob");
    await ann.button("Start game").click();
    await ann.part("timer").waitFor();
    for (const [index, { answers }] of (await puzzlesOf(backend, code)).entries()) {
      await Promise.all([ann.play(index + 1, false), bob.answer(index + 1, answers[0])]);
    }
    expect(await bob.textOf(FIRST)).toContain("Bob");
  },

  async race(_, ann, bob) {
    await bob.accept(`race/?room=${await createRace(ann)}`, "Bob");
    await ann.sees("Bob");
    await ann.button("Start game").click();
    await bob.find("[data-testid=timer]");
    for (const piece of PIECES) {
      await bob.tap(`[data-piece="${piece}"]`);
      await bob.tap(`[data-testid=slot]:nth-of-type(${piece + 1})`);
    }
    await place(ann, "taps", PIECES);
    await ann.button("Race again").waitFor();
    expect(await bob.textOf(FIRST)).toContain("Bob");
  },

  async match(_, ann, bob) {
    await bob.accept(`leet99/?room=${await createRoom(withoutPython(ann))}`, "Bob");
    await ann.sees("ready", 90_000);
    await ann.button("Start match").click();
    const problem = await (await bob.find("[data-problem]")).getAttribute("data-problem");
    const source = readProblems().find(({ id }) => id === problem)?.source;
    const editor = await bob.find(".cm-content");
    await editor.sendKeys(Key.CONTROL, "a", Key.NULL);
    await bob.driver.executeScript(paste, editor, source);
    await bob.press("Submit");
    await expect.poll(() => bob.textOf("[data-testid=verdict]"), { timeout: 60_000 }).toContain("Solved");
    for (const button of ["Shop", "Give up", "Give up and watch"]) await ann.button(button).click();
    expect(await bob.textOf(FIRST)).toContain("Bob");
  },
};

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const [game, play] of Object.entries(GAMES)) {
    const details = name === "WebKit" && game === "duel" ? {} : ONLY_IN_FULL;
    test(`a guest in ${name} wins a ${game}, and downloads each WASM once`, details, async ({ ann, backend }) => {
      test.skip(!IS_FULL && !isInstalled(engine), `${engine.driver} is not installed.`);
      test.setTimeout(300_000);
      const bob = new OtherBrowser();
      try {
        await play(backend, ann, await bob.start(engine, backend));
      } finally {
        await bob.stop();
      }
      const programs = bob.downloads.filter((path) => path.endsWith(".wasm"));
      expect(programs).not.toEqual([]);
      expect(programs).toEqual([...new Set(programs)]);
    });
  }
}
