// What a player does in a Leet 99 room, and the referee's powers over one.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { readProblems, write } from "./leet99.ts";
import type { Player } from "./player.ts";
import { type Backend, runProgram, sql } from "./stack.ts";

let solutions: Map<string, string> | undefined;

export async function enter(player: Player, action: "Create room" | "Join room" | "Play against bots", code?: string) {
  await player.open(code ? `leet99/?room=${code}` : "leet99/");
  await player.field("Your name").fill(player.name);
  await player.button(action).click();
}

export async function createRoom(player: Player, settings: Record<string, string> = {}) {
  await enter(player, "Create room");
  for (const [setting, label] of Object.entries(settings)) await player.field(setting).selectOption({ label });
  return player.part("room-code").innerText();
}

/** For a player who runs no code: it spares the machine an interpreter. */
export function withoutPython(player: Player) {
  player.host.beforeSending = (path) => !/python.*wasm/.test(path) || new Promise(() => {});
  return player;
}

/** Panes are tabs only on a phone. */
export async function showTab(player: Player, name: "Problem" | "Code" | "Battle") {
  if (await player.button(name).isVisible()) await player.button(name).click();
}

export const openProblemOf = (player: Player) => player.page.locator("[data-problem]").getAttribute("data-problem");

/** The referee takes a seat's submits this far apart, and no person is quicker. */
const SUBMIT_GAP_MS = 1_500;

/** Writes code while no Vim Lock is on. A bot's can land at any moment, and then it is written again. */
export async function writeUnhindered(player: Player, code: string) {
  const lock = player.page.locator(".vim-keys");
  do {
    await expect(lock).toBeHidden({ timeout: 60_000 });
    await write(player, code);
  } while (await lock.isVisible());
}

/** Writes the open problem's reference solution, and submits it once. */
export async function solve(player: Player) {
  solutions ??= new Map(readProblems().map(({ id, source }) => [id, source]));
  const problem = (await openProblemOf(player)) ?? "";
  await showTab(player, "Code");
  await writeUnhindered(player, solutions.get(problem) ?? "");
  const lastSubmit = player.link.calls.findLast(({ name }) => name === "submit_leet99_solution");
  if (lastSubmit) await sleep(Math.max(0, lastSubmit.at + SUBMIT_GAP_MS - performance.now()));
  await player.button("Submit").click();
  await expect(player.part("verdict")).toContainText("Solved", { timeout: 40_000 });
  await expect(player.page.locator(`[data-problem="${problem}"]`)).toHaveCount(0);
}

/** Sends the open problem's expected outputs from the player's seat, for a test that is about someone else. */
export async function solveUnseen(player: Player, backend: Backend) {
  const problem = await openProblemOf(player);
  const { room, token } = JSON.parse(await player.page.evaluate("sessionStorage['duelz.leet99.seat']"));
  const submit = `select submit_leet99_solution($1, $2, 0, number, (random() * 1e9)::int, $3, null,
    '[' || array_to_string(expected, ',') || ']') ->> 'refused' as refusal
    from private.leet99_rooms, private.problems where room_id = $1 and id = $3`;
  // Submits must be 1.5 s apart.
  await expect
    .poll(() => sql(backend, submit, [room, token, problem]), { intervals: [500] })
    .toEqual([{ refusal: null }]);
  await expect(player.page.locator(`[data-problem="${problem}"]`)).toHaveCount(0);
}

/** Only for a stack of the test's own. Returns how to move its clock on, as the players will notice. */
export function movableClock(backend: Backend, players: Player[]) {
  let ahead = 0;
  return async (seconds: number) => {
    ahead += seconds;
    await sql(
      backend,
      `create or replace function private.now() returns timestamptz language sql volatile
       return (clock_timestamp() + interval '${ahead} s')::timestamptz(3)`,
    );
    await Promise.all(players.map((player) => player.setHidden(false)));
  };
}

/** NaN while no clock is on screen, as after a knockout. */
export async function secondsLeft(player: Player) {
  const [clock = "none"] = await player.page.getByRole("timer").allInnerTexts();
  return clock.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** Only for a stack of the test's own. Every match that starts from now on has this seed. */
export function seedMatches(backend: Backend, seed: number) {
  return sql(
    backend,
    `create or replace function private.set_seed() returns trigger language plpgsql as $$ begin
       new.setup := jsonb_set(new.setup, '{seed}', '${seed}');
       return new;
     end $$;
     create or replace trigger set_seed before update of setup on private.leet99_rooms
     for each row execute function private.set_seed()`,
  );
}

/** Takes the host's room back to its lobby, which no button does while the host is alive. */
export async function endMatch(host: Player, backend: Backend) {
  const { room, token } = JSON.parse(await host.page.evaluate("sessionStorage['duelz.leet99.seat']"));
  const end = "select end_leet99_match($1, $2, 0, number) from private.leet99_rooms where room_id = $1";
  await sql(backend, end, [room, token]);
}

export interface PlayedMatch {
  setup: object;
  log: object[];
  /** Place, name, score, problems solved, and when they went out. */
  standings: [number, string, number, number, number | null][];
  lasted: number;
}

/** Seeded matches, as the native build played them. */
export async function playedNatively(kind: "random" | "full", count: number): Promise<PlayedMatch[]> {
  return JSON.parse(await runProgram("matches", kind, count));
}

/** Makes that match, long over, the room's latest. Nothing is broadcast. */
export function plant(backend: Backend, code: string, { setup, log }: PlayedMatch) {
  return sql(
    backend,
    `with room as (
       update private.rooms set version = version + 1, header_version = version + 1, is_playing = true where code = $1 returning id, version
     ), game as (
       update private.leet99_rooms set number = number + 1, setup = $2, setup_version = room.version from room where room_id = room.id
     ), surplus as (
       delete from private.log_entries using room where room_id = room.id and number > jsonb_array_length($3)
     )
     insert into private.log_entries
     select room.id, number, room.version, to_timestamp(at / 1000.0), seat, null, deed, detail
     from room, jsonb_to_recordset($3) as entry (number integer, at bigint, seat integer, deed text, detail text)
     on conflict (room_id, number) do update
     set (version, at, seat, deed, detail) = (excluded.version, excluded.at, excluded.seat, excluded.deed, excluded.detail)`,
    [code, JSON.stringify(setup), JSON.stringify(log)],
  );
}

/** Without the notes on what broke a tie. */
export const standingsOf = (player: Player) =>
  player
    .part("standing")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.firstChild?.textContent)));
