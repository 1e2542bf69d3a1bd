// The duel as two people play it.

import { INSECURE_HOST } from "./support/chromium.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

test("two phones play a whole duel, then play again", async ({ ann, bob, lobby }) => {
  const duel = await lobby();
  expect(duel.code).toMatch(/^[B-DF-HJ-NP-TV-XZ]{4}$/);
  await ann.sees("Waiting for opponent…");
  await ann.page.evaluate(() => {
    const beats = new Set();
    Object.assign(window, { beats });
    const note = () => beats.add(document.querySelector(".beat")?.textContent ?? "names");
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await bob.join(duel.code);
  await duel.each((player) => Promise.all([player.sees("Ann"), player.sees("Bob")]));

  const [totals, puzzles] = [[0, 0], []] as [number[], { kind: string; prompt: string }[]];
  for (const round of [1, 2, 3]) {
    const [hers, his] = await duel.each((player) => player.read(round));
    expect(his).toEqual(hers);
    puzzles.push(hers);
    await expect(ann.part("my-total")).toHaveText(`${totals[0]}`);

    await ann.answer(hers);
    await ann.sees("Waiting for opponent…");
    await expect(hers.kind === "sequence" ? ann.part("tile-0") : ann.field("Your answer")).toBeDisabled();
    await bob.page.getByRole("img", { name: "has answered" }).waitFor();
    // A whole second later, so that Bob scores less.
    const secondsAtHerAnswer = await bob.secondsLeft();
    await expect.poll(() => bob.secondsLeft(), { intervals: [100] }).toBeLessThan(secondsAtHerAnswer - 1.2);
    await expect(bob.part("their-total")).toHaveText(`${totals[0]}`);
    await bob.answer(his);

    await expect(ann.part("my-round")).toContainText("ROUND WON");
    await expect(ann.part("their-round")).not.toContainText("ROUND WON");
    await expect(ann.button("Next round")).toHaveCount(round < 3 ? 1 : 0);
    for (const [slot, row] of (await duel.results()).slice(-2).entries()) {
      expect(row.score).toBe(100 + 5 * Math.floor(row.ms_remaining / 1000));
      totals[slot] += row.score;
    }
    await expect(bob.part("my-total")).toHaveText(`${totals[1]}`);
    if (round < 3) await duel.each((player) => player.button("Next round").click());
  }
  expect(await ann.page.evaluate("[...beats]")).toEqual(["names", "3", "2", "1", "GO"]);
  expect(puzzles.map(({ kind }) => kind).sort()).toEqual(["anagram", "arithmetic", "sequence"]);
  await expect(ann.part("outcome")).toHaveText("WIN");
  await expect(bob.part("outcome")).toHaveText("LOSS");
  await expect(bob.part("their-total")).toHaveText(`${totals[0]}`);
  await expect(ann.page.getByRole("row")).toHaveCount(3);

  await bob.button("Play again").click();
  await ann.page.locator(".beat").waitFor();
  await expect(ann.button("Leave")).toBeVisible();
  expect(ann.page.url()).not.toContain(duel.code);
  const [hers, his] = await duel.each((player) => player.read(1));
  expect(his).toEqual(hers);
  expect(puzzles).not.toContainEqual(hers);
  await expect(ann.part("my-total")).toHaveText("0");
});

test("a wrong answer and a timeout score nothing, and play resumes by itself", async ({ ann, bob, start }) => {
  const duel = await start("arithmetic", "anagram");
  const puzzle = await ann.play(1, false);
  await duel.leaveSeconds(9);
  await expect(bob.part("timer")).toHaveCSS("color", "rgb(245, 184, 46)");
  await expect(bob.part("timer")).toHaveCSS("color", "rgb(255, 77, 77)");
  await expect(bob.part("my-round")).toContainText("No answer");
  await expect(bob.part("their-round")).toContainText("1000");
  await expect(bob.part("solution")).toHaveText(puzzle.solution);
  await expect(bob.text("ROUND WON")).toHaveCount(0);
  expect((await duel.results()).map(({ score }) => score)).toEqual([0, 0]);

  await ann.button("Next round").click();
  await bob.sees("Your opponent is ready.");
  await duel.each((player) => player.read(2));
  const [{ wait }] = await duel.sql("select (round_starts_at - settled_at)::text as wait from duels where id = $1");
  expect(wait).toBe("00:00:10");
});

test("equal totals go to the quicker player, and equal times are a draw", ONLY_IN_FULL, async ({ ann, bob, start }) => {
  const duel = await start();
  await duel.playRounds([1, 2, 3], [false, false]);
  await ann.part("outcome").waitFor();
  const replayWith = async (msRemaining: string) => {
    await duel.sql(`update round_results set ms_remaining = ${msRemaining} where duel_id = $1`);
    await duel.each((player) => player.page.reload());
  };
  await replayWith("20000 + player_slot");
  await expect(ann.part("outcome")).toHaveText("LOSS");
  await expect(bob.part("outcome")).toHaveText("WIN");
  await bob.sees("Equal scores. You were faster: 29.994 s against 29.997 s.");
  await expect(ann.part("margin")).toHaveText("They were 0.003 s quicker");
  await replayWith("20000");
  await duel.each((player) => expect(player.part("outcome")).toHaveText("DRAW"));
});

test("a reload in each phase returns to the same seat and screen", async ({ ann, bob, lobby }) => {
  const duel = await lobby("anagram", "sequence");
  await ann.page.reload();
  await expect(ann.part("room-code")).toHaveText(duel.code);
  await duel.start();
  await ann.page.reload();

  const puzzle = await bob.read(1);
  await bob.page.reload();
  expect(await bob.read(1)).toEqual(puzzle);
  await bob.answer(puzzle);
  await bob.sees("Answer received");
  await bob.page.reload();
  await bob.sees("Waiting for opponent…");
  await expect(bob.field("Your answer")).toHaveValue(puzzle.solution);
  await ann.play(1, false);
  await ann.page.reload();
  await expect(ann.part("their-round")).toContainText("ROUND WON");
  await duel.each((player) => player.button("Next round").click());

  const sequence = await ann.read(2);
  const before = await ann.secondsLeft();
  await ann.page.reload();
  await expect(ann.part("tile-0")).toBeEnabled();
  await expect.poll(() => ann.secondsLeft()).toBeLessThan(before);
  expect(await ann.page.evaluate("lit"), "the sequence is not played again").toEqual([]);
  await ann.answer(sequence, false);
  await bob.play(2);
  await duel.each((player) => player.button("Next round").click());
  await duel.playRounds([3]);
  await expect(bob.part("outcome")).toHaveText("WIN");
  await bob.page.reload();
  await expect(bob.part("outcome")).toHaveText("WIN");
});

test("a silent opponent is reported after 18 s, and play goes on when they return", async ({ ann, bob, start }) => {
  const duel = await start("arithmetic");
  await bob.read(1);
  bob.link.goDown();
  await expect(bob.alert()).toHaveText("Connection lost. Reconnecting…");
  await expect(ann.alert()).toHaveText("Opponent disconnected", { timeout: 25_000 });
  const [{ silence }] = await duel.sql(
    "select date_part('epoch', now() - last_seen_at) as silence from duel_players where duel_id = $1 and player_slot = 2",
  );
  expect(silence).toBeGreaterThan(17.5);
  await expect(ann.button("Home")).toBeVisible();
  await expect(bob.alert()).toHaveText("Connection lost. Reconnecting…");

  bob.link.isDown = false;
  await duel.each((player) => expect(player.alert()).toHaveCount(0));
  await duel.leaveSeconds(0);
  await duel.each((player) => player.button("Next round").click());
  await duel.each((player) => player.read(2));
});

test("Back and Leave ask first, tell the opponent at once, and can be undone", async ({ ann, bob, lobby }) => {
  const duel = await (await lobby("anagram")).start();
  await ann.read(1);
  await ann.page.goBack();
  await ann.button("Keep playing").click();
  await expect(ann.page).toHaveURL(new RegExp(`room=${duel.code}`));

  await ann.button("Leave").click();
  await ann.button("Leave game").click();
  await expect(bob.alert()).toHaveText("Opponent disconnected");
  await ann.button("Continue as Ann").click();
  await ann.read(1);
  await expect(bob.alert()).toHaveCount(0);
});

test("when one leaves the final result, the other is told and can go Home", async ({ ann, bob, start }) => {
  await (await start()).playRounds([1, 2, 3]);
  await bob.part("outcome").waitFor();
  await bob.button("Leave").click();
  await expect(bob.button("Create duel")).toBeVisible();
  await expect(ann.alert()).toHaveText("Opponent disconnected");
  await expect(ann.button("Play again")).toBeDisabled();
  await ann.button("Home").click();
  await expect(ann.button("Create duel")).toBeVisible();
});

test("a duel plays on an insecure origin", ONLY_IN_FULL, async ({ ann, bob, lobby }) => {
  for (const { host } of [ann, bob]) {
    host.url = host.url.replace("127.0.0.1", INSECURE_HOST);
    host.config = host.config?.replace("127.0.0.1", INSECURE_HOST) ?? null;
  }
  const duel = await lobby();
  expect(await ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]")).toEqual([false, false]);
  await ann.button("Copy link").click();
  await expect(ann.button("Copied")).toBeVisible();
  await (await duel.start()).playRounds([1, 2, 3], [true, false]);
  await expect(ann.part("outcome")).toHaveText("WIN");
});

test("a rematch with someone who closed their tab says so", ONLY_IN_FULL, async ({ ann, bob, start }) => {
  const duel = await start();
  await duel.playRounds([1, 2, 3]);
  await ann.part("outcome").waitFor();
  bob.link.goDown();
  await ann.button("Play again").click();
  await ann.sees("Starts when you're both here…");
  await duel.sql(
    `update duel_players set last_seen_at = now() - interval '18 s'
     where player_slot = 2 and duel_id = (select rematch_id from duels where id = $1)`,
  );
  await expect(ann.alert()).toHaveText("Opponent disconnected");
});
