-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

CREATE OR REPLACE FUNCTION private.broadcast (
  topic    text,
  snapshot jsonb
)
  RETURNS void
  LANGUAGE plpgsql
  SET lock_timeout TO '100ms'
  AS $function$
begin
  perform realtime.send(snapshot, 'snapshot', topic, true);
exception when others then
  raise warning 'A broadcast was not sent: %', sqlerrm;
end $function$;

CREATE OR REPLACE PROCEDURE private.expose (
  VARIADIC functions regproc[]
)
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $procedure$
declare
  v_function regprocedure;
begin
  foreach v_function in array functions loop
    execute format('revoke all on function %s from public, anon, authenticated, service_role', v_function);
    execute format('grant execute on function %s to anon, authenticated', v_function);
  end loop;
  notify pgrst, 'reload schema';
end $procedure$;

REVOKE ALL ON FUNCTION "private"."awaits_upload"(text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "private"."awaits_upload"(text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."create_duel"(text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_duel"(text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."create_leet99_room"(text, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_leet99_room"(text, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."create_race"(text, text, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_race"(text, text, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."deal_leet99_problem"(text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."deal_leet99_problem"(text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."end_leet99_match"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."end_leet99_match"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."end_race"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."end_race"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."heartbeat_duel"(uuid, text, integer, boolean) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."heartbeat_duel"(uuid, text, integer, boolean) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."heartbeat_room"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."heartbeat_room"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."join_duel"(text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_duel"(text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."join_room"(text, text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_room"(text, text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."judge_leet99_solution"(text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."judge_leet99_solution"(text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."leave_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."leave_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."leave_room"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."leave_room"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."log_leet99_action"(uuid, text, integer, integer, integer, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."log_leet99_action"(uuid, text, integer, integer, integer, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."race_again"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."race_again"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."read_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."read_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."read_room"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."read_room"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."ready_for_duel_round"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."ready_for_duel_round"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."rematch_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."rematch_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."remove_player"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."remove_player"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."reserve_picture"(text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."reserve_picture"(text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."send_leet99_chat"(uuid, text, integer, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."send_leet99_chat"(uuid, text, integer, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_leet99_ready"(uuid, text, integer, boolean) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_ready"(uuid, text, integer, boolean) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."share_leet99_source"(uuid, text, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."share_leet99_source"(uuid, text, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."start_race"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_race"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."submit_duel_answer"(uuid, text, integer, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."submit_duel_answer"(uuid, text, integer, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."submit_leet99_solution"(uuid, text, integer, integer, integer, text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."submit_leet99_solution"(uuid, text, integer, integer, integer, text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."watch_leet99_source"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."watch_leet99_source"(uuid, text, integer, integer) TO "authenticated";

notify pgrst, 'reload schema';
