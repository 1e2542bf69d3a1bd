// Nothing that a player earned is lost by a tap, or by somebody else's.

import { accept, createParty, rosterRow } from "./support/party.ts";
import { centre, createRace, fingers, piece, place } from "./support/race.ts";
import { sql } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

const GIVE_WIN =
  "update private.seats set wins = 1 from private.rooms where id = room_id and code = $1 and name = 'Bob'";

test("Back closes a dialog and then steps out, and Home leads back to the seat and its wins", async ({
  ann,
  bob,
  backend,
}) => {
  const code = await createParty(ann);
  await accept(bob, `party/?room=${code}`);
  await sql(backend, GIVE_WIN, [code]);
  await ann.button("Lock room").click();
  await bob.button("QR code").click();
  await bob.page.goBack();
  await expect(bob.page.getByRole("dialog")).toHaveCount(0);
  await expect(bob.part("room-code")).toHaveText(code);
  await bob.page.goBack();
  await expect(rosterRow(ann, "Bob")).toContainText("left");
  await bob.button("Continue as Bob").click();
  await expect(rosterRow(bob, "Bob").getByTestId("wins")).toHaveText("1");
  await expect(rosterRow(ann, "Bob")).not.toContainText("left");
});

test("someone who comes back in another browser gets their seat when the host agrees", async ({
  ann,
  bob,
  arrive,
  backend,
}) => {
  const code = await createParty(ann);
  await accept(bob, `party/?room=${code}`);
  await sql(backend, GIVE_WIN, [code]);
  await bob.button("Leave").click();
  const again = await arrive("Bob");
  await accept(again, `party/?room=${code}`);
  await again.button("Ask for my seat").click();
  await ann.button("Agree").click();
  await expect(again.page.locator(".roster bdi")).toHaveText(["Ann", "Bob"]);
  await expect(rosterRow(again, "Bob")).toContainText(/1.*you/);
});

test("Back asks in a duel that was opened by a link, and a rematch waits for a dialog and shows the result", async ({
  ann,
  bob,
  start,
}) => {
  const duel = await start("arithmetic");
  await bob.part("timer").waitFor();
  await bob.page.goBack();
  await bob.button("Keep playing").click();
  await duel.playRounds([1, 2, 3], [true, false]);
  await ann.button("Challenge a friend").click();
  await bob.button("Play again").click();
  await expect(bob.part("last-result")).toContainText("You lost");
  await expect.poll(() => ann.link.received.join()).toMatch(/"rematch_id": ?"/);
  await expect(ann.part("challenge-link")).toBeVisible();
  await bob.sees("Starts when you're both here…");
  await ann.button("Close").click();
  await expect(ann.part("last-result")).toContainText("You won");
  await ann.part("timer").waitFor();
});

test("the question about an invitation goes when the friend arrives", async ({ ann, lobby }) => {
  const duel = await lobby();
  await ann.button("Leave").click();
  await ann.sees("Cancel the invitation?");
  await duel.start();
  await expect(ann.page.getByRole("dialog")).toHaveCount(0);
});

test("a creator whose guest has gone invites someone else", async ({ ann, bob, lobby }) => {
  const duel = await lobby();
  await ann.setHidden(true);
  await bob.join(duel.code);
  await bob.button("Leave").waitFor();
  bob.link.goDown();
  await ann.sees("Bob");
  const age =
    "update duel_players set last_seen_at = now() - interval '1 minute' where duel_id = $1 and player_slot = 2";
  await expect.poll(() => duel.sql(age).then(() => ann.button("Invite someone else").isVisible())).toBe(true);
  await ann.button("Invite someone else").click();
  await expect(ann.part("room-code")).toHaveText(duel.code);
});

test("a dead invitation says so before a name is typed", async ({ ann }) => {
  await ann.open("?room=BBBB");
  await expect(ann.part("invitation")).toContainText("has ended");
  await expect(ann.text("Challenge accepted")).toBeHidden();
});

test("a swipe that sets off upwards plays no piece, and the tray's pieces keep their places", async ({ arrive }) => {
  const ann = await arrive("Ann", { context: { viewport: { width: 390, height: 720 } } });
  await createRace(ann, "Expert");
  await ann.button("Start game").click();
  await ann.part("tray-piece").first().waitFor();
  const [touch, top] = [await fingers(ann), (await ann.page.locator(".tray").boundingBox())?.y ?? 0];
  await touch("touchStart", { x: 310, y: top + 24 });
  for (const [x, down] of [
    [302, 19],
    [280, 12],
    [240, 6],
    [120, 6],
  ])
    await touch("touchMove", { x, y: top + down });
  await touch("touchEnd");
  await expect.poll(() => ann.page.locator(".tray").evaluate((tray) => tray.scrollLeft)).toBeGreaterThan(50);
  await expect(ann.part("tray-piece")).toHaveCount(64);

  await ann.page.reload();
  const [first, second] = await Promise.all(
    [0, 1].map(async (index) => Number(await ann.part("tray-piece").nth(index).getAttribute("data-piece"))),
  );
  const before = await centre(piece(ann, second));
  await place(ann, "touch", [first]);
  expect(await centre(piece(ann, second))).toEqual(before);
  await ann.button("Edges").click();
  await ann.page.reload();
  await expect(ann.button("Edges")).toHaveAttribute("aria-pressed", "true");
});
