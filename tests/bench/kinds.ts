// Every kind of puzzle, in Practice at Hard.

import type { Player } from "../browser/support/player.ts";
import { LEVELLED_KINDS } from "../browser/support/puzzles.ts";
import { centre, fingers } from "../browser/support/race.ts";
import { type Bench, report, slowCpu, timePaints } from "./measure.ts";

const TAPS = 40;
/** From one step of a playback to the next, and what is in the page during a step. */
const PLAYBACKS = { sequence: { stepMs: 850, lit: "[data-lit]" }, flash: { stepMs: 1_200, lit: ".puzzle .filled" } };

/** A key and Erase in turn, so that no answer is ever complete. */
async function timeTaps(player: Player) {
  const { page } = player;
  const keys = [page.locator(".round .key:enabled:not(.progress *, .answer-form > *)").first(), player.button("Erase")];
  const [points, touch] = [await Promise.all(keys.map(centre)), await fingers(player)];
  await slowCpu(page);
  return timePaints(page, TAPS, async (index) => {
    await touch("touchStart", points[index % 2]);
    await page.waitForTimeout(60);
    await touch("touchEnd");
    await page.waitForTimeout(90);
  });
}

/** Runs in the page: notes when the app writes each step. */
function noteSteps(lit: string) {
  const steps: number[] = [];
  let wasLit = false;
  new MutationObserver(() => {
    const isLit = document.querySelectorAll(`.round ${lit}`).length === 1;
    if (isLit && !wasLit) steps.push(performance.now());
    wasLit = isLit;
  }).observe(document, { subtree: true, childList: true, attributes: true });
  Object.assign(window, { steps });
}

export async function kinds({ arrive }: Bench) {
  const [paints, errors]: [[number, string][], number[]] = [[], []];
  for (const kind of LEVELLED_KINDS) {
    const [ann, playback] = [await arrive("Ann"), PLAYBACKS[kind]];
    ann.looksUpAnswers = true;
    if (playback) await ann.page.addInitScript(noteSteps, playback.lit);
    await ann.open(`practice/?kind=${kind}&level=hard`);
    await ann.read(1);
    const steps = playback ? await ann.page.evaluate<number[]>("steps") : [];
    errors.push(...steps.map((time, step) => Math.abs(time - steps[0] - step * playback.stepMs)));
    paints.push([await timeTaps(ann), kind]);
    await ann.page.close();
  }
  const [[slowest, kind]] = paints.toSorted(([one], [other]) => other - one);
  report("Tap to paint in the slowest kind, p95", slowest, " ms", { most: 50 }, kind);
  report(
    "The largest error in a playback's steps",
    Math.max(...errors),
    " ms",
    { most: 16.7 },
    `${errors.length} steps`,
  );
}
