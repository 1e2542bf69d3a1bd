// One person against bots, from the entry page to the knockout and what follows it.

import { inspect } from "./support/inspect.ts";
import { attempt, readProblems, write } from "./support/leet99.ts";
import { movableClock, openProblemOf, secondsLeft, seedMatches, showTab, solve } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { sql } from "./support/stack.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const DEVICES = {
  laptop: { viewport: { width: 1280, height: 720 }, hasTouch: false },
  "small-phone": { viewport: { width: 360, height: 640 }, hasTouch: true },
};

/** Runs in the page: counts the notes played, and measures how far each shot starts and ends from its tiles. */
function watchEffects() {
  const seen = { notes: 0, misses: [] as number[] };
  Object.assign(window, { seen });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    seen.notes++;
    start.call(this, when);
  };
  addEventListener("animationstart", ({ target, pseudoElement }) => {
    const shot = target as HTMLElement;
    if (shot.dataset.testid !== "shot" || pseudoElement !== "::before") return;
    const [flight] = shot.getAnimations({ subtree: true });
    if (!flight) return;
    const { delay = 0, duration } = flight.effect?.getTiming() ?? {};
    const now = flight.currentTime;
    for (const [end, progress] of [
      ["--from", 0],
      ["--to", 0.8],
    ] as const) {
      flight.currentTime = delay + Number(duration) * progress;
      const { e, f } = new DOMMatrix(getComputedStyle(shot, "::before").transform);
      const origin = shot.getBoundingClientRect();
      const tile = document.querySelectorAll(".tile")[Number(shot.style.getPropertyValue(end))].getBoundingClientRect();
      seen.misses.push(Math.hypot(origin.x + e - tile.x, origin.y + f - tile.y));
    }
    flight.currentTime = now;
  });
}

const clippedLabels = ({ page }: Player) =>
  page
    .locator(".actions > *, .tabs > *, .match header, .gauge, .stack h3")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML));

async function buy(player: Player, item: string) {
  await player.button("Shop").click();
  await player.page.getByRole("button", { name: new RegExp(`^${item}.*free`) }).click();
}

for (const [device, context] of sample(Object.entries(DEVICES), 1)) {
  test(
    `on a ${device}, a match against bots is fought, lost, reviewed and played again`,
    ONLY_IN_FULL,
    async ({ arrive, ownStack: backend }) => {
      test.setTimeout(300_000);
      const ann = await arrive("Ann", { context, backend });
      const { page } = ann;
      const skipSeconds = movableClock(backend, [ann]);
      await seedMatches(backend, 1);
      await page.addInitScript(watchEffects);
      await ann.open("leet99/");
      await ann.field("Your name").fill("Ann");
      await expect(ann.field("Mixed")).toBeChecked();
      await expect(ann.button("Play against bots")).toBeInViewport({ ratio: 1 });
      await inspect(ann, `${device}-leet99-home`);
      await ann.button("Play against bots").click();
      await expect(page.locator(".problem .tag")).toHaveText("easy", { timeout: 90_000 });
      const [{ settings }] = await sql(backend, "select setup -> 'settings' as settings from private.leet99_rooms");
      expect(settings).toMatchObject({ pace: "steady", bot_level: "mixed", bots: 98 });

      const skipped = await openProblemOf(ann);
      await buy(ann, "Hint");
      await expect(page.locator(".clue")).toBeVisible();
      await showTab(ann, "Code");
      await write(ann, "# my first try");
      await buy(ann, "Skip Problem");
      await expect(page.locator(`[data-problem="${skipped}"]`)).toHaveCount(0);
      await solve(ann);
      await showTab(ann, "Code");
      await write(ann, "# unfinished");
      await expect(ann.part("verdict"), "the last problem's verdict").toHaveCount(0);

      // She types no more, and her stack fills.
      const editor = await ann.part("editor").boundingBox();
      const skipUntil = async (isThere: () => Promise<boolean>) => {
        while (!(await isThere())) {
          const before = await secondsLeft(ann);
          await skipSeconds(15);
          await expect.poll(async () => (await isThere()) || (await secondsLeft(ann)) <= before - 15).toBe(true);
        }
      };
      const notes = await page.evaluate<number>("seen.notes");
      await skipUntil(() => page.locator(".alarm").isVisible());
      await expect(ann.part("stack-warning")).toHaveText(/Stack: [12] free/);
      await expect(ann.field("Your code")).toBeFocused();
      expect(await ann.part("editor").boundingBox()).toEqual(editor);
      expect(await page.evaluate<number>("seen.notes")).toBeGreaterThan(notes);
      for (const gauge of ["my-rank", "my-knockouts"]) await expect(ann.part(gauge)).toBeInViewport({ ratio: 1 });
      expect(await clippedLabels(ann)).toEqual([]);
      await inspect(ann, `${device}-match-warning`);

      await showTab(ann, "Battle");
      await expect.poll(() => page.evaluate("seen.misses.length"), { timeout: 30_000 }).toBeGreaterThan(3);
      expect(Math.max(...(await page.evaluate<number[]>("seen.misses"))), "a shot goes from tile to tile").toBeLessThan(
        3,
      );
      await page.screenshot({ path: `.local/screenshots/${device}-match-battle.png` });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expect(page.locator(".shots")).toHaveCSS("display", "none");

      await skipUntil(() => ann.part("knockout").isVisible());
      await expect(ann.part("knockout")).toContainText(/place \d+ of 99At \d:\d\d, .* overflowed your stack\./);
      await inspect(ann, `${device}-knockout`);
      const place = await ann.part("my-rank").innerText();

      await page.reload();
      await ann.button("Review problems").click();
      await expect(page.locator(".opened small")).toHaveText(["skipped", "solved", "unfinished"]);
      await expect(ann.part("own-code")).toHaveText("# unfinished");
      await page.getByRole("button", { name: /skipped$/ }).click();
      await expect(ann.part("own-code")).toHaveText("# my first try");
      await inspect(ann, `${device}-review`);
      await ann.button("Carry on in the warm-up").click();
      await expect(ann.part("editor")).toContainText("# my first try");
      await ann.sees("Python ready", 90_000);
      await showTab(ann, "Code");
      const solution = readProblems().find(({ id }) => id === skipped)?.source;
      expect(await attempt(ann, "Submit", solution)).toMatch(/^passed: Solved/);
      for (const button of ["Back", "Done", "Watch"]) await ann.button(button).click();

      await expect(page.locator(".feed")).toContainText(/knocked you out|You overflowed/);
      await ann.button("Skip to results").click();
      await expect(page.locator(".me td").first()).toHaveText(place);
      await expect(page.locator(".tie-break.stacked").first()).toHaveText(/stack \d+/);
      await inspect(ann, `${device}-standings`);
      await ann.button("Play again").click();
      await expect(ann.part("score")).toHaveText("0");
      await expect(ann.part("editor")).toContainText("def ");
    },
  );
}
