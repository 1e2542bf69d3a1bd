// A lobby that nobody has touched for 20 minutes.

import { randomUUID } from "node:crypto";
import { inspect } from "./support/inspect.ts";
import { createRoom, withoutPython } from "./support/match.ts";
import type { Player } from "./support/player.ts";
import { createRace } from "./support/race.ts";
import { callAs } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

const LOBBIES: Record<string, (player: Player) => Promise<string>> = {
  duel: (ann) => ann.create(),
  race: (ann) => createRace(ann),
  leet99: (ann) => createRoom(withoutPython(ann)),
};

for (const [game, create] of Object.entries(LOBBIES)) {
  test(`an idle ${game} lobby asks "Still there?" until a touch or a friend's arrival`, async ({ ann, backend }) => {
    const code = await create(ann);
    const skipTwentyMinutes = async () => {
      await expect(async () => {
        await ann.page.evaluate(
          "{ const now = performance.now.bind(performance); performance.now = () => now() + 1.2e6 }",
        );
        await ann.sees("Still there?", 5_000);
      }).toPass();
    };
    await expect.poll(() => ann.link.channelsJoined).toBe(game === "duel" ? 3 : 1);
    await skipTwentyMinutes();
    await inspect(ann, `phone-${game}-idle`);
    const calls = ann.link.calls.length;
    await ann.button("Still there?").tap();
    await expect(ann.text("Still there?")).toHaveCount(0);
    await expect.poll(() => ann.link.calls.length).toBeGreaterThan(calls);

    await skipTwentyMinutes();
    const bob = { token: randomUUID(), name: "Bob", code };
    await (game === "duel" ? callAs(backend, "join_duel", bob) : callAs(backend, "join_room", { ...bob, game }));
    await ann.sees("Bob");
    await expect(ann.text("Still there?")).toHaveCount(0);
  });
}
