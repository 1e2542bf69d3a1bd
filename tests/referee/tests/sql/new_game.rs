//! A game of timed rounds, added to the group's room without editing it.

use crate::groups::Group;
use referee_tests::Referee;
use serde_json::{Value, json};

const THREE_ROUNDS: &str = "
    set local role postgres;
    insert into private.games (game, max_players, max_seats) values ('rounds', 4, 4);
    create table private.rounds (room_id uuid primary key, round integer not null default 1);
    create function private.rounds_header(room private.rooms) returns jsonb language sql
    return (select jsonb_build_array(round, room.is_playing) from private.rounds where room_id = room.id);
    create function private.rounds_private(room private.rooms, seat integer) returns jsonb language sql return null::jsonb;

    create function private.rounds_advance(inout room private.rooms) language plpgsql as $$ begin
      if room.called_at >= room.game_due_at then
        update private.rounds set round = round + 1 where room_id = room.id returning round <= 3 into room.is_playing;
        room.game_due_at := room.called_at + interval '10 s';
      end if;
    end $$;

    create function public.create_rounds(token text, name text) returns jsonb language plpgsql security definer as $$
    declare
      v_opened record := private.open_room('rounds', token, name, null);
      v_room private.rooms := v_opened.room;
    begin
      insert into private.rounds values (v_room.id);
      v_room.is_playing := true;
      v_room.game_due_at := private.now() + interval '10 s';
      return private.room_reply(private.add_seat(v_room, v_opened.creator));
    end $$";

#[test]
fn a_game_sets_each_next_deadline_and_every_round_is_broadcast() {
    play_three_rounds(THREE_ROUNDS);
}

#[test]
fn a_game_that_was_written_for_release_2_still_plays() {
    play_three_rounds(
        &THREE_ROUNDS.replace("_header(room private.rooms)", "_snapshot(room private.rooms, since integer)"),
    );
}

fn play_three_rounds(game: &str) {
    let mut db = Referee::on_moved_clock();
    db.run(game);
    let mut group = Group::created_in(db, "rounds", "create_rounds", json!({}), 2);
    for (round, is_playing) in [(2, true), (3, true), (4, false)] {
        group.db.wait(9_000);
        assert_eq!(group.seen_by(1)["game"], json!([round - 1, true]));
        group.db.wait(1_000);
        let snapshot = group.seen_by(1);
        assert_eq!(snapshot["game"], json!([round, is_playing]));
        assert_eq!(snapshot["due_at"], if is_playing { json!(group.db.now() + 10_000) } else { Value::Null });
        assert_eq!(group.db.sent[0].1["header"]["game"], snapshot["game"]);
    }
}
