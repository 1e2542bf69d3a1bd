// A teacher runs a lesson from one laptop, and the big screens are looked at in both sizes.

import { randomUUID } from "node:crypto";
import { inspect } from "./support/inspect.ts";
import { createRoom, withoutPython } from "./support/match.ts";
import { accept, changeSettings, chooseGame, createParty, playerRow, puzzlesOf } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { createRace, place } from "./support/race.ts";
import { type Backend, sql } from "./support/stack.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const WALLS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const LAPTOP = { context: { viewport: WALLS[0], hasTouch: false } };
const PHONE = { context: { viewport: { width: 360, height: 640 } } };
const NAMES = "Cassandra Noor Mateo Yuki Olu Freya Ravi Zoë Ibrahim Mei Lars Amara Théo".split(" ");

/** Pupils with no browser, who call as today's page does. */
class Class {
  backend: Backend;
  tokens: string[] = [];
  room = "";

  constructor(backend: Backend) {
    this.backend = backend;
  }

  async call(name: string, parameters: object) {
    const { url, key } = this.backend;
    const headers = { apikey: key, "content-type": "application/json", "x-client-info": "duelz/3" };
    return (
      await fetch(`${url}/rest/v1/rpc/${name}`, { method: "POST", headers, body: JSON.stringify(parameters) })
    ).json();
  }

  async join(code: string, game: string, count: number, name?: string) {
    for (let joined = 0; joined < count; joined++) {
      const [token, index] = [randomUUID(), this.tokens.length];
      const own = name ?? `${NAMES[index % NAMES.length]} ${"ABCDEFGH"[Math.floor(index / NAMES.length)]}`;
      this.room = (await this.call("join_room", { token, name: own, code, game })).update.header.id;
      this.tokens.push(token);
    }
  }

  async each(name: string, parameters: (index: number) => object) {
    for (const [index, token] of this.tokens.entries())
      await this.call(name, { room: this.room, token, since: 0, ...parameters(index) });
  }

  /** Two in three are right, and not the same two each round. */
  answer = (round: number, right: string) =>
    this.each("submit_party_answer", (index) => ({
      party: 1,
      round,
      answer: (index + round) % 3 ? right : "1000",
      elapsed_ms: 60_000,
    }));
}

/** Nothing that matters is off the screen or cut short. */
async function lookAt(screen: Player, name: string) {
  for (const wall of WALLS.toReversed()) {
    await screen.page.setViewportSize(wall);
    await screen.screenshot(`wall-${name}-${wall.height}`);
    const lost = await screen.page
      .locator("#main :is(bdi, button, .room-code, .qr, .way-in b, .solved)")
      .evaluateAll((parts) =>
        parts
          .filter((part) => {
            const { bottom, right } = part.getBoundingClientRect();
            const isCut = part.matches(".roster bdi") && part.scrollWidth > part.clientWidth + 1;
            return part.checkVisibility() && (bottom > innerHeight + 1 || right > innerWidth + 1 || isCut);
          })
          .map((part) => part.textContent),
      );
    expect(lost, `${name} at ${wall.width}`).toEqual([]);
  }
}

