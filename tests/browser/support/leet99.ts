// What a player does at Leet 99's workstation.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { ROOT } from "./stack.ts";

export interface ProblemFile {
  id: string;
  source: string;
  inputs: string[];
}

export function readProblems(folder = join(ROOT, "supabase/problems")): ProblemFile[] {
  return JSON.parse(
    execFileSync("node", [join(ROOT, "scripts/problems/read.ts"), folder], { encoding: "utf8", stdio: "pipe" }),
  );
}

export const DESKTOP = { context: { viewport: { width: 1440, height: 900 }, hasTouch: false } };

/** Opens the warm-up as if this problem had been open before. */
export async function openProblem(player: Player, problem: string) {
  await player.page.addInitScript(
    (saved) => {
      if (top === self) localStorage["duelz.leet99.warm-up"] ??= saved;
    },
    JSON.stringify([problem]),
  );
  await player.open("leet99/?practice");
  await player.sees("Python ready", 90_000);
}

export async function write(player: Player, code: string) {
  await player.field("Your code").press("ControlOrMeta+a");
  await player.page.keyboard.insertText(code);
}

/** Returns the verdict's state and text. */
export async function attempt(player: Player, action: "Run" | "Submit", code?: string) {
  if (code !== undefined) await write(player, code);
  await player.button(action).click();
  await expect(player.part("verdict")).not.toHaveAttribute("data-state", "running", { timeout: 40_000 });
  return `${await player.part("verdict").getAttribute("data-state")}: ${await player.part("verdict").innerText()}`;
}
