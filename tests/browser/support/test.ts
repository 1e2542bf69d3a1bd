import { test as base, expect } from "@playwright/test";
import { Duel } from "./duel.ts";
import { Player, type PlayerOptions, type Puzzle } from "./player.ts";
import { type Backend, sharedBackend, startStack } from "./stack.ts";
import { IS_FULL } from "./sweeps.ts";

interface Fixtures {
  backend: Backend;
  /** A stack that the test may stop or alter. */
  ownStack: Awaited<ReturnType<typeof startStack>>;
  arrive: (name: string, options?: PlayerOptions & { backend?: Backend }) => Promise<Player>;
  ann: Player;
  bob: Player;
  /** Ann waits in the lobby of a duel that opens with these kinds. */
  lobby: (...order: Puzzle["kind"][]) => Promise<Duel>;
  /** The same, with Bob in and the countdown running. */
  start: (...order: Puzzle["kind"][]) => Promise<Duel>;
}

export const test = base.extend<Fixtures>({
  backend: ({ browserName: _ }, use) => use(sharedBackend()),
  ownStack: async ({ browserName: _ }, use) => {
    const stack = await startStack();
    await use(stack);
    await stack.stop();
  },
  arrive: async ({ browser, backend }, use, testInfo) => {
    const players: Player[] = [];
    await use(async (name, options) => {
      // Animations are a quarter of a page's work, so outside a full run only the main player has them.
      const reducedMotion = IS_FULL || name === "Ann" ? "no-preference" : "reduce";
      const context = { reducedMotion, ...options?.context } as const;
      const player = await Player.arrive(browser, options?.backend ?? backend, name, { ...options, context });
      players.push(player);
      return player;
    });
    if (testInfo.status !== testInfo.expectedStatus) {
      // Playwright describes one page only, and the fault is often on another player's.
      const capture = ({ name, page }: Player, index: number) =>
        page.screenshot({ path: testInfo.outputPath(`${index}-${name}.png`), timeout: 10_000 });
      await Promise.allSettled(players.map(capture));
    }
    await Promise.all(players.map((player) => player.depart()));
    expect(players.flatMap((player) => player.pageErrors)).toEqual([]);
  },
  ann: async ({ arrive }, use) => use(await arrive("Ann")),
  bob: async ({ arrive }, use) => use(await arrive("Bob")),
  lobby: ({ backend, ann, bob }, use) => use((...order) => Duel.create(backend, [ann, bob], order)),
  start: ({ lobby }, use) => use(async (...order) => (await lobby(...order)).start()),
});

export { expect };
