// A duel between two players, with the referee's powers to arrange it and to skip its waits.

import type { Player, Puzzle } from "./player.ts";
import { type Backend, sql } from "./stack.ts";

export class Duel {
  backend: Backend;
  players: Player[];
  code: string;
  id: string;

  constructor(backend: Backend, players: Player[], code: string, id: string) {
    this.backend = backend;
    this.players = players;
    this.code = code;
    this.id = id;
  }

  /** The first player waits in the lobby. The duel has the kinds in `order`, and then the usual ones. */
  static async create(backend: Backend, players: Player[], order: Puzzle["kind"][] = []) {
    const code = await players[0].create();
    const [{ id }] = await sql(
      backend,
      `update duels set (puzzles, round_order) = (
         select jsonb_agg(puzzle), jsonb_agg(puzzle -> 'kind') from (
           select (
             select to_jsonb(card) - 'number' - 'card_count'
             from (select * from private.cards join private.puzzle_kinds using (kind)) card
             where kind = wanted order by random() limit 1
           ) as puzzle
           from unnest($2::text[]) wanted
         ) dealt
       ) where room_code = $1 returning id`,
      [code, [...new Set([...order, "anagram", "arithmetic", "sequence"])].slice(0, 3)],
    );
    return new Duel(backend, players, code, id);
  }

  async start() {
    await this.players[1].join(this.code);
    await this.players[0].page.locator(".beat, .round").waitFor();
    return this;
  }

  each<T>(act: (player: Player, index: number) => Promise<T>) {
    return Promise.all(this.players.map(act));
  }

  /** `isRight` has an entry for each player. */
  async playRounds(rounds: number[], isRight = [true, true]) {
    for (const round of rounds) {
      await this.each((player, index) => player.play(round, isRight[index]));
      if (round < 3) await this.each((player) => player.button("Next round").click());
    }
  }

  /** Moves the round's start so that this much of its 30 s is left. */
  async leaveSeconds(seconds: number) {
    await this.sql(
      `with moved as (
         select d, private.opens_at(private.duel_round(d)) + interval '30 s' - clock_timestamp() - $2 * interval '1 s' as skip
         from duels d where id = $1 for update
       )
       select private.publish_duel(jsonb_populate_record(d, jsonb_build_object(
         'round_starts_at', ((d).round_starts_at - skip)::timestamptz(3), 'due_at', ((d).due_at - skip)::timestamptz(3)
       )), 'duels') from moved`,
      seconds,
    );
  }

  /** By the referee's clock. */
  async secondsLeft(): Promise<number> {
    const query =
      "select date_part('epoch', private.opens_at(private.duel_round(d)) - clock_timestamp()) + 30 as left from duels d where id = $1";
    return (await this.sql(query))[0].left;
  }

  results() {
    return this.sql("select * from round_results where duel_id = $1 order by round_number, player_slot");
  }

  /** `$1` is the duel's id. */
  sql(text: string, ...values: unknown[]) {
    return sql(this.backend, text, [this.id, ...values]);
  }
}
