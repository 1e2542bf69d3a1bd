// Wrong clocks, sleeping phones and bad networks.

import { Duel } from "./support/duel.ts";
import type { Player } from "./support/player.ts";
import { sql } from "./support/stack.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

/** The timer must read between what the referee had left just before and just after, give or take 250 ms. */
async function expectTimerToAgree(duel: Duel, player: Player) {
  await expect(async () => {
    const [before, shown, after] = [await duel.secondsLeft(), await player.secondsLeft(), await duel.secondsLeft()];
    expect(shown).toBeLessThan(before + 0.25);
    expect(shown).toBeGreaterThan(after - 0.25);
  }).toPass({ timeout: 5_000 });
}

test("wrong device dates change neither timer nor score", async ({ ann, bob, lobby }) => {
  const shiftDate = (minutes: number) => `{ const now = Date.now; Date.now = () => now() + ${minutes} * 60000 }`;
  await ann.page.addInitScript(shiftDate(10));
  await bob.page.addInitScript(shiftDate(-10));
  const duel = await (await lobby("arithmetic")).start();
  const puzzle = await ann.read(1);
  await ann.page.evaluate(shiftDate(60));
  await duel.each((player) => expectTimerToAgree(duel, player));

  const shown = await duel.each(async (player) => {
    await player.field("Your answer").fill(puzzle.solution);
    // Read and submitted in one task, right after the timer is drawn.
    return player.part("timer").evaluate(async (timer) => {
      await new Promise((drawn) => new MutationObserver(drawn).observe(timer, { subtree: true, characterData: true }));
      document.querySelector("form")?.requestSubmit();
      return Number(timer.textContent);
    });
  });
  await ann.part("solution").waitFor();
  for (const [slot, { ms_remaining, score }] of (await duel.results()).entries()) {
    expect(Math.abs(ms_remaining - shown[slot] * 1000)).toBeLessThan(1_000);
    expect(score).toBe(100 + 5 * Math.floor(ms_remaining / 1000));
  }
});

test("a clock that stood still in sleep catches up on waking", async ({ ann, lobby }) => {
  await ann.page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let [lost, stoppedAt] = [0, 0];
    performance.now = () => (stoppedAt || now()) - lost;
    document.addEventListener("visibilitychange", () => {
      if (stoppedAt) lost += now() - stoppedAt;
      stoppedAt = document.hidden ? now() : 0;
    });
  });
  const duel = await (await lobby("anagram")).start();
  await ann.read(1);
  const before = await ann.secondsLeft();
  const thaw = await ann.freeze();
  await expect.poll(() => duel.secondsLeft()).toBeLessThan(before - 10);
  await thaw();
  await expectTimerToAgree(duel, ann);
});

test("the creator's frozen page stalls nobody", async ({ ann, bob, start }) => {
  const duel = await start("arithmetic");
  await bob.play(1);
  const thaw = await ann.freeze();
  await duel.leaveSeconds(1);
  await expect(bob.part("their-round")).toContainText("No answer");
  await thaw();
  await expect(ann.part("my-round")).toContainText("No answer");
});

