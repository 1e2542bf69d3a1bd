// The duel's timing, measured in two real pages that play by themselves.

import { Duel } from "../browser/support/duel.ts";
import type { Player } from "../browser/support/player.ts";
import { type Backend, sql } from "../browser/support/stack.ts";
import { type Bench, percentile, report, slowCpu, timePaints, watchMemory } from "./measure.ts";

const TIMED_DUELS = 10;
const PRESSES = 120;

/** Times on this machine's real clock, one of each for every round. */
type Diary = Record<"shown" | "opened" | "answered" | "sawAnswer", number[]>;

/** Runs in the page: plays every round after `thinking` ms, and notes when things were drawn. */
function autoplay(thinking: number) {
  const now = () => performance.timeOrigin + performance.now();
  const diary: Diary = { shown: [], opened: [], answered: [], sawAnswer: [] };
  const handled = new WeakSet();
  const onNew = (selector: string, act: (element: HTMLElement) => void) => {
    const element = document.querySelector<HTMLElement>(selector);
    if (!element || handled.has(element)) return;
    handled.add(element);
    requestAnimationFrame(() => act(element));
  };
  const answer = (control: HTMLElement) => {
    diary.answered.push(now());
    if (control instanceof HTMLInputElement) Object.assign(control, { value: "1" }).form?.requestSubmit();
    else for (let tap = 0; tap < 5; tap++) control.click();
  };
  new MutationObserver(() => {
    onNew(".round .puzzle", () => diary.shown.push(now()));
    onNew("#answer:enabled, .grid .key:enabled", (control) => {
      diary.opened.push(now());
      setTimeout(answer, thinking, control);
    });
    onNew(".their .answered", () => diary.sawAnswer.push(now()));
    onNew(".onward button", (button) => button.click());
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  Object.assign(window, { diary });
}

const diaryOf = (player: Player) => player.page.evaluate<Diary>("diary");

async function reachRound(players: Player[], count: number) {
  for (const { page } of players) {
    while ((await page.evaluate<number>("diary.shown.length")) <= count) await page.waitForTimeout(500);
  }
}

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
         'round_starts_at', (now() - (private.current_puzzle(d) ->> 'playback_ms')::int * interval '1 ms')::timestamptz(3))
     end), 'duels')
     from duels d where id in (select duel_id from duel_players where display_name = 'Hasty') and case
       when status = 'finished' then settled_at > now() - interval '3 s'
       else status <> 'waiting' and private.round_opens_at(d) > now() and (current_round = 1 or puzzle_released)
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
  const [{ answered }, { sawAnswer }] = await Promise.all(players.map(diaryOf));
  const delays = sawAnswer.map((seen) => seen - (answered.findLast((time) => time < seen) ?? 0));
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

export async function input({ arrive, backend }: Bench) {
  const [ann, bob] = [await arrive("Ann"), await arrive("Bob")];
  await (await Duel.create(backend, [ann, bob], ["anagram"])).start();
  const { prompt } = await ann.read(1);
  const tile = await ann.part("anagram").getByRole("button").last().boundingBox();
  await slowCpu(ann.page);
  await timePaints(ann.page);
  for (let count = 0; count < PRESSES; count++) {
    if (count % 2) await ann.page.keyboard.press("Backspace");
    else if (count % 4) await ann.page.keyboard.press(prompt[0]);
    else await ann.page.touchscreen.tap((tile?.x ?? 0) + 20, (tile?.y ?? 0) + 20);
    await ann.page.waitForTimeout(90);
  }
  const paints = [...(await ann.page.evaluate<number[]>("paints")), ...Array(PRESSES).fill(16)].slice(0, PRESSES);
  report("Tap or key to paint in a round, p95", percentile(paints, 0.95), " ms", { most: 50 });
}
