// Finds text that is cut off and, in the made-up language, text that is in no catalogue.

import type { Player } from "./player.ts";

/** Runs in the page. Players' names, puzzles, problems and code are in no catalogue. */
function fromNowhere() {
  const EXEMPT = `bdi, pre, code, kbd, #main [lang], #editor, textarea, .wordmark, .room-code, .worked, .letters,
    .problem h2, .stack li span, .opened span, .opened small, .topics, .filters option, .club-table th, .room-strip p, .way-in b`;
  const NAMES = /\b(Duelz|Ann|Bob|Cy|Vim|Esc|English|Español|Português|Français|Deutsch)\b/g;
  const main = document.querySelector("#main") as HTMLElement;
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (!parentElement?.closest(EXEMPT) || /[‹›]/.test(textContent ?? "")) text += ` ${textContent}`;
  }
  const texts = [text];
  for (const element of main.querySelectorAll("*")) {
    for (const name of ["aria-label", "title", "alt", "placeholder"]) texts.push(element.getAttribute(name) ?? "");
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(element, part).content.match(/"(.*)"/)?.[1] ?? "");
  }
  const unmarked = (each: string): string => (/‹[^‹›]*›/.test(each) ? unmarked(each.replace(/‹[^‹›]*›/g, " ")) : each);
  return texts.flatMap(
    (each) =>
      unmarked(each)
        .replace(NAMES, "")
        .match(/\p{L}{2,}( \p{L}+)*/gu) ?? [],
  );
}

/** Runs in the page. A name may be cut short, and what scrolls can still be read. */
function cutOff() {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? (document.querySelector("#main") as Element);
  const [walker, range, found] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Range(), [] as string[]];
  while (walker.nextNode()) {
    const { parentElement: parent, textContent } = walker.currentNode;
    if (!parent?.checkVisibility({ visibilityProperty: true }) || !/\p{L}/u.test(textContent ?? "")) continue;
    if (parent.closest("bdi, pre, .keys, .club-table, .unseen, #editor, .stack li span, .opened span")) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    let isCut = text.left < -1 || text.right > innerWidth + 1;
    for (let box: Element | null = parent; box; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const holds = (overflow: string) => /hidden|clip/.test(overflow) || box?.matches("button, label, dialog");
      if (display === "inline" || display === "contents") continue;
      if ((holds(overflowX) || overflowX === "auto") && (text.left < left - 1 || text.right > right + 1)) isCut = true;
      if (overflowY === "auto") break;
      // A line's box is taller than its letters.
      if (holds(overflowY) && (text.top < top - 8 || text.bottom > bottom + 8)) isCut = true;
    }
    if (isCut) found.push(textContent ?? "");
  }
  return found;
}

/** Runs in the page. What sticks out furthest, if the page is wider than the screen. */
function tooWide() {
  if (document.documentElement.scrollWidth <= innerWidth) return [];
  const excess = (element: Element) => {
    const { left, right } = element.getBoundingClientRect();
    return element.closest(".keys") ? 0 : Math.max(-left, right - innerWidth);
  };
  return [[...document.querySelectorAll("#main *")].sort((a, b) => excess(b) - excess(a))[0].outerHTML.slice(0, 120)];
}

export async function textFaults({ page }: Player, isMadeUp: boolean) {
  // Google's fonts are out of reach, and ours then take over.
  await page.waitForFunction(() => [...document.styleSheets].some(({ href }) => href?.includes("assets/fonts")));
  await page.evaluate("document.body.offsetHeight, document.fonts.ready");
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations === 1);
    for (const animation of ending) animation.finish();
  });
  const faults = (await page.evaluate(cutOff)).map((text) => `cut off: ${text}`);
  faults.push(...(await page.evaluate(tooWide)).map((html) => `it scrolls sideways to ${html}`));
  if (isMadeUp) faults.push(...(await page.evaluate(fromNowhere)).map((text) => `from nowhere: ${text}`));
  return faults;
}
