// Pages that play duels by themselves, and note when things were drawn.

import type { Player } from "../browser/support/player.ts";

/** Times on this machine's real clock, one of each for every round. */
type Diary = Record<"shown" | "opened" | "answered" | "sawAnswer", number[]>;

/** Runs in the page: plays every round after `thinking` ms, and notes when things were drawn. */
export function autoplay(thinking: number) {
  const now = () => performance.timeOrigin + performance.now();
  const diary: Diary = { shown: [], opened: [], answered: [], sawAnswer: [] };
  const handled = new WeakSet();
  const onNew = (selector: string, act: (element: HTMLElement) => void) => {
    const element = document.querySelector<HTMLElement>(selector);
    if (!element || handled.has(element)) return;
    handled.add(element);
    requestAnimationFrame(() => act(element));
  };
  const answer = (control: HTMLElement) => {
    diary.answered.push(now());
    if (control instanceof HTMLInputElement) Object.assign(control, { value: "1" }).form?.requestSubmit();
    else for (const tile of [...document.querySelectorAll<HTMLElement>(".grid .key")].slice(0, 5)) tile.click();
  };
  new MutationObserver(() => {
    onNew(".round .puzzle", () => diary.shown.push(now()));
    onNew("#answer:enabled, .grid .key:enabled", (control) => {
      diary.opened.push(now());
      setTimeout(answer, thinking, control);
    });
    onNew(".their .answered", () => diary.sawAnswer.push(now()));
    onNew(".onward button", (button) => button.click());
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  Object.assign(window, { diary });
}

export const diaryOf = (player: Player) => player.page.evaluate<Diary>("diary");

export async function reachRound(players: Player[], count: number) {
  for (const { page } of players) {
    while ((await page.evaluate<number>("diary.shown.length")) <= count) await page.waitForTimeout(500);
  }
}

/** From each answer of the first player until the second one's screen showed it. */
export function delaysBetween({ answered }: Diary, { sawAnswer }: Diary) {
  return sawAnswer.map((seen) => seen - (answered.findLast((time) => time < seen) ?? 0));
}
