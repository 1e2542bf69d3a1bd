// The ways in which Supabase Realtime holds back or drops messages.

import { on, once } from "node:events";
import { WebSocket } from "ws";
import type { Link } from "./support/link.ts";
import { sql, startStack } from "./support/stack.ts";
import { sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";
import { WHOLE_GAMES } from "./support/whole-games.ts";

const LIMITS = [
  {
    name: "refuses every join",
    flags: [],
    setUp: `drop policy "anyone who knows a room's topic may listen" on realtime.messages`,
    wasMet: (link: Link) => link.channelsJoined === 0 && link.received.join().includes("Unauthorized"),
  },
  {
    name: "acknowledges joins before broadcasts flow",
    flags: ["--warm-up-seconds=600"],
    wasMet: (link: Link) => link.channelsJoined > 0 && link.broadcasts.length === 0,
  },
  {
    name: "is over its rate",
    flags: ["--warm-up-seconds=0", "--messages-a-minute=1"],
    wasMet: (link: Link) => link.received.join().includes("Too many messages per second"),
  },
];

for (const [index, { name, flags, setUp, wasMet }] of sample([...LIMITS.entries()], 2)) {
  test(`games finish while Realtime ${name}`, async ({ arrive }) => {
    test.setTimeout(300_000);
    await using backend = await startStack({ flags });
    if (setUp) await sql(backend, setUp);
    for (const [game, play] of sample(Object.entries(WHOLE_GAMES), index + 1)) {
      const [ann, bob] = [await arrive("Ann", { backend }), await arrive("Bob", { backend })];
      await play(backend, ann, bob);
      expect(wasMet(ann.link), game).toBe(true);
      await Promise.all([ann.depart(), bob.depart()]);
    }
  });
}

test("a refused join holds up its whole socket for 5 s", async ({ backend }) => {
  const socket = new WebSocket(`${backend.url.replace("http", "ws")}/realtime/v1/websocket?apikey=${backend.key}`);
  await once(socket, "open");
  const [replies, sentAt] = [on(socket, "message"), performance.now()];
  const payload = { config: { private: true } };
  socket.send(JSON.stringify({ topic: "realtime:duels:everything", event: "phx_join", payload, ref: "1" }));
  socket.send(JSON.stringify({ topic: "phoenix", event: "heartbeat", payload: {}, ref: "2" }));
  const next = async () => JSON.parse((await replies.next()).value[0]);
  expect(await next()).toMatchObject({ ref: "1", payload: { status: "error" } });
  expect(performance.now() - sentAt).toBeGreaterThan(4_900);
  expect(await next()).toMatchObject({ ref: "2", payload: { status: "ok" } });
  socket.close();
});
