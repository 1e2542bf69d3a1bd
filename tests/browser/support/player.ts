// A person at a phone. They know Classic's puzzles only from the screen.

import { join } from "node:path";
import { type Browser, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import { asFile, MADE_UP, type Sentences, sentencesOf, translated } from "./catalogues.ts";
import { Host } from "./host.ts";
import { Link } from "./link.ts";
import { KINDS } from "./puzzles.ts";
import { type Backend, ROOT, sql } from "./stack.ts";

export interface PlayerOptions {
  host?: Partial<Host>;
  context?: BrowserContextOptions;
  /** The browser's, as a tag, or "made-up". The test still names what is on screen in English. */
  language?: string;
}

export interface Puzzle {
  kind: string;
  prompt: string;
  solution: string;
}

/** Runs in the page: notes each tile as it lights, as a player's memory would. */
function watchTiles() {
  const lit: string[] = [];
  Object.assign(window, { lit });
  const note = (tile: Node) => tile instanceof HTMLElement && tile.dataset.lit && lit.push(tile.textContent ?? "");
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") note(target);
      for (const added of addedNodes) {
        if (added instanceof Element) added.querySelectorAll("[data-lit]").forEach(note);
      }
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-lit"] });
}

export class Player {
  name: string;
  page: Page;
  host: Host;
  link: Link;
  backend: Backend;
  /** For Classic's kinds too, as at other levels. */
  looksUpAnswers = false;
  pageErrors: string[] = [];
  /** None for English. */
  sentences?: Sentences;

  constructor(name: string, page: Page, host: Host, link: Link, backend: Backend) {
    this.backend = backend;
    this.name = name;
    this.page = page;
    this.host = host;
    this.link = link;
    page.on("pageerror", (error) => this.pageErrors.push(error.stack ?? error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && this.pageErrors.push(line.text()));
  }

  /** Each has a browser profile, a host and a network of their own, so site and API differ in origin. */
  static async arrive(browser: Browser, backend: Backend, name: string, options: PlayerOptions = {}) {
    const link = await new Link(backend.url).start();
    const config = JSON.stringify({ supabaseUrl: link.url, supabaseKey: backend.key });
    const host = await new Host().start({ config, ...options.host });
    const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" } as const;
    const { language } = options;
    const locale = language === "made-up" ? undefined : language;
    const context = await browser.newContext({ ...phone, ...(locale && { locale }), ...options.context });
    await context.addInitScript(watchTiles);
    const player = new Player(name, await context.newPage(), host, link, backend);
    if (language === "made-up")
      await context.route("**/language-en-*", (route) => route.fulfill({ json: asFile(MADE_UP) }));
    if (language) player.sentences = locale ? sentencesOf(locale) : MADE_UP;
    player.looksUpAnswers = Boolean(language);
    return player;
  }

  async depart() {
    await this.page.context().close();
    this.host.stop();
    this.link.stop();
  }

  async anotherTab(name: string) {
    const tab = new Player(name, await this.page.context().newPage(), this.host, this.link, this.backend);
    tab.pageErrors = this.pageErrors;
    return tab;
  }

  /** Closes the page, and opens the site again in a new tab of the same browser. */
  async reopen(path: string) {
    const tab = await this.anotherTab(this.name);
    await this.page.close();
    this.page = tab.page;
    await this.open(path);
  }

  /** Waits until a second Enter would count as a press of its own. */
  pause = () => expect(this.page.locator("[data-just-revealed]")).toHaveCount(0);

  words = (english: string | RegExp) =>
    this.sentences && typeof english === "string" ? translated(this.sentences, english) : english;
  button = (name: string) => this.page.getByRole("button", { name: this.words(name), exact: true });
  radio = (name: string) => this.page.getByRole("radio", { name: this.words(name), exact: true });
  field = (label: string) => this.page.getByLabel(this.words(label), { exact: true });
  part = (testId: string) => this.page.getByTestId(testId);
  text = (text: string | RegExp) => this.page.getByText(this.words(text), { exact: true });
  alert = () => this.page.getByRole("alert");
  sees = (text: string | RegExp, timeout?: number) => expect(this.text(text)).toBeVisible({ timeout });

  async open(path = "") {
    await this.page.goto(this.host.url + path);
    await this.isLive();
  }

  async isLive() {
    await expect(this.page.locator("#main")).toBeVisible();
  }

  async create(): Promise<string> {
    await this.open();
    await this.button("Create duel").click();
    await this.field("Your name").fill(this.name);
    await this.page.keyboard.press("Enter");
    return this.part("room-code").innerText();
  }

  async join(code: string) {
    await this.open(`?room=${code}`);
    await this.field("Your name").fill(this.name);
    await this.button("Join duel").click();
  }

  /** Waits until the round takes answers. */
  async read(round: number): Promise<Puzzle> {
    const number = this.text(this.sentences ? `ROUND ${round} OF #` : new RegExp(`^ROUND ${round} OF`));
    const heading = this.page.locator(".round h1").filter({ has: number });
    // Pages of earlier releases name the kind only by its title.
    const title = await heading.locator("b").innerText();
    const kind =
      Object.keys(KINDS).find((id) => KINDS[id].title === title) ??
      String(await this.part("puzzle").getAttribute("data-kind"));
    if (!KINDS[kind]) {
      await this.part("puzzle").locator("#answer:enabled, [data-key]:enabled").first().waitFor();
      return { kind, ...(await this.lookUp(round)) };
    }
    if (kind === "sequence") await this.part("tile-0").and(this.page.locator(":enabled")).waitFor();
    if (this.looksUpAnswers) return { kind, ...(await this.lookUp(round)) };
    const prompt = await (kind === "sequence"
      ? this.#recall(round)
      : this.page.locator("#prompt").evaluate((shown) => shown.textContent));
    return { kind, prompt, solution: KINDS[kind].solve(prompt) };
  }

  /** The tiles that lit. A page that a busy machine held up skips some and says so, and only those are looked up. */
  async #recall(round: number) {
    const seen = await this.page.evaluate<string>("lit.splice(0).join('')");
    if (!(await this.text(/^You missed part of the sequence/).isVisible())) return seen;
    const { prompt } = await this.lookUp(round);
    expect([...prompt].filter((tile) => seen.includes(tile)).join("")).toBe(seen);
    return prompt;
  }

  /** In Practice's run, or else from the referee. */
  async lookUp(round: number): Promise<{ prompt: string; solution: string }> {
    const [game, stored] = await this.page.evaluate(() => {
      const { game } = document.body.dataset;
      return [game, JSON.parse(sessionStorage[game === "practice" ? "duelz.duel.practice" : `duelz.${game}.seat`])];
    });
    if (game === "practice") return stored[1].rounds[round - 1][1];
    const table = game === "duel" ? "duels where id" : "private.parties where room_id";
    const [{ puzzles }] = await sql(this.backend, `select puzzles from ${table} = $1`, [stored.room]);
    return { prompt: puzzles[round - 1].prompt, solution: puzzles[round - 1].answers[0] };
  }

  /** The keys of a wrong answer: the right ones backwards or, where order doesn't matter, with one swapped for another. */
  async wrongKeys(solution: string) {
    const keys = await this.page.locator("[data-key]").evaluateAll((all) => all.map((key) => key.dataset.key ?? ""));
    const unused = keys.filter((key) => !solution.includes(key));
    const isSet = /^[A-Z]+$/.test(solution) && unused.length > 0;
    return isSet ? solution.slice(1) + unused[0] : [...solution].reverse().join("");
  }

  async answer({ kind, solution }: Puzzle, isRight = true) {
    if (kind === "sequence") {
      for (const digit of isRight ? solution : [...solution].reverse().join(""))
        await this.part(`tile-${Number(digit) - 1}`).click();
    } else if ((await this.field("Your answer").count()) === 0) {
      for (const key of isRight ? solution : await this.wrongKeys(solution))
        await this.page.locator(`[data-key="${key}"]`).click();
    } else {
      await this.field("Your answer").fill(isRight ? solution.toLowerCase() : "1000");
      await this.field("Your answer").press("Enter");
    }
  }

  async play(round: number, isRight = true) {
    const puzzle = await this.read(round);
    await this.answer(puzzle, isRight);
    return puzzle;
  }

  async secondsLeft() {
    return Number(await this.part("timer").textContent());
  }

  /** As when the player switches apps. A headless page is otherwise always visible. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Stops every timer and callback in the page. Returns how to let it run again. */
  async freeze() {
    await this.setHidden(true);
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    return async () => {
      await session.send("Debugger.disable");
      // A page that follows its room to another game as it wakes is gone by now, and the new one is visible.
      await this.setHidden(false).catch((error) => expect(error.message).toContain("navigation"));
    };
  }

  async screenshot(name: string) {
    await this.page.screenshot({ path: join(ROOT, `.local/screenshots/${name}.png`), animations: "disabled" });
  }
}
