// Keeps a benchmark's load off the browser's core, as it would be off a player's own device. It needs Linux's `taskset`.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Browser } from "@playwright/test";

function pin(pid: number, cores: number[]) {
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", cores.join(), `${pid}`]);
}

function allowedCores() {
  const mask = BigInt(
    `0x${execFileSync("taskset", ["--pid", `${process.pid}`], { encoding: "utf8" }).replace(/.*: |[,\s]/g, "")}`,
  );
  return [...mask.toString(2)].reverse().flatMap((bit, core) => (bit === "1" ? [core] : []));
}

/** Until it is disposed, this process and all that it starts have half the cores. `pinBrowser` gives that the rest. */
export function splitCores() {
  const all = allowedCores();
  if (all.length < 2) throw new Error("This benchmark needs two cores.");
  const half = Math.floor(all.length / 2);
  const pinned = [process.pid];
  pin(process.pid, all.slice(0, half));
  return {
    /** Call it once the page is open, since each page is a process of its own. */
    async pinBrowser(browser: Browser) {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
      for (const { id } of processInfo) pin(id, all.slice(half));
      pinned.push(...processInfo.map(({ id }) => id));
    },
    [Symbol.dispose]() {
      for (const pid of pinned) if (existsSync(`/proc/${pid}`)) pin(pid, all);
    },
  };
}
