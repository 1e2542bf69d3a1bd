// What the browser keeps, and what happens when it can't.

import { createRoom, enter, withoutPython } from "./support/match.ts";
import { draw } from "./support/pictures.ts";
import { createRace } from "./support/race.ts";
import { sql } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

// These are the formats that browsers hold from earlier releases. Add to them, and never edit one.
test("stored names, seats, drafts and settings open whole", async ({ ann, backend }) => {
  const token = crypto.randomUUID();
  const [{ duel }] = await sql(backend, "select create_duel($1, 'Ann') -> 'snapshot' as duel", [token]);
  const seat = { room: duel.id, token, code: duel.code, name: "Ann" };
  await withoutPython(ann).open();
  await ann.page.evaluate((stored) => void Object.assign(localStorage, stored), {
    "duelz.name": "Annie",
    "duelz.muted": "true",
    "duelz.duel.seats": JSON.stringify([[29_000_000, seat]]),
    "duelz.leet99.vim": "true",
    "duelz.leet99.warm-up": '["exact_fraction"]',
    "duelz.leet99.drafts": '[[{"owner":"warm-up","task":"exact_fraction"},"# my draft"]]',
  });
  await ann.open("leet99/?practice");
  await expect(ann.part("editor")).toContainText("# my draft");
  await expect(ann.page.getByRole("button", { name: "Vim", pressed: true })).toBeVisible();

  await ann.open("?create");
  await expect(ann.field("Your name")).toHaveValue("Annie");
  await ann.open(`?room=${duel.code}`);
  await expect(ann.part("room-code")).toHaveText(duel.code);
  await expect(ann.page.getByRole("button", { name: "Mute", pressed: true })).toBeVisible();
});

test("a tab's stored seat and unsent actions open whole", async ({ ann, backend }) => {
  const token = crypto.randomUUID();
  const [{ room }] = await sql(backend, "select create_race($1, 'Ann', 3, 'reef') -> 'snapshot' as room", [token]);
  await ann.open();
  await ann.page.evaluate((stored) => void Object.assign(sessionStorage, stored), {
    "duelz.race.seat": JSON.stringify({ room: room.id, token, code: room.code, name: "Ann" }),
    "duelz.race.outbox": '[[1,{"SetPuzzle":[8,null]}]]',
  });
  await ann.open(`race/?room=${room.code}`);
  await ann.sees("64 pieces");
});

test("with storage blocked, a photo makes a race and leaving its countdown asks first", async ({ ann }) => {
  await ann.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await createRace(ann, "Easy", await draw(ann.page, "photo", 400, 400));
  await ann.button("Start game").click();
  await ann.page.locator(".beat").waitFor();
  await ann.button("Leave").click();
  await ann.button("Keep playing").click();
  await expect(ann.part("tray-piece")).toHaveCount(9);
});

test("a seat whose Leave was lost is taken again when its code is typed", async ({ ann, bob }) => {
  const code = await createRoom(withoutPython(ann));
  await enter(withoutPython(bob), "Join room", code);
  await bob.part("room-code").waitFor();
  bob.link.goDown();
  await Promise.all([
    bob.page.waitForEvent("requestfailed", (request) => request.url().endsWith("leave_room")),
    bob.button("Leave").click(),
  ]);
  bob.link.isDown = false;
  await bob.button("Join room").click();
  await bob.field("Room code").fill(code);
  await bob.button("Join room").click();
  await expect(bob.part("room-code")).toHaveText(code);
});
