// What the browser keeps, and what happens when it can't.

import STORED from "../fixtures/releases/stored.json" with { type: "json" };
import { DESKTOP } from "./support/leet99.ts";
import { createRoom, enter, withoutPython } from "./support/match.ts";
import { draw } from "./support/pictures.ts";
import { createRace } from "./support/race.ts";
import { callAs } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

for (const { release, holds, create, name: lastName = "", local = {}, session = {}, screens } of STORED) {
  test(`what release ${release} stored opens whole: ${holds}`, async ({ arrive, backend }) => {
    const ann = await arrive("Ann", DESKTOP);
    const token = crypto.randomUUID();
    const [name, args] = create as [string, object];
    const { id, code } = (await callAs(backend, name, { token, name: "Ann", ...args })).snapshot;
    const fill = (text: string) =>
      text.replaceAll("<token>", token).replaceAll("<room>", id).replaceAll("<code>", code);
    await withoutPython(ann).open();
    await ann.page.evaluate(
      ([local, session]) => void [Object.assign(localStorage, local), Object.assign(sessionStorage, session)],
      JSON.parse(fill(JSON.stringify([local, session]))),
    );
    if (lastName) {
      await ann.open("?create");
      await expect(ann.field("Your name")).toHaveValue(lastName);
    }
    for (const [path, ...selectors] of screens) {
      await ann.open(fill(path));
      for (const selector of selectors) await expect(ann.page.locator(fill(selector)).first(), selector).toBeVisible();
    }
  });
}

test("with storage blocked, the language can change, a photo makes a race and leaving its countdown asks first", async ({
  ann,
}) => {
  await ann.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  await ann.open("race/?lang=es");
  await ann.page.locator("#language").selectOption("English");
  await ann.button("Create race").waitFor();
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
    bob.page.waitForEvent("requestfailed", (request) => request.url().endsWith("step_out")),
    bob.button("Leave").click(),
  ]);
  bob.link.isDown = false;
  await bob.button("Join room").click();
  await bob.field("Room code").fill(code);
  await bob.button("Join room").click();
  await expect(bob.part("room-code")).toHaveText(code);
});