test("a start that arrives late keeps its deadline, and the timer never goes up", async ({ bob, start }) => {
  const duel = await start("arithmetic");
  bob.link.latency = 2_000;
  await bob.page.evaluate(() => {
    const readings: number[] = [];
    Object.assign(window, { readings });
    const note = () => readings.push(Number(document.querySelector("[role=timer]")?.textContent ?? 30));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await bob.read(1);
  await expectTimerToAgree(duel, bob);
  await expect.poll(() => bob.secondsLeft()).toBeLessThan(25);
  const readings: number[] = await bob.page.evaluate("readings");
  expect(readings).toEqual(readings.toSorted((a, b) => b - a));
});

test("a join, a submit and a Next round each arrive by socket alone", async ({ ann, bob, lobby }) => {
  const duel = await lobby("arithmetic");
  const holdHeartbeats = (isHeld: boolean) => {
    ann.link.fateOf = (name) => (isHeld && name === "heartbeat_duel" ? "hold reply" : "deliver");
  };
  await expect.poll(() => ann.link.channelsJoined).toBe(3);
  holdHeartbeats(true);
  await bob.join(duel.code);
  await ann.sees("Bob");

  await ann.play(1);
  await ann.sees("Answer received");
  await bob.play(1);
  await expect(ann.part("their-round").getByRole("img", { name: "right" })).toBeVisible();
  await bob.button("Next round").click();
  await ann.sees("Your opponent is ready.");
});

test("a duel finishes with one socket silent and the other refused", ONLY_IN_FULL, async ({ ann, bob, lobby }) => {
  bob.link.socket = "refused";
  const duel = await lobby();
  await expect.poll(() => ann.link.channelsJoined).toBe(3);
  ann.link.socket = "silent";
  await (await duel.start()).playRounds([1, 2, 3], [true, false]);
  await expect(ann.part("outcome")).toHaveText("WIN");
  await expect(bob.part("outcome")).toHaveText("LOSS");
  expect([ann.link.mostSocketsAtOnce, bob.link.mostSocketsAtOnce]).toEqual([1, 0]);
});

test("a duel finishes through lag, loss, garbled broadcasts and app switching", async ({ ann, bob, lobby }) => {
  const duel = await (await lobby("arithmetic")).start();
  let count = 0;
  Object.assign(bob.link, { latency: 150, jitter: 0.5 });
  bob.link.fateOf = () => (["lose request", "deliver", "lose reply", "deliver"] as const)[count++ % 4];
  ann.link.broadcastDelays = () => [[], [0, 50], [2_500], [0, 4_000]][count++ % 4];
  for (let time = 0; time < 5; time++) {
    await ann.setHidden(true);
    ann.link.cutSockets();
    await ann.setHidden(false);
    await expect.poll(() => ann.link.sockets.size).toBe(1);
  }
  await duel.playRounds([1, 2, 3], [false, true]);
  await expect(ann.part("outcome")).toHaveText("LOSS");
  await expect(bob.part("outcome")).toHaveText("WIN");
  expect(ann.link.mostSocketsAtOnce).toBe(1);
});

test("a phone that was offline catches up, and old news doesn't take it back", async ({ ann, bob, start }) => {
  const duel = await start("arithmetic");
  await ann.play(1);
  await ann.sees("Answer received");
  ann.link.goDown();
  await bob.play(1);
  await ann.alert().waitFor();
  ann.link.isDown = false;
  await expect(ann.part("their-round")).toContainText("Bob");

  await expect.poll(() => ann.link.channelsJoined).toBe(6);
  await ann.page.evaluate(() => {
    const shown: string[] = [];
    Object.assign(window, { shown });
    const note = () => shown.push(document.body.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  for (const frame of ann.link.broadcasts) ann.link.replay(frame);
  // Frames are handled in order, so once this newer one shows, every old one has been handled.
  const newer = JSON.parse(ann.link.broadcasts[0]);
  const [{ snapshot }] = await duel.sql("select private.duel_snapshot(duels) as snapshot from duels where id = $1");
  newer.payload.payload = {
    ...snapshot,
    version: 999,
    players: snapshot.players.with(1, { ...snapshot.players[1], name: "Last" }),
  };
  ann.link.replay(JSON.stringify(newer));
  await ann.text("Last").first().waitFor();
  expect(await ann.page.evaluate("shown.join()")).not.toMatch(/Get ready|both here|Answer received/i);
});

test("the countdown comes in time when the first broadcasts are dropped", async ({ ann, bob, lobby }) => {
  ann.link.broadcastDelays = () => [];
  await bob.open();
  const duel = await lobby();
  await bob.join(duel.code);
  await ann.page.locator(".beat").waitFor();
  const [hers, his] = await duel.each((player) => player.read(1));
  expect(his).toEqual(hers);
});

test("leaving the app to send the link keeps the invitation, and round 1 waits", async ({ ann, bob, lobby }) => {
  const duel = await lobby();
  const thaw = await ann.freeze();
  await bob.join(duel.code);
  await duel.sql("update duel_players set last_seen_at = last_seen_at - interval '3 minutes' where duel_id = $1");
  // A countdown would start in the reply to one of Bob's heartbeats.
  const replies = () => bob.link.received.filter((text) => text.includes('"presence"')).length;
  const before = replies();
  await expect.poll(replies).toBeGreaterThan(before + 6);
  expect(await duel.sql("select status from duels where id = $1")).toEqual([{ status: "waiting" }]);
  await bob.sees("Starts when you're both here…");
  await expect(bob.alert()).toHaveCount(0);
  await thaw();
  await ann.page.locator(".beat").waitFor();
  await duel.each((player) => player.read(1));
});

test("an answer given in an outage is kept across a reload and sent when the network returns", async ({
  ann,
  start,
}) => {
  const duel = await start("arithmetic");
  const puzzle = await ann.read(1);
  ann.link.goDown();
  await ann.answer(puzzle);
  await ann.sees("Not delivered yet. Retrying…");
  await ann.page.reload();
  ann.link.isDown = false;
  await ann.sees("Answer received");
  expect(await duel.results()).toMatchObject([{ answer: puzzle.solution, is_correct: true }]);
});

test("an answer that arrives after the round says so", async ({ ann, bob, start }) => {
  const duel = await start("arithmetic");
  const puzzle = await ann.read(1);
  ann.link.goDown();
  await ann.answer(puzzle);
  await duel.leaveSeconds(-1);
  await bob.part("solution").waitFor();
  ann.link.isDown = false;
  await ann.sees("Your answer arrived after time ran out, so it didn't count.");
  await expect(ann.part("my-round")).toContainText("No answer");
});

test("a duel survives a restart of the whole backend mid-round", ONLY_IN_FULL, async ({ arrive, ownStack }) => {
  const [ann, bob] = [await arrive("Ann", { backend: ownStack }), await arrive("Bob", { backend: ownStack })];
  const duel = await (await Duel.create(ownStack, [ann, bob], ["arithmetic"])).start();
  await ann.play(1);
  await ann.sees("Answer received");
  const puzzle = await bob.read(1);
  await ownStack.stop();
  await bob.answer(puzzle);
  await bob.sees("Not delivered yet. Retrying…");
  const restarted = await ownStack.startAgain();
  try {
    await duel.each((player) => player.button("Next round").click());
    await duel.playRounds([2, 3], [true, false]);
    await expect(ann.part("outcome")).toHaveText("WIN");
    expect((await sql(restarted, "select from round_results where round_number = 1 and is_correct")).length).toBe(2);
  } finally {
    await restarted.stop();
  }
});
