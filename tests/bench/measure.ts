import type { Page } from "@playwright/test";
import type { Player, PlayerOptions } from "../browser/support/player.ts";
import { BUDGETS_KB, kilobytesOf } from "../browser/support/size.ts";
import type { Backend } from "../browser/support/stack.ts";

export interface Bench {
  backend: Backend;
  arrive(name: string, options?: PlayerOptions): Promise<Player>;
}

export type Benchmark = (bench: Bench) => Promise<void>;

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Prints one row of the table in docs/performance.md. */
export function report(
  figure: string,
  value: number,
  unit: string,
  target: { most?: number; least?: number },
  detail = "",
) {
  const isMet = value <= (target.most ?? Infinity) && value >= (target.least ?? -Infinity);
  const bound = target.most === undefined ? `at least ${target.least}` : `at most ${target.most}`;
  const goal = target.most === undefined || target.least === undefined ? bound : `${target.least} to ${target.most}`;
  const measured = `${Number(value.toPrecision(3))}${unit}${detail && ` (${detail})`}`;
  console.log(`| ${figure} | ${measured} | ${goal}${unit}${isMet ? "" : ", **missed**"} |`);
}

export function reportBundle(page: string) {
  report(`The ${page} page's WASM and its JavaScript, brotli`, kilobytesOf(page), " KB", { most: BUDGETS_KB[page] });
}

export async function slowCpu(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** The p95 of the time from a key or tap to its paint, over `count` presses. */
export async function timePaints(page: Page, count: number, press: (index: number) => Promise<unknown>) {
  await page.evaluate(() => {
    const paints: number[] = [];
    Object.assign(window, { paints });
    new PerformanceObserver((list) => {
      const presses = list.getEntries().filter(({ name }) => name === "keydown" || name === "pointerdown");
      paints.push(...presses.map(({ duration }) => duration));
    }).observe({ type: "event", durationThreshold: 16 });
  });
  for (let index = 0; index < count; index++) await press(index);
  // The browser omits those under 16 ms.
  return percentile([...(await page.evaluate<number[]>("paints")), ...Array(count).fill(16)].slice(0, count), 0.95);
}

/** Call before the page loads. Returns how to read the bytes of JavaScript heap, DOM and WASM memory in use. */
export async function watchMemory(page: Page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (async (...args: Parameters<typeof instantiate>) => {
      const instance = await instantiate(...args);
      Object.assign(window, { wasmMemory: instance.exports.memory });
      return instance;
    }) as typeof instantiate;
  });
  const session = await page.context().newCDPSession(page);
  return async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + (await page.evaluate<number>("wasmMemory.buffer.byteLength"));
  };
}

export async function reportFrames({ page }: Player, doing: string, gesture: () => Promise<void>) {
  const recording = await page.evaluateHandle(() => {
    const recording = { stamps: [] as number[], isOver: false };
    const note = (time: number) => recording.stamps.push(time) && !recording.isOver && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return recording;
  });
  await gesture();
  const stamps = await recording.evaluate((recording) => Object.assign(recording, { isOver: true }).stamps);
  // A frame that overruns 16.7 ms is next stamped a whole frame later.
  const onTime = stamps.slice(1).filter((time, index) => time - stamps[index] < 25).length;
  const share = (100 * onTime) / (stamps.length - 1);
  report(`Frames within 16.7 ms while ${doing}`, share, "%", { least: 95 }, `${stamps.length} frames`);
}
