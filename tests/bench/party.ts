// A full Puzzle Party, and the change from one game to the next.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { accept, changeSettings, createParty } from "../browser/support/party.ts";
import type { Player } from "../browser/support/player.ts";
import type { Backend } from "../browser/support/stack.ts";
import { type Bench, median, percentile, report, reportBundle, reportFrames } from "./measure.ts";

/** Each way, for the four real pages. */
const LATENCIES = [10, 50, 100, 150];
const PARTIES = 3;
const TV = { viewport: { width: 1920, height: 1080 }, hasTouch: false };
const CHANGES = 4;
const GAMES = { race: "Puzzle Race", leet99: "Leet 99", party: "Puzzle Party" };

/** Runs in the page: notes on the machine's clock the first frame of each element that matches. */
function noteFrames(selector: string) {
  const [frames, seen]: [number[], WeakSet<Element>] = [[], new WeakSet()];
  new MutationObserver(() => {
    const element = document.querySelector(selector);
    if (!element || seen.has(element)) return;
    seen.add(element);
    requestAnimationFrame(() => frames.push(performance.timeOrigin + performance.now()));
  }).observe(document, { subtree: true, childList: true });
  Object.assign(window, { notedFrames: frames });
}

const framesOf = (player: Player) => player.page.evaluate<number[]>("notedFrames");

/** A player with no page or socket, who calls every 3 s and when something is due, and answers after a while. */
async function guest({ url, key }: Backend, code: string, number: number, stop: AbortSignal) {
  const token = randomUUID();
  const call = async (name: string, args: object) => {
    const headers = { apikey: key, "content-type": "application/json", "x-client-info": "duelz/3" };
    const body = JSON.stringify({ token, ...args });
    return (await fetch(`${url}/rest/v1/rpc/${name}`, { method: "POST", headers, body })).json();
  };
  await sleep(60 * number);
  let { header, version: since } = (await call("join_room", { name: `Guest ${number}`, code, game: "party" })).update;
  let answered = 0;
  while (!stop.aborted) {
    await sleep(Math.max(250, Math.min(3_000, (header.due_at ?? Infinity) - Date.now() + 3)));
    const { round, number: party } = header.game;
    const elapsed = round?.prompt ? Date.now() - round.starts_at - round.playback_ms : 0;
    const answers = elapsed > 100 * number && answered !== round.starts_at;
    const { update, refused } = await (answers
      ? call("submit_party_answer", {
          room: header.id,
          since,
          party,
          round: round.number,
          answer: "1",
          elapsed_ms: elapsed,
        })
      : call("heartbeat_room", { room: header.id, since }));
    if (answers && !refused) answered = round.starts_at;
    [header, since] = [update?.header ?? header, update?.version ?? since];
  }
}

async function gather({ arrive }: Bench, watched: string, options = {}) {
  const players: Player[] = [];
  // Python is refused and not left hanging, since the service worker's stalled downloads would use up the connections.
  const host = { beforeSending: (path: string) => !/python.*wasm/.test(path) };
  for (const index of LATENCIES.keys()) players.push(await arrive(`Player ${index}`, { host, ...options }));
  for (const { page } of players) await page.addInitScript(noteFrames, watched);
  const code = await createParty(players[0]);
  for (const player of players.slice(1)) await accept(player, `party/?room=${code}`);
  return { players, code };
}

export async function party(bench: Bench) {
  const { players, code } = await gather(bench, ".round .puzzle");
  const [host, stop, broadcastTimes] = [players[0], new AbortController(), [] as number[]];
  for (const [index, { link }] of players.entries()) Object.assign(link, { latency: LATENCIES[index], jitter: 0.1 });
  const guests = Array.from({ length: 50 - players.length }, (_, number) =>
    guest(bench.backend, code, number, stop.signal),
  );
  const tv = await bench.arrive("TV", { context: TV });
  await tv.page.addInitScript(noteFrames, ".round .puzzle");
  await tv.open(`party/?room=${code}`);
  await tv.button("Big screen").click();
  await host.page.locator(".roster li").nth(50).waitFor();
  host.link.broadcastDelays = () => {
    broadcastTimes.push(performance.now());
    return [0];
  };
  await changeSettings(host, "Classic", "6 rounds");
  await players[1].sees("6 rounds · Classic");
  await sleep(1_000);
  const play = async () => {
    await host.button("Start game").click();
    for (let round = 1; round <= 6; round++) await Promise.all(players.map((player) => player.play(round)));
    await host.button("Play again").click();
  };
  await reportFrames(tv, "a big screen shows a party of 50", play);
  for (let count = 1; count < PARTIES; count++) await play();
  stop.abort();
  await Promise.all(guests);

  const shown = await Promise.all([...players, tv].map(framesOf));
  const gaps = shown.flatMap((times, index) =>
    shown.slice(0, index).flatMap((others) => times.map((time, round) => Math.abs(time - others[round]))),
  );
  const figure = "Gap between two screens showing the puzzle in a party of 50, p95";
  report(figure, percentile(gaps, 0.95), " ms", { most: 15 }, `${gaps.length} pairs`);
  const rates = broadcastTimes.slice(8).map((time, index) => (8 * 52 * 1000) / (time - broadcastTimes[index]));
  report("Its billed messages a second, over the busiest 8 broadcasts", Math.max(...rates), "", { most: 70 });
  reportBundle("party");
}

export async function nextGame(bench: Bench) {
  const { players } = await gather(bench, "#main .roster", { context: { serviceWorkers: "allow" } });
  for (const { link } of players) link.latency = 20;
  const lastLobby = async (game: string) => {
    const lobbyOf = async (player: Player) => {
      await player.page.waitForURL(`**/${game}/?room=*`);
      while ((await framesOf(player)).length === 0) await sleep(100);
      return (await framesOf(player))[0];
    };
    return Math.max(...(await Promise.all(players.map(lobbyOf))));
  };
  const times = new Map(Object.keys(GAMES).map((game) => [game, { changes: [] as number[], visits: [] as number[] }]));
  const clock = "performance.timeOrigin + performance.now()";
  for (let count = 0; count < CHANGES; count++) {
    for (const [game, title] of Object.entries(GAMES)) {
      await players[0].button("Next game").click();
      await sleep(2_000);
      const tapped = await players[0].button(title).evaluate((button: HTMLElement) => {
        button.click();
        return performance.timeOrigin + performance.now();
      });
      times.get(game)?.changes.push((await lastLobby(game)) - tapped);
      await sleep(2_000);
      // All four at once here too, since they share this machine's cores.
      const reloaded = await players[0].page.evaluate<number>(clock);
      await Promise.all(players.map(({ page }) => page.goto(page.url(), { waitUntil: "commit" })));
      times.get(game)?.visits.push((await lastLobby(game)) - reloaded);
    }
  }
  const ratios = [...times.values()].flatMap(({ changes, visits }) => changes.map((time) => time / median(visits)));
  const detail = [...times].map(
    ([game, { changes, visits }]) => `${game} ${Math.round(median(changes))} against ${Math.round(median(visits))} ms`,
  );
  report(
    "The host's tap until every screen is in the next lobby, against a repeat visit, p95",
    percentile(ratios, 0.95),
    "×",
    { most: 1.5 },
    detail.join("; "),
  );
}
