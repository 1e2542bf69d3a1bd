// The duel's timing, measured in two real pages that play by themselves.

import type { Locator } from "@playwright/test";
import { Duel } from "../browser/support/duel.ts";
import type { Player } from "../browser/support/player.ts";
import { centre, fingers } from "../browser/support/race.ts";
import { type Backend, sql } from "../browser/support/stack.ts";
import { autoplay, delaysBetween, diaryOf, reachRound } from "./autoplay.ts";
import { type Bench, percentile, report, slowCpu, timePaints, watchMemory } from "./measure.ts";

const TIMED_DUELS = 10;
const PRESSES = 120;
const FINGER_DOWN_MS = 60;
const BARE_PAGE = `<input id="field"><button onpointerdown="field.value += 'a'" onmousedown="return false">a</button>`;

export async function fairness({ arrive, backend }: Bench) {
  const players = [await arrive("Near"), await arrive("Far")];
  for (const [index, { link, page }] of players.entries()) {
    Object.assign(link, { latency: [10, 150][index], jitter: 0.1 });
    await page.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${index * 600_000} }`);
    await page.addInitScript(autoplay, [700, 400][index]);
  }
  await (await Duel.create(backend, players)).start();
  const rounds = 3 * TIMED_DUELS;
  await reachRound(players, rounds);

  const diaries = await Promise.all(players.map(diaryOf));
  const gaps = diaries[0].shown.slice(0, rounds).map((time, round) => Math.abs(time - diaries[1].shown[round]));
  report("Gap between the two screens showing the puzzle, p95", percentile(gaps, 0.95), " ms", { most: 30 });
  for (const [index, { name, link }] of players.entries()) {
    const stored = await sql(
      backend,
      `select 30000 - ms_remaining as taken from round_results join duel_players using (duel_id, player_slot)
       where display_name = $1 order by submitted_at limit $2`,
      [name, rounds],
    );
    const { answered, opened } = diaries[index];
    const errors = stored.map(({ taken }, round) => Math.abs(taken - (answered[round] - opened[round])));
    report(`Recorded against true time at ${2 * link.latency} ms round trip, p95`, percentile(errors, 0.95), " ms", {
      most: 20,
    });
  }
}

/** Skips every wait in the duels of the player called Hasty. */
function skipWaits(backend: Backend) {
  return sql(
    backend,
    `select private.publish_duel(jsonb_populate_record(d, case
       when status = 'finished' then jsonb_build_object('settled_at', now() - interval '1 minute')
       else jsonb_build_object('status', 'in_progress', 'puzzle_released', true, 'due_at', now() + interval '31 s',
         'round_starts_at', (now() - ((private.duel_round(d)).puzzle ->> 'playback_ms')::int * interval '1 ms')::timestamptz(3))
     end), 'duels')
     from duels d where id in (select duel_id from duel_players where display_name = 'Hasty') and case
       when status = 'finished' then settled_at > now() - interval '3 s'
       else status <> 'waiting' and private.opens_at(private.duel_round(d)) > now() and (current_round = 1 or puzzle_released)
     end for update`,
  );
}

export async function responsiveness({ arrive, backend }: Bench) {
  const host = { config: JSON.stringify({ supabaseUrl: backend.url, supabaseKey: backend.key }) };
  const players = [await arrive("Hasty", { host }), await arrive("Slower", { host })];
  for (const [index, { page }] of players.entries()) await page.addInitScript(autoplay, [100, 250][index]);
  const memory = await watchMemory(players[0].page);
  await (await Duel.create(backend, players)).start();
  const skipping = setInterval(() => skipWaits(backend), 200);
  await reachRound(players, 3 * 5);
  const early = await memory();
  await reachRound(players, 3 * 50);
  const late = await memory();
  clearInterval(skipping);
  const delays = delaysBetween(await diaryOf(players[0]), await diaryOf(players[1]));
  report(
    "My submit until the opponent's screen changes, p95",
    percentile(delays, 0.95),
    " ms",
    { most: 60 },
    `${delays.length} rounds`,
  );
  const sizes = `${(late / 1e6).toFixed(1)} against ${(early / 1e6).toFixed(1)} MB`;
  report("Memory after 50 rematches, against after 5", late / early, "×", { most: 1.2 }, sizes);
}

/** A key, Backspace, a tap and Backspace, in turn. */
async function timePresses(player: Player, tile: Locator) {
  const [{ page }, point, touch] = [player, await centre(tile), await fingers(player)];
  await slowCpu(page);
  return timePaints(page, PRESSES, async (index) => {
    if (index % 4 === 2) {
      await touch("touchStart", point);
      await page.waitForTimeout(FINGER_DOWN_MS);
      await touch("touchEnd");
    } else {
      await page.keyboard.press(index % 2 ? "Backspace" : "a");
    }
    await page.waitForTimeout(90);
  });
}

export async function input({ arrive, backend }: Bench) {
  const [ann, bob, bare] = [await arrive("Ann"), await arrive("Bob"), await arrive("Bare")];
  await bare.page.setContent(BARE_PAGE);
  await bare.page.focus("input");
  const floor = await timePresses(bare, bare.button("a"));
  await bare.page.close();
  await (await Duel.create(backend, [ann, bob], ["anagram"])).start();
  await ann.read(1);
  await bob.page.close();
  const time = await timePresses(ann, ann.part("anagram").getByRole("button").last());
  report("Tap or key to paint in a round, p95", time, " ms", { most: 50 }, `${floor} ms on a bare page`);
}
