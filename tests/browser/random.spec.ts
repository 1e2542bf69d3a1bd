// Random players share a room in each game. RANDOM_SEED=N plays one seed again, and RANDOM_RELEASE=N that release's pages.

import { join } from "node:path";
import { createRoom, enter, withoutPython } from "./support/match.ts";
import { accept, createParty } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { createRace, joinRace } from "./support/race.ts";
import { RandomPlayer, seeded } from "./support/random-player.ts";
import { type Backend, ROOT, sql } from "./support/stack.ts";
import { IS_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const { RANDOM_SEED, RANDOM_RELEASE } = process.env;
const SEEDS = RANDOM_SEED ? RANDOM_SEED.split(",").map(Number) : [...Array(IS_FULL ? 40 : 5).keys()];
const STEPS = IS_FULL || RANDOM_SEED ? 100 : 30;
const host = RANDOM_RELEASE ? { folder: join(ROOT, `.local/release-${RANDOM_RELEASE}/dist`) } : {};

/** Each seats its players, and returns the link that they have. */
const GAMES: Record<string, (host: Player, guests: Player[]) => Promise<string>> = {
  duel: async (host, [guest]) => {
    const code = await host.create();
    await guest.join(code);
    await guest.button("Leave").waitFor();
    return `?room=${code}`;
  },
  party: async (host, guests) => {
    const link = `party/?room=${await createParty(host)}`;
    for (const guest of guests) await accept(guest, link);
    return link;
  },
  race: async (host, guests) => {
    const code = await createRace(host);
    for (const guest of guests) await joinRace(guest, code);
    return `race/?room=${code}`;
  },
  match: async (host, guests) => {
    const code = await createRoom(host);
    for (const guest of guests) await enter(guest, "Join room", code);
    await host.sees(`People (${guests.length + 1})`);
    return `leet99/?room=${code}`;
  },
  practice: async (player) => {
    await player.open("practice/?bot");
    return "practice/?bot";
  },
};

/** What the players have earned in the room that had the code: each seat with its wins, or each answer of a duel. */
async function earned(backend: Backend, code: string): Promise<Record<string, number>> {
  const query = `
    select 'seat ' || number as what, wins as count from private.seats join private.rooms on id = room_id
    where $1 = any (codes) and role <> 'screen'
    union all select 'answers', count(*)::integer from round_results join duels on duels.id = duel_id where $1 = any (codes)`;
  return Object.fromEntries((await sql(backend, query, [code])).map(({ what, count }) => [what, count]));
}

async function bigScreenNames(backend: Backend, code: string): Promise<string[]> {
  const query = `select name from private.seats join private.rooms on id = room_id
    where $1 = any (codes) and (role = 'screen' or is_on_screen)`;
  return (await sql(backend, query, [code])).map(({ name }) => name);
}

/** The people that a lobby lists, if the page shows one. A phone also lists the big screens, which a big screen doesn't. */
async function roster({ page }: RandomPlayer, screens: string[]) {
  const read = () => ({
    names: [...document.querySelectorAll(".roster bdi")].map((name) => name.textContent),
    isBigScreen: "bigScreen" in document.body.dataset,
  });
  const { names, isBigScreen } = await page.evaluate(read).catch(() => ({ names: [], isBigScreen: false }));
  return isBigScreen ? names : names.filter((name) => !screens.includes(name));
}

for (const seed of SEEDS) {
  const [game, seat] = Object.entries(GAMES)[seed % 5];
  test(`random players lose nothing in a ${game}, seed ${seed}`, async ({ arrive, backend }) => {
    test.setTimeout(STEPS * 6_000);
    const draw = seeded(seed);
    const count = { practice: 1, duel: 2 }[game] ?? 2 + draw(2);
    const people = await Promise.all(["Ann", "Bob", "Cy"].slice(0, count).map((name) => arrive(name, { host })));
    const link = await seat(withoutPython(people[0]), people.slice(1).map(withoutPython));
    const players = people.map((person) => new RandomPlayer(person, link, draw));
    const code = link.split("room=")[1] ?? "";
    const steps: string[] = [];
    const hasRemoved = () =>
      people.some(({ link }) => link.calls.some(({ name }) => /remove_pl|answer_seat/.test(name)));
    let before = await earned(backend, code);
    let outageEnds = -1;

    try {
      for (let step = 0; step < STEPS; step++) {
        const player = players[draw(count)];
        if (outageEnds < step && draw(20) === 0) {
          const cutOff = draw(2) === 0 ? people : [player.player];
          for (const { link } of cutOff) link.goDown();
          outageEnds = step + 1 + draw(5);
          steps.push(`the network goes for ${cutOff.map(({ name }) => name)}`);
        }
        steps.push(player.player.name);
        steps[steps.length - 1] += ` ${await player.step()}`;
        await player.checkReach();
        if (step === outageEnds || step === STEPS - 1) {
          for (const { link } of people) link.isDown = false;
          steps.push("the network is back");
          await Promise.all(players.map((each) => each.checkMessages()));
          // Someone who was removed, or went Home, may have opened a room of their own.
          const [{ codes } = { codes: [] }] = await sql(
            backend,
            "select codes from private.rooms where $1 = any (codes)",
            [code],
          );
          const inRoom = players.filter(({ player }) =>
            codes.some((known: string) => player.page.url().includes(known)),
          );
          const differentLists = async () => {
            const screens = await bigScreenNames(backend, code);
            const lists = await Promise.all(inRoom.map((each) => roster(each, screens)));
            return new Set(lists.filter((names) => names.length > 0).map(String)).size;
          };
          await expect.poll(differentLists, "screens differ").toBeLessThan(2);
        }

        const now = await earned(backend, code);
        for (const [what, count] of Object.entries(before)) {
          if (what in now || !hasRemoved()) expect(now[what] ?? -1, `${what} was lost`).toBeGreaterThanOrEqual(count);
        }
        before = now;
        expect(people.flatMap(({ pageErrors }) => pageErrors)).toEqual([]);
      }
    } catch (error) {
      console.log(`RANDOM_SEED=${seed} failed after these steps:\n${steps.join("\n")}`);
      throw error;
    }
  });
}
