// supabase-js against the same backend, so that our client and our relay can't share a misreading.

import { randomUUID } from "node:crypto";
import { createClient, type SupabaseClient } from "@supabase/supabase-js";
import { expect, test } from "./support/test.ts";

async function listen(client: SupabaseClient, topic: string, isPrivate = true) {
  const versions: number[] = [];
  const channel = client.channel(topic, { config: { private: isPrivate } });
  channel.on("broadcast", { event: "snapshot" }, ({ payload }) => versions.push(payload.version));
  const status = await new Promise((resolve) => channel.subscribe(resolve));
  return { channel, status, versions };
}

for (const vsn of ["1.0.0", "2.0.0"]) {
  test(`supabase-js plays and hears all three channels over protocol ${vsn}`, async ({ backend }) => {
    const [client, forger, outsider] = [0, 1, 2].map(() =>
      createClient(backend.url, backend.key, { realtime: { vsn } }),
    );
    const call = async (name: string, args: object) => (await client.rpc(name, args).throwOnError()).data;
    const [ann, bob] = [randomUUID(), randomUUID()];
    const { id: room, code } = (await call("create_duel", { token: ann, name: "Ann" })).snapshot;
    const [duels, players, results] = await Promise.all(
      ["duels", "duel_players", "round_results"].map((table) => listen(client, `${table}:${room}`)),
    );
    const eavesdropper = await listen(outsider, `duels:${room}`, false);
    for (const { channel } of [await listen(forger, `duels:${room}`), eavesdropper]) {
      await channel.send({ type: "broadcast", event: "snapshot", payload: { id: room, version: 99 } });
    }

    await call("join_duel", { token: bob, name: "Bob", code });
    for (const token of [ann, bob]) await call("heartbeat_duel", { room, token, since: 0, visible: true });
    const submit = () => call("submit_duel_answer", { room, token: ann, round: 1, answer: "1", elapsed_ms: 0 });
    await expect.poll(async () => (await submit()).refused, { intervals: [300] }).toBeNull();

    await expect.poll(() => [players.versions, duels.versions, results.versions]).toEqual([[2], [3, 4], [5]]);
    expect(eavesdropper.versions, "a public channel of the same name is another channel").toEqual([]);
    expect((await listen(client, "duels:everything")).status).toBe("CHANNEL_ERROR");
    expect((await client.from("duels").select()).data).toBeNull();
    await Promise.all([client, forger, outsider].map((each) => each.removeAllChannels()));
  });
}
