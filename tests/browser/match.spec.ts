// Leet 99 matches, played with real Python.

import { inspect, SIZES } from "./support/inspect.ts";
import { attempt, DESKTOP } from "./support/leet99.ts";
import {
  createRoom,
  endMatch,
  enter,
  movableClock,
  openProblemOf,
  secondsLeft,
  seedMatches,
  showTab,
  solve,
  solveUnseen,
  standingsOf,
  withoutPython,
  writeUnhindered,
} from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { runProgram } from "./support/stack.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const feed = (player: Player) => player.page.locator(".feed");
const stacked = (player: Player) => player.page.locator(".stack li");

async function start(host: Player, guest: Player, withPython = 2) {
  await expect(host.page.locator(".roster .ready")).toHaveCount(withPython, { timeout: 90_000 });
  await host.button("Start match").click();
  await Promise.all([host, guest].map(openProblemOf));
}

test("two people and bots play a match to its standings, and then another", async ({ arrive, ownStack: backend }) => {
  test.setTimeout(300_000);
  const [ann, bob] = [await arrive("Ann", { ...DESKTOP, backend }), await arrive("Bob", { backend })];
  const cy = withoutPython(await arrive("Cy", { backend }));
  const skipSeconds = movableClock(backend, [ann, bob]);
  await seedMatches(backend, 1);
  const code = await createRoom(ann, { "Stack limit": "7", Pace: "Frantic" });
  // So many that some are sure to outlast Bob.
  await ann.button("Fill with bots").click();
  await enter(bob, "Join room", code);
  await bob.sees("Bots: 97");
  await start(ann, bob);

  await showTab(bob, "Code");
  expect(await attempt(bob, "Submit"), "an untouched starter costs nothing").toMatch(/^error: Write the/);
  await bob.field("Your code").pressSequentially("return 'no'");
  expect(await attempt(bob, "Submit")).toMatch(/^failed.*got +"no"/s);
  await expect(feed(bob)).toContainText("You failed a submit");
  await bob.page.keyboard.press("Alt+t");
  await bob.page.keyboard.press("3");
  await expect(bob.part("aim")).toContainText("Top Score");
  // Eight solves are worth at least 40 points, which no bot has in the first two minutes.
  await solve(ann);
  for (let solves = 1; solves < 8; solves++) await solveUnseen(ann, backend);
  await expect(bob.part("aim")).toContainText("Ann");
  await solve(bob);
  await expect(feed(bob)).toContainText("You hit Ann");
  await expect(feed(ann)).toContainText(/Bob hit you with \w+/);

  const score = Number(await bob.part("score").innerText());
  for (const [hint, price] of [0, 5].entries()) {
    await bob.button("Shop").tap();
    await bob.page.getByRole("button", { name: /^Hint/ }).tap();
    await expect(bob.page.locator(".clue").nth(hint)).toBeVisible();
    await expect(bob.part("score")).toHaveText(`${score - price}`);
  }

  // Bob idles while Ann keeps up. Arrivals alone overflow his stack within six minutes.
  for (let skipped = 0; skipped < 360 && (await bob.button("Submit").isVisible()); skipped += 20) {
    for (let height = await stacked(ann).count(); height > 2; height--) await solveUnseen(ann, backend);
    const before = await secondsLeft(ann);
    await skipSeconds(20);
    await expect.poll(() => secondsLeft(ann)).toBeLessThanOrEqual(before - 20);
  }
  await ann.screenshot("desktop-match-late");
  await bob.sees("Others are still playing. Your seat is kept for the next match.");
  await expect(bob.button("Play again")).toBeDisabled();
  await bob.button("Watch").click();
  await bob.sees(/You are out, in place \d+\./);
  await expect(ann.page.getByTitle(/^Bob, .*out$/)).toBeVisible();

  const secret = "<b>secret</b> = 1";
  await enter(cy, "Join room", code);
  await showTab(bob, "Code");
  await writeUnhindered(ann, secret);
  await expect(bob.part("live-code")).toHaveText(secret);
  await inspect(bob, "phone-match-watching");
  await showTab(cy, "Code");
  await cy.sees("Code is shown only to those who started this match and are out of it.");
  await expect.poll(async () => (await openProblemOf(cy)) === (await openProblemOf(ann))).toBe(true);
  expect([...cy.link.received, ...bob.link.broadcasts].join()).not.toContain("secret</b>");

  await skipSeconds(600);
  for (const player of [ann, bob, cy]) await expect(player.part("standing")).toHaveCount(99);
  const standings = await standingsOf(ann);
  expect([await standingsOf(bob), await standingsOf(cy)]).toEqual([standings, standings]);
  await inspect(bob, "phone-match-standings");

  await ann.button("Back to lobby").click();
  await expect(bob.page.locator(".podium")).toContainText(`${standings[0][1]}`);
  await ann.button("Start match").click();
  for (const player of [ann, bob, cy]) await expect(player.part("minimap-tile")).toHaveCount(99);
  await expect(ann.part("editor")).toContainText("def ");
  await expect(ann.part("score")).toHaveText("0");
  await solve(bob);
});

