// What is kept when a page closes, and who may not come back.

import { randomUUID } from "node:crypto";
import type { Route } from "@playwright/test";
import { Duel } from "./support/duel.ts";
import { inspect } from "./support/inspect.ts";
import { createRoom, enter, withoutPython } from "./support/match.ts";
import { removePlayer } from "./support/party.ts";
import { createRace, joinRace, place } from "./support/race.ts";
import { callAs, sql } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

test("an answer given offline outlives its page, and is sent once", async ({ ann, start }) => {
  const duel = await start("arithmetic");
  const puzzle = await ann.read(1);
  ann.link.goDown();
  await ann.answer(puzzle);
  await ann.reopen(`?room=${duel.code}`);
  await expect(ann.alert()).toHaveText(/Can't reach the server/);
  ann.link.isDown = false;
  await ann.sees("Answer received");
  expect(await duel.results()).toMatchObject([{ answer: puzzle.solution, is_correct: true }]);
});

/** Runs in the page. What the seat's tab record holds at the moment when the alert goes. */
function noteTabOnceAlertGoes() {
  const observer = new MutationObserver(() => {
    if (document.querySelector("[role=alert]")) return;
    const key = Object.keys(localStorage).find((name) => name.startsWith("duelz.tab.")) ?? "";
    Object.assign(window, { tabState: JSON.parse(localStorage[key])[1] });
    observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true });
}

test("a link stops blaming the network before it waits for a frozen tab", async ({ ann }) => {
  const code = await ann.create();
  await ann.freeze();
  ann.link.goDown();
  const tab = await ann.anotherTab("Ann");
  await tab.open(`?room=${code}`);
  await expect(tab.alert()).toHaveText(/Can't reach the server/);
  await tab.page.evaluate(noteTabOnceAlertGoes);
  ann.link.isDown = false;
  await expect(tab.part("room-code")).toHaveText(code);
  expect(await tab.page.evaluate("window.tabState")).toBe("asked");
});

test("a slow reply to a link's search still counts after the search is sent again", async ({ ann }) => {
  const code = await ann.create();
  const searches: Route[] = [];
  await ann.page.context().route("**/find_seats", (route) => searches.push(route));
  await ann.reopen(`?room=${code}`);
  await expect.poll(() => searches.length).toBeGreaterThan(1);
  await searches[0].continue();
  await expect(ann.part("room-code")).toHaveText(code);
});

test("moves made offline pass to a second tab, and the race says Finished only once they arrive", async ({
  ann,
  bob,
  backend,
}) => {
  const code = await createRace(ann);
  await joinRace(bob, code);
  await ann.button("Start game").click();
  await bob.part("timer").waitFor();
  await place(ann, "taps", [0]);
  await bob.page.route("**/rpc/*", (route) => route.abort());
  await place(bob, "taps", [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await bob.sees("Sending…");
  await bob.alert().waitFor();
  await inspect(bob, "phone-race-sending");

  const tab = await bob.anotherTab("Bob");
  await tab.open(`race/?room=${code}`);
  await inspect(tab, "phone-continue-here");
  await tab.button("Continue here").click();
  await expect(tab.part("standing").first()).toHaveText(/^1Bob9 moves\d:/);
  await bob.sees("Your game continues in another tab");

  // A call that is already on its way would bring Ann back, so her page stops first.
  const wake = await ann.freeze();
  const age = `update private.seats set last_seen_at = now() - interval '61 s'
    from private.rooms where id = room_id and code = $1 and number = 1`;
  await expect(async () => {
    await sql(backend, age, [code]);
    await expect(tab.part("standing").last()).toContainText("away", { timeout: 4_000 });
    await tab.sees(/Unless one returns, the race ends at [34]:\d\d/, 1_000);
  }).toPass();
  await inspect(tab, "phone-race-waiting");
  await wake();
  await tab.sees("Others are still racing…");
});

test("moves that arrive after the race say so", async ({ ann, bob }) => {
  await joinRace(bob, await createRace(ann));
  await ann.button("Start game").click();
  await bob.part("timer").waitFor();
  bob.link.goDown();
  await place(bob, "taps", [0]);
  await ann.button("End race").click();
  await ann.sees("Everyone stops now, and the standings so far are final.");
  await ann.button("End now").click();
  await ann.sees("Race over");
  bob.link.isDown = false;
  await expect(bob.alert()).toHaveText(/ended before your last moves arrived/);
});

test("typed letters and tapped tiles survive a reload, and a missed sequence is named", async ({ ann, bob, start }) => {
  const duel = await start("anagram", "sequence");
  await ann.read(1);
  await ann.field("Your answer").pressSequentially("ab");
  await ann.page.reload();
  await expect(ann.field("Your answer")).toHaveValue("ab");
  await duel.playRounds([1]);
  await bob.setHidden(true);

  const { solution } = await ann.read(2);
  await bob.setHidden(false);
  await bob.sees("You missed the sequence while you were away. You can still guess.");
  await ann.page.keyboard.type(solution.slice(0, 2));
  await ann.page.reload();
  await ann.sees("Tap them in the same order.");
  await ann.answer({ kind: "sequence", prompt: "", solution: solution.slice(2) });
  await ann.sees("Answer received");
  expect((await duel.results()).at(-1)).toMatchObject({ answer: solution, is_correct: true });
});

test("a Practice in progress survives a reload", async ({ ann }) => {
  await ann.open("?practice");
  await ann.play(1);
  await ann.button("Next round").click();
  const [puzzle, total] = [await ann.read(2), await ann.part("my-total").innerText()];
  await ann.page.reload();
  await expect(ann.part("my-total")).toHaveText(total);
  await ann.answer(puzzle);
  await expect(ann.part("my-round").getByRole("img", { name: "right" })).toBeVisible();
});

test("a join whose reply never came is found again by the link", async ({ ann, bob }) => {
  const code = await ann.create();
  bob.link.fateOf = () => "hold reply";
  await bob.join(code);
  await ann.sees("Bob");
  await bob.page.goto("about:blank");
  bob.link.fateOf = () => "deliver";
  await bob.reopen(`?room=${code}`);
  await bob.read(1);
});

test("a removed player stays out, and the host is offered the new invitation", async ({ ann, bob }) => {
  const code = await createRace(ann);
  await joinRace(bob, code);
  await bob.page.goto("about:blank");
  await removePlayer(ann, "Bob");
  await ann.sees(/^The code has changed/);
  await expect(ann.part("room-code")).toBeInViewport();
  await expect(ann.field("Invite link")).not.toHaveValue(new RegExp(code));
  await inspect(ann, "phone-race-code-changed");
  await bob.reopen(`race/?room=${code}`);
  await expect(bob.alert()).toHaveText(/no longer have a seat/);
  await bob.button("Join race").click();
  await expect(bob.alert()).toHaveText(/Room not found/);
});

test("an old code that another room now has offers both", async ({ ann, backend }) => {
  const code = await ann.create();
  const { id } = (await callAs(backend, "create_duel", { token: randomUUID(), name: "Cy" })).snapshot;
  await ann.page.goto("about:blank");
  await sql(backend, "update duels set room_code = null where room_code = $1", [code]);
  await sql(backend, "update duels set room_code = $1 where id = $2", [code, id]);
  await ann.reopen(`?room=${code}`);
  await ann.button("Join the new room").click();
  await ann.field("Your name").fill("Ann");
  await ann.reopen(`?room=${code}`);
  await ann.button("Continue as Ann").click();
  await expect(ann.part("room-code")).toHaveText(/^[A-Z]{4}$/);
  await expect(ann.part("room-code")).not.toHaveText(code);
});

test("a guest who leaves a lobby can join again, and hears that the creator has gone away", async ({
  ann,
  bob,
  backend,
}) => {
  const duel = await Duel.create(backend, [ann, bob]);
  const thaw = await ann.freeze();
  await bob.join(duel.code);
  await bob.button("Leave").click();
  await expect.poll(() => duel.sql("select from duel_players where duel_id = $1")).toHaveLength(1);
  await bob.join(duel.code);
  await duel.sql("update duel_players set last_seen_at = now() - interval '1 minute' where duel_id = $1");
  await bob.sees("Ann has gone away.");
  await thaw();
  await duel.each((player) => player.read(1));
});

test("namesakes in Leet 99 are told apart", async ({ ann, bob }) => {
  const code = await createRoom(withoutPython(ann));
  bob.name = "Ann";
  await enter(withoutPython(bob), "Join room", code);
  await expect(bob.page.locator(".roster bdi")).toHaveText(["Ann", "Ann (2)"]);
});

test("a link still joins with the punctuation that followed it", async ({ ann, bob }) => {
  for (const ending of ["。", ".", ")"]) {
    await bob.join((await ann.create()) + ending);
    await ann.sees("Bob");
  }
});
