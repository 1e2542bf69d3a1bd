// Every way back into a seat, in every phase of every game, on plain HTTP.
// The referee's clock stands still, so that even a countdown lasts for all of them.

import { randomUUID } from "node:crypto";
import { INSECURE_HOST } from "./support/chromium.ts";
import { withoutPython } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { type Backend, callAs, sql } from "./support/stack.ts";
import { sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

/** Ann, the host, has no browser. */
class Room {
  backend: Backend;
  token = randomUUID();
  id = "";
  code = "";
  seconds = 0;

  constructor(backend: Backend) {
    this.backend = backend;
  }

  async call(name: string, args: object = {}) {
    const seat = this.id ? { room: this.id } : { name: "Ann" };
    const { snapshot } = await callAs(this.backend, name, { token: this.token, ...seat, ...args });
    [this.id, this.code] = [snapshot.rematch_id ?? snapshot.id, snapshot.code];
    return snapshot;
  }

  wait(seconds: number) {
    this.seconds += seconds;
    const now = `timestamptz '2030-01-01' + interval '${this.seconds} s'`;
    return sql(this.backend, `create or replace function private.now() returns timestamptz language sql return ${now}`);
  }

  async waitAndRead(read: string, ...waits: number[]) {
    for (const seconds of waits) {
      await this.wait(seconds);
      await this.call(read);
    }
  }

  async startDuel() {
    await expect
      .poll(async () => (await this.call("heartbeat_duel", { since: 0, visible: true })).round)
      .not.toBeNull();
  }

  async removeSomeone(game: string) {
    await callAs(this.backend, "join_room", { token: randomUUID(), name: "Cy", code: this.code, game });
    await this.call("remove_player", { since: 0, seat: 3 });
  }
}

interface Game {
  folder: string;
  join: string;
  create: [string, object];
  /** Each has a name, what only its screen shows, and how the host gets there from the phase before. */
  phases: [string, string, (room: Room) => Promise<unknown>][];
}

const GAMES: Record<string, Game> = {
  duel: {
    folder: "",
    join: "Join duel",
    create: ["create_duel", {}],
    phases: [
      ["lobby", "text=both here", async () => {}],
      ["countdown", ".countdown:not(:has-text('both here'))", (room) => room.startDuel()],
      ["round", ".round", (room) => room.waitAndRead("read_duel", 4, 6)],
      ["result", ".result", (room) => room.waitAndRead("read_duel", 31)],
      ["final", ".final", (room) => room.waitAndRead("read_duel", 9, 40, 9, 40, 4)],
      ["rematch", "text=both here", (room) => room.call("rematch_duel").then(() => room.call("read_duel"))],
    ],
  },
  party: {
    folder: "party/",
    join: "Join party",
    create: ["create_party", {}],
    phases: [
      ["lobby", ".gathering", (room) => room.removeSomeone("party")],
      ["countdown", ".countdown", (room) => room.call("start_party", { since: 0, party: 1 })],
      ["round", ".round", (room) => room.waitAndRead("read_room", 4, 6)],
      ["result", ".party-result", (room) => room.waitAndRead("read_room", 31)],
      ["podium", ".party-final", (room) => room.waitAndRead("read_room", 5, 40, 5, 40, 7)],
    ],
  },
  race: {
    folder: "race/",
    join: "Join race",
    create: ["create_race", { size: 3, picture: "reef" }],
    phases: [
      ["lobby", ".gathering", (room) => room.removeSomeone("race")],
      ["countdown", ".starting", (room) => room.call("start_race", { race: 1 })],
      ["race", ".tray", (room) => room.wait(6)],
      ["results", "text=Race over", (room) => room.call("end_race", { race: 1 })],
    ],
  },
  match: {
    folder: "leet99/",
    join: "Join room",
    create: ["create_leet99_room", { rules: 2, bots: 0 }],
    phases: [
      ["lobby", ".roster", (room) => room.removeSomeone("leet99")],
      ["countdown", ".countdown", (room) => room.call("start_leet99_match", { since: 0, match: 0 })],
      ["match", "[data-testid=score]", (room) => room.wait(6)],
      [
        "standings",
        "text=You win",
        (room) => room.call("log_leet99_action", { since: 0, match: 1, nonce: 1, deed: "forfeit", detail: "" }),
      ],
    ],
  },
};

type Way = (bob: Player, game: Game, codes: { first: string; now: string }) => Promise<unknown>;

const WAYS: Record<string, Way> = {
  "the first link": (bob, { folder }, { first }) => bob.reopen(`${folder}?room=${first}`),
  "the link": (bob, { folder }, { now }) => bob.reopen(`${folder}?room=${now}`),
  "the code": async (bob, { folder, join }, { now }) => {
    await bob.reopen(`${folder}?join`);
    await bob.field("Room code").fill(now.toLowerCase());
    await bob.button(join).click();
  },
  Home: async (bob) => {
    await bob.reopen("");
    await bob.button("Continue as Bob").click();
  },
  Back: async (bob) => {
    await bob.page.goto("about:blank");
    await bob.page.goBack();
  },
  "a second tab": async (bob, { folder }, { now }) => {
    const tab = await bob.anotherTab("Bob");
    await tab.open(`${folder}?room=${now}`);
    await expect(tab.page.getByRole("button")).toHaveText(["Continue here", "Join as another player", "Home"]);
    await tab.button("Continue here").click();
    await bob.sees("Your game continues in another tab");
    await bob.page.close();
    bob.page = tab.page;
  },
};

/** Looks in every frame that is painted. */
function noteAnyForm() {
  if (document.querySelector("#name")?.checkVisibility()) Object.assign(window, { sawForm: true });
  requestAnimationFrame(noteAnyForm);
}

for (const [turn, [name, game]] of Object.entries(GAMES).entries()) {
  test(`every way leads back to the same seat in every phase of a ${name}`, async ({ arrive, ownStack: backend }) => {
    test.setTimeout(400_000);
    const [bob, room] = [withoutPython(await arrive("Bob", { backend })), new Room(backend)];
    bob.host.url = bob.host.url.replace("127.0.0.1", INSECURE_HOST);
    await bob.page.context().addInitScript(noteAnyForm);
    await room.wait(0);
    const first = (await room.call(...game.create)).code;
    await bob.open(`${game.folder}?room=${first}`);
    await bob.field("Your name").fill("Bob");
    await bob.button(game.join).click();
    await bob.button("Leave").waitFor();

    for (const [step, [phase, screen, reach]] of game.phases.entries()) {
      await reach(room);
      for (const [way, comeBack] of sample(Object.entries(WAYS), turn + step)) {
        // A code that the browser has never seen shows the form while its seat is looked for.
        if (way === "the link") await expect(bob.page).toHaveURL(new RegExp(`room=${room.code}$`));
        await comeBack(bob, game, { first, now: room.code });
        await expect(bob.page.locator(`#main >> ${screen}`), `${phase}, by ${way}`).toBeVisible();
        await expect(bob.page).toHaveURL(new RegExp(`room=${room.code}$`));
        if (way !== "the code") expect(await bob.page.evaluate("window.sawForm"), `${phase}, by ${way}`).toBeFalsy();
      }
    }
    const tokens = bob.link.calls.map(({ body }) => JSON.parse(body).token).filter(Boolean);
    expect(new Set(tokens).size).toBe(1);
  });
}
