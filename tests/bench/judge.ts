// Leet 99's judge: how soon a verdict comes, and what many runs leave behind.

import { execFileSync } from "node:child_process";
import { DESKTOP, openProblem, readProblems, write } from "../browser/support/leet99.ts";
import type { Player } from "../browser/support/player.ts";
import { type Bench, percentile, report } from "./measure.ts";

/** Presses the button in the page. Returns the time to the frame with its verdict, and whether it had to wait. */
function timeAttempt({ page }: Player, key: string) {
  return page.evaluate(async (key) => {
    const state = () => document.querySelector<HTMLElement>("[data-state]")?.dataset.state;
    const start = performance.now();
    let hasWaited = false;
    document.querySelector<HTMLElement>(`[aria-keyshortcuts="Alt+${key}"]`)?.click();
    do {
      await new Promise(requestAnimationFrame);
      hasWaited ||= document.querySelector(".ready") === null;
    } while (state() === "running");
    return { time: performance.now() - start, hasWaited };
  }, key);
}

/** Workers' memory is in no JavaScript heap, so this asks the system about the browser's renderers. */
async function rendererMegabytes({ page }: Player) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const ids = processes.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return sizes
    .trim()
    .split(/\s+/)
    .reduce((sum, kilobytes) => sum + Number(kilobytes) / 1000, 0);
}

async function sitDown({ arrive }: Bench) {
  const ann = await arrive("Ann", DESKTOP);
  const [{ id, source }] = readProblems();
  await openProblem(ann, id);
  await write(ann, source);
  return { ann, source };
}

export async function judge(bench: Bench) {
  const { ann } = await sitDown(bench);
  const [runs, submits, memory]: number[][] = [[], [], []];
  // Runs and submits in turn keep each within its own rate limit.
  for (let count = 1; count <= 200; count++) {
    const isSubmit = count % 2 === 0;
    (isSubmit ? submits : runs).push((await timeAttempt(ann, isSubmit ? "S" : "R")).time);
    await ann.page.waitForTimeout(750);
    if (count === 20 || count === 200) memory.push(await rendererMegabytes(ann));
  }
  report("Run until its verdict, p95", percentile(runs, 0.95), " ms", { most: 150 });
  report("Submit until its verdict, p95", percentile(submits, 0.95), " ms", { most: 300 });
  const sizes = `${Math.round(memory[1])} against ${Math.round(memory[0])} MB`;
  report("Memory after 200 runs, against after 20", memory[1] / memory[0], "×", { most: 1.2 }, sizes);
}

export async function spares(bench: Bench) {
  const { ann, source } = await sitDown(bench);
  const waits = [];
  for (let count = 0; count < 20; count++) {
    await write(ann, count % 10 === 4 ? "while True: pass" : source);
    const { time, hasWaited } = await timeAttempt(ann, "R");
    waits.push(hasWaited);
    await ann.page.waitForTimeout(Math.max(0, 5_000 - time));
  }
  const share = (100 * waits.filter((hasWaited) => !hasWaited).length) / waits.length;
  report("Runs that find an interpreter ready, at one every 5 s", share, "%", { least: 95 }, "2 timeouts in 20");
}
