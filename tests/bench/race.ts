// Puzzle Race: frames while playing, a large photo, and a full room.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@supabase/supabase-js";
import { draw } from "../browser/support/pictures.ts";
import { centre, createRace, fingers, openForm, pick, place, swipe } from "../browser/support/race.ts";
import { type Bench, median, report, reportBundle, reportFrames, slowCpu } from "./measure.ts";

const PLAYERS = 50;
const SECONDS = 20;
/** So that both the board and the tray have pieces to draw. */
const PIECES_PLACED = 24;
const STEPS = 300;

async function frames({ arrive }: Bench) {
  const ann = await arrive("Ann");
  await createRace(ann, "Expert");
  await ann.button("Start game").click();
  await place(ann, "taps", [...Array(PIECES_PLACED).keys()]);
  const [from, touch] = [await centre(ann.part("tray-piece").first()), await fingers(ann)];
  const board = await centre(ann.page.locator(".board"));
  const around = (radius: number, angle: number) => ({
    x: board.x + radius * Math.cos(angle),
    y: board.y + radius * Math.sin(angle),
  });
  await slowCpu(ann.page);

  await reportFrames(ann, "dragging on 8×8", async () => {
    await touch("touchStart", from);
    await touch("touchMove", { ...from, y: board.y });
    for (let step = 0; step < STEPS; step++) await touch("touchMove", around(150, step / 15));
    await touch("touchCancel");
  });
  await reportFrames(ann, "zooming", async () => {
    const pinch = (step: number) => [around(100 - 50 * Math.cos(step / 15), 0), around(50, Math.PI + step / 200)];
    await touch("touchStart", ...pinch(0));
    for (let step = 1; step < STEPS; step++) await touch("touchMove", ...pinch(step));
    await touch("touchEnd");
  });
  await reportFrames(ann, "scrolling the tray", async () => {
    for (let flick = 0; flick < 10; flick++) {
      await swipe(ann, { ...from, x: 195 }, flick % 2 ? -50 : 50);
      await sleep(500);
    }
  });
  await ann.page.close();
}

async function largePhoto({ arrive }: Bench) {
  const ann = await arrive("Ann");
  const photo = await draw(ann.page, "photo", 6000, 4000);
  const [ready, bare]: number[][] = [[], []];
  for (let count = 0; count < 7; count++) {
    await openForm(ann);
    await ann.page.evaluate(() => {
      const timeBoth = async ({ target }: Event) => {
        const [file, chosenAt] = [(target as HTMLInputElement).files?.[0] as File, performance.now()];
        while (!document.querySelector("#crop")) await new Promise((resolve) => setTimeout(resolve));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const readyAt = performance.now();
        await createImageBitmap(file);
        return [readyAt - chosenAt, performance.now() - readyAt];
      };
      Object.assign(window, {
        times: new Promise((resolve) => addEventListener("change", (event) => resolve(timeBoth(event)), true)),
      });
    });
    await pick(ann, photo);
    const times = await ann.page.evaluate<number[]>("times");
    ready.push(times[0]);
    bare.push(times[1]);
  }
  const detail = `${Math.round(median(ready))} against ${Math.round(median(bare))} ms`;
  report(
    "A 24-megapixel photo until ready, against a bare decode",
    median(ready) / median(bare),
    "×",
    { most: 1.5 },
    detail,
  );
}

async function fullRoom({ backend }: Bench) {
  const client = createClient(backend.url, backend.key);
  const call = async (name: string, args: object) => (await client.rpc(name, args).throwOnError()).data;
  const tokens = Array.from({ length: PLAYERS }, () => randomUUID());
  const {
    id: room,
    code,
    topic,
  } = (await call("create_race", { token: tokens[0], name: "Host", size: 8, picture: "reef" })).snapshot;
  for (const token of tokens.slice(1)) await call("join_room", { token, name: "Guest", code, game: "race" });
  const heardAt: number[] = [];
  const channel = client.channel(topic, { config: { private: true } });
  channel.on("broadcast", { event: "snapshot" }, () => heardAt.push(performance.now())).subscribe();
  await call("start_race", { room, token: tokens[0], race: 1 });
  await sleep(5_000);

  heardAt.length = 0;
  const start = performance.now();
  const play = async (token: string, player: number) => {
    for (let move = 1; move <= SECONDS; move++) {
      await sleep(Math.max(0, start + 1000 * (move - 1 + player / PLAYERS) - performance.now()));
      await call("move_race_piece", { room, token, race: 1, move, piece: move, slot: move });
      if (move % 3 === 0) await call("heartbeat_room", { room, token, since: 0 });
    }
  };
  await Promise.all(tokens.map(play));
  const billed = (heardAt.length * (1 + PLAYERS)) / ((performance.now() - start) / 1000);
  const { racers } = (await call("read_room", { room, token: tokens[0] })).snapshot.game;
  const placed = racers.reduce((sum: number, racer: { placed: number }) => sum + racer.placed, 0);
  report(
    "Moves lost by 50 players at one a second",
    PLAYERS * SECONDS - placed,
    "",
    { most: 0 },
    `of ${PLAYERS * SECONDS}`,
  );
  report("Their billed messages a second", billed, "", { most: 70 });
  await client.removeAllChannels();
}

export async function race(bench: Bench) {
  for (const part of [frames, largePhoto, fullRoom]) await part(bench);
  reportBundle("race");
}