test("every attack is felt, with the attacker's name", ONLY_IN_FULL, async ({ arrive, ownStack: backend }) => {
  test.setTimeout(400_000);
  const [ann, bob] = [withoutPython(await arrive("Ann", { ...DESKTOP, backend })), await arrive("Bob", { backend })];
  await enter(bob, "Join room", await createRoom(ann, { "Attack intensity": "High" }));
  const attacksBySeed: string[][] = JSON.parse(await runProgram("matches", "attacks", 100));
  const effects: Record<string, () => Promise<unknown>> = {
    "Garbage Drop": () => expect(bob.page.locator(".stack .garbage")).toHaveCount(1),
    Flashbang: () => expect(bob.page.locator(".editor")).toHaveCSS("background-color", "rgb(255, 255, 255)"),
    "Vim Lock": async () => {
      await bob.field("Your code").pressSequentially("ggdd");
      await expect(bob.part("editor")).not.toContainText("def ");
      await bob.button("u undo").tap();
      await bob.button("i type").tap();
      await bob.page.keyboard.insertText("#");
      await expect(bob.part("editor")).toContainText("#def ");
    },
    DDOS: async () => {
      await expect(bob.button("Run")).toBeDisabled();
      await expect(bob.button("Submit")).toBeEnabled();
    },
    "Memory Leak": () => expect(bob.page.locator(".stack h3")).toHaveText(/next in ([12]?\d|30)s/),
  };
  // Each attack gets a match of its own, with a seed in which it follows the easy openers' attacks.
  const openers = ["Garbage Drop", "Garbage Drop", "Memory Leak"];
  for (const attack of sample(Object.keys(effects), 0, 2)) {
    const opening = openers.includes(attack) ? openers.slice(0, openers.indexOf(attack) + 1) : [...openers, attack];
    // The rules name an attack without spaces: "VimLock".
    const wanted = opening.join().replaceAll(" ", "").toLowerCase();
    const seed = attacksBySeed.findIndex((attacks) => attacks.join().toLowerCase().startsWith(wanted));
    expect(seed, `a seed that opens with ${opening}`).not.toBe(-1);
    await seedMatches(backend, seed);
    await start(ann, bob, 1);
    await showTab(bob, "Code");
    for (const _ of opening) await solveUnseen(ann, backend);
    await expect(feed(bob)).toContainText(`Ann hit you with ${attack}`);
    if (attack !== "Garbage Drop") await expect(bob.part("debuff")).toHaveText(new RegExp(`${attack} \\d+sby Ann`));
    await effects[attack]();
    const name = `phone-match-${attack.replace(" ", "-")}`;
    // The white theme must stay readable.
    await (attack === "Flashbang" ? inspect(bob, name) : bob.screenshot(name));
    await endMatch(ann, backend);
  }
});

test("one tap starts a 99-seat match, which survives an outage and a reload and suits every size", async ({
  arrive,
}) => {
  const ann = await arrive("Ann", DESKTOP);
  await enter(ann, "Play against bots");
  await expect(ann.part("minimap-tile")).toHaveCount(99, { timeout: 90_000 });
  await ann.field("Your code").pressSequentially("return 'draft'");
  await ann.page.reload();
  await expect(ann.part("editor")).toContainText("return 'draft'");
  await expect(ann.button("Submit")).toBeEnabled({ timeout: 90_000 });

  ann.link.goDown();
  // The submit waits for the run.
  await ann.page.keyboard.press("Alt+r");
  await ann.page.keyboard.press("Alt+s");
  await ann.sees("Connection lost. Reconnecting…");
  await expect(ann.part("verdict")).toContainText("Waiting for the network");
  ann.link.isDown = false;
  await expect(ann.part("verdict")).toHaveAttribute("data-state", /failed|error/);
  await expect(feed(ann).getByText("You failed a submit")).toHaveCount(1);
  await solve(ann);
  await inspect(ann, "desktop-match");
  await ann.page.keyboard.press("Alt+b");
  await inspect(ann, "desktop-match-shop");
  await ann.page.keyboard.press("Escape");

  for (const [size, tab] of [
    ["phone", "Problem"],
    ["phone", "Code"],
    ["phone", "Battle"],
    ["narrow", "Battle"],
    ["landscape", "Code"],
  ] as const) {
    await ann.page.setViewportSize(SIZES[size]);
    await showTab(ann, tab);
    await inspect(ann, `${size}-match-${tab}`);
  }
  await ann.page.setViewportSize(SIZES.desktop);
  for (const button of ["Shop", "Give up", "Give up and watch"]) await ann.button(button).click();
  await ann.part("minimap-tile").and(ann.page.locator(":enabled")).last().click();
  await ann.sees("Bots write no code.");
  await ann.screenshot("desktop-match-watching");
  await ann.button("Skip to results").click();
  await expect(ann.part("standing")).toHaveCount(99);
  await inspect(ann, "desktop-match-standings");
});