test("a lesson for 28 runs from one laptop", async ({ arrive, backend }) => {
  test.setTimeout(300_000);
  const [teacher, pupils] = [await arrive("Host", LAPTOP), new Class(backend)];
  const [slow, late] = [await arrive("Sam", PHONE), await arrive("Lee", PHONE)];
  slow.looksUpAnswers = true;
  late.looksUpAnswers = true;
  await teacher.open("party/");
  await teacher.button("Host on this screen").click();
  await expect(teacher.page.locator("body")).toHaveAttribute("data-big-screen");
  const firstCode = await teacher.part("room-code").innerText();
  await pupils.join(firstCode, "party", 1, "F u c k you");
  await pupils.join(firstCode, "party", 26);
  await accept(slow, `party/?room=${firstCode}`);
  await teacher.sees("28 people");
  await teacher.sees("Cassandra B");
  await expect(teacher.page.locator("#main")).not.toContainText("F u c k");
  const friendly = await teacher.page.locator(".roster bdi").first().innerText();
  await changeSettings(teacher, "No words", "60 s");
  await teacher.button("Players").click();
  await expect(teacher.button("Extra time")).toHaveCount(0);
  await teacher.button("Show anyway").click();
  await playerRow(teacher, "Sam").getByRole("button", { name: "Extra time" }).click();
  await inspect(teacher, "wall-players");
  await teacher.page.keyboard.press("Escape");
  await lookAt(teacher, "lobby-28");

  await teacher.page.keyboard.press("Space");
  const first = await slow.read(1);
  expect(await slow.secondsLeft()).toBeGreaterThan(100);
  const puzzles = await puzzlesOf(backend, firstCode);
  await pupils.answer(1, first.solution);
  await teacher.sees("27 of 28 have answered");
  await expect(teacher.part("small-code")).toHaveText(firstCode);
  await lookAt(teacher, "round-28");
  await accept(late, `party/?room=${firstCode}`);
  await late.sees("You'll play from the next round.");
  await slow.answer(first);
  await teacher.button("Hold").click();
  await slow.sees("Waiting for the host…");
  const taken = Number.parseFloat(await slow.part("my-round").locator(".time").innerText());
  await expect(slow.part("my-round").locator(".score")).toHaveText(`${100 + 5 * Math.floor((120 - taken) / 4)}`);
  await expect(teacher.part("leader")).toHaveCount(10);
  await lookAt(teacher, "result-28");
  await inspect(slow, "lesson-result");

  await teacher.button("Next round").click();
  const second = await late.read(2);
  await teacher.button("Players").click();
  await teacher.button(`Remove ${friendly}`).click();
  await teacher.button("Remove").click();
  await expect(teacher.part("small-code")).not.toHaveText(firstCode);
  await teacher.page.keyboard.press("Escape");
  await Promise.all([late.answer(second), pupils.answer(2, puzzles[1].answers[0])]);
  // Pupils send no heartbeats, so the round waits only for the phones. One answers last, and the result is then new.
  await slow.play(2);
  await expect(late.part("my-round").getByRole("img", { name: "right" })).toBeVisible();
  await teacher.button("End game").click();
  await teacher.button("End now").click();
  await expect(teacher.part("standing")).toHaveCount(10);
  await lookAt(teacher, "podium-28");
  await slow.button("See the answers").click();
  await expect(slow.part("question")).toHaveCount(2);
  await slow.page.keyboard.press("Escape");
  await inspect(late, "lesson-podium");

  await chooseGame(teacher, "Puzzle Race");
  await teacher.text("Puzzle Race").waitFor({ timeout: 60_000 });
  await teacher.button("Start game").waitFor();
  await lookAt(teacher, "race-lobby-28");
  await teacher.button("Start game").click();
  await slow.part("timer").waitFor({ timeout: 60_000 });
  await place(slow, "taps", [0, 1]);
  await lookAt(teacher, "race-28");
  const [{ size }] = await sql(backend, "select size from private.races where room_id = $1", [pupils.room]);
  const moves = Array.from({ length: size * size }, (_, piece) => `${piece}:${piece}`).join();
  pupils.tokens = pupils.tokens.slice(1, 4);
  await pupils.each("move_race_pieces", () => ({ race: 1, first_move: 1, moves }));
  await teacher.sees("3 of 28 are done");
  await expect(teacher.part("leader-board")).toHaveCount(0);
  await lookAt(teacher, "race-done-28");
  await teacher.button("End game").click();
  await teacher.button("End now").click();
  await teacher.button("Finish").waitFor();
  await lookAt(teacher, "race-over-28");
  await teacher.button("Finish").click();
  for (const player of [teacher, slow, late]) await player.sees("Thanks for playing!");
  await lookAt(teacher, "evening-28");
  await inspect(slow, "lesson-evening");
  await teacher.button("Play on").click();
  await expect(slow.text("Thanks for playing!")).toHaveCount(0);
});

const LOBBIES: Record<string, (host: Player) => Promise<string>> = {
  party: (host) => createParty(host, false),
  race: createRace,
  leet99: (host) => createRoom(withoutPython(host)),
};

for (const [game, create] of Object.entries(LOBBIES)) {
  test(`a ${game} lobby shows every name on the wall, and keeps the host's controls in view`, async ({
    arrive,
    backend,
  }) => {
    const [host, wall, people] = [
      await arrive("Ann", PHONE),
      withoutPython(await arrive("Wall", LAPTOP)),
      new Class(backend),
    ];
    const code = await create(host);
    await wall.open(`${game}/?room=${code}`);
    await wall.button("Big screen").click();
    for (const count of game === "leet99" ? [2, 50, 99] : [2, 50]) {
      await people.join(code, game, count - 1 - people.tokens.length);
      await expect(wall.page.locator(".roster li")).toHaveCount(count);
      await lookAt(wall, `${game}-lobby-${count}`);
    }
    await host.screenshot(`host-${game}-lobby`);
    for (const name of [/^Start (game|match)$/, "Lock room", "Sit out", "Players"])
      await expect(host.page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    await host.button("Players").click();
    await host.page.getByRole("switch", { name: "Friendly names" }).check();
    await expect(wall.text("Cassandra A")).toHaveCount(0);
    await host.screenshot(`host-${game}-players`);
  });
}

test("every kind fills the wall", ONLY_IN_FULL, async ({ arrive, backend }) => {
  test.setTimeout(400_000);
  const [wall, people] = [await arrive("Host", LAPTOP), new Class(backend)];
  await wall.open("party/");
  await wall.button("Host on this screen").click();
  await expect(wall.page.locator("body")).toHaveAttribute("data-big-screen");
  const code = await wall.part("room-code").innerText();
  await people.join(code, "party", 4);
  await changeSettings(wall, "15 rounds", "Rising", "When I say");
  await wall.button("Start game").click();
  for (let round = 1; round <= 12; round++) {
    await wall.sees(`ROUND ${round} OF 15`);
    const { kind, answers, playback_ms } = (await puzzlesOf(backend, code))[round - 1];
    await lookAt(wall, kind);
    await wall.page.waitForTimeout(playback_ms);
    await people.answer(round, answers[0]);
    await wall.button("Next round").waitFor();
    await lookAt(wall, `${kind}-result`);
    await wall.button("Next round").click();
  }
});
