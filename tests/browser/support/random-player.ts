// A player who does anything that a hurried person might, by a seed, and what must hold after each step.

import { expect, type Page } from "@playwright/test";
import type { Player } from "./player.ts";

const CONTROLS = "button, select, summary, a[href], label:has(input[type=radio], input[type=checkbox])";
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const NETWORK_MESSAGE = /Can't reach the server|Connection lost|Not delivered|Waiting for the network/;
/** The time that a page gets to notice that the network is back. */
export const RECOVERY_MS = 5_000;

export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 2_654_435_761) >>> 0;
  return (below: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export type Draw = ReturnType<typeof seeded>;

/** Runs in the page. The controls that can be pressed, each with its label, and those that are out of reach. */
function survey(selector: string) {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("#main");
  const [controls, unreachable]: [HTMLElement[], string[]] = [[], []];
  const label = (control: Element) => (control.getAttribute("aria-label") ?? control.textContent ?? "").trim();
  for (const control of top?.querySelectorAll<HTMLElement>(selector) ?? []) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.matches(":disabled")) continue;
    if (getComputedStyle(control).pointerEvents === "none") continue;
    const isHit = (block: ScrollLogicalPosition) => {
      control.scrollIntoView({ block, inline: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if ((["center", "start", "end"] as const).some(isHit)) controls.push(control);
    else unreachable.push(label(control));
  }
  Object.assign(window, { surveyed: controls });
  return { labels: controls.map(label), unreachable };
}

/** Runs in the page. Brings a control into view, and from now on notes each click that reaches a control. */
function aimAt([index, selector]: [number, string]) {
  const state = window as unknown as { surveyed: HTMLElement[]; pressed?: [string, number][] };
  if (!state.pressed) {
    const note = ({ target, isTrusted }: Event) => {
      const control = (target as Element).closest(selector);
      if (control && isTrusted && !control.matches(".round > :not(dialog) :not(dialog *), .board *, .tray *")) {
        state.pressed?.push([
          (control.getAttribute("aria-label") ?? control.textContent ?? "").trim(),
          performance.now(),
        ]);
      }
    };
    addEventListener("click", note, true);
  }
  state.pressed = [];
  const control = state.surveyed[index];
  for (const block of ["center", "start", "end"] as const) {
    control.scrollIntoView({ block, inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (control.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
}

/** A page that is on its way to another has nothing to check. */
async function unlessNavigating<T>(work: Promise<T>) {
  return work.catch((error) => {
    if (!/destroyed|navigat|interrupted|undefined \(reading|ERR_ABORTED/.test(`${error}`)) throw error;
  });
}

export class RandomPlayer {
  player: Player;
  /** The link in this player's chat. */
  link: string;
  #draw: Draw;

  constructor(player: Player, link: string, draw: Draw) {
    this.player = player;
    this.link = link;
    this.#draw = draw;
  }

  get page(): Page {
    return this.player.page;
  }

  /** Returns what it did. */
  async step(): Promise<string> {
    const choice = this.#draw(20);
    if (!this.page.url().includes(this.link.includes("room=") ? "room=" : "practice/") && choice % 2 === 0) {
      await unlessNavigating(this.player.open(this.link));
      return "follows the link";
    }
    if (choice < 14) return this.#press(choice < 5);
    if (choice < 16) {
      await unlessNavigating(this.page.evaluate("history.back()"));
      return "goes Back";
    }
    if (choice === 16) {
      await unlessNavigating(this.page.reload());
      return "reloads";
    }
    if (choice === 17) {
      await unlessNavigating(this.player.reopen(this.link));
      return "closes the page, and returns by the link";
    }
    const size = SIZES[this.#draw(SIZES.length)];
    await this.page.setViewportSize(size);
    return `turns the phone to ${size.width}×${size.height}`;
  }

  /** Chromium never acknowledges a touch whose page is replaced under it, as when the room changes game. */
  async #tap({ x, y }: { x: number; y: number }) {
    const { promise: replaced, resolve } = Promise.withResolvers<Page>();
    this.page.once("domcontentloaded", resolve);
    await Promise.race([this.page.touchscreen.tap(x, y), replaced]);
    this.page.off("domcontentloaded", resolve);
  }

  async #press(isTwice: boolean) {
    const labels = (await unlessNavigating(this.page.evaluate(survey, CONTROLS)))?.labels ?? [];
    // A board's many tiles would otherwise take nearly every press.
    const kinds = [...new Set(labels.map((label) => label.replace(/\d+/g, "")))];
    const kind = kinds[this.#draw(kinds.length)];
    const places = labels.flatMap((label, place) => (label.replace(/\d+/g, "") === kind ? [place] : []));
    const index = places[this.#draw(places.length)];
    const point =
      labels.length > 0 && (await unlessNavigating(this.page.evaluate(aimAt, [index, CONTROLS] as [number, string])));
    if (!point) return "finds nothing to press";
    await this.#tap(point);
    if (!isTwice) return `presses "${labels[index]}"`;

    await this.page.waitForTimeout(150);
    await this.#tap(point);
    const [first, second] = (await unlessNavigating(this.page.evaluate<[string, number][]>("window.pressed"))) ?? [];
    // On a busy machine the second tap may be too late to count as quick.
    if (second && second[1] - first[1] < 350 && first[0] === labels[index]) {
      expect(second[0], `a second tap on "${first[0]}" pressed another control`).toBe(first[0]);
    }
    return `presses "${labels[index]}" twice`;
  }

  async checkReach() {
    const unreachable = async () => (await unlessNavigating(this.page.evaluate(survey, CONTROLS)))?.unreachable ?? [];
    await expect.poll(unreachable, { message: `${this.player.name} can't reach these`, timeout: 3_000 }).toEqual([]);
  }

  async checkMessages() {
    const text = async () => (await unlessNavigating(this.page.evaluate<string>("document.body.innerText"))) ?? "";
    await expect.poll(text, { timeout: RECOVERY_MS }).not.toMatch(NETWORK_MESSAGE);
  }
}
