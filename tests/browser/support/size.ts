// What each page downloads before it is live, and the most that it may.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./host.ts";

export const BUDGETS_KB: Record<string, number> = { duel: 290, practice: 300, party: 330, race: 330, leet99: 570 };

/** Its WASM and JavaScript, under brotli. */
export function kilobytesOf(page: string) {
  const files = readdirSync(join(SITE, "assets")).filter((file) => file.startsWith(`${page}-`) && file.endsWith(".br"));
  if (files.length !== 2) throw new Error(`The ${page} page should have two compressed files, not: ${files}`);
  return files.reduce((sum, file) => sum + statSync(join(SITE, "assets", file)).size, 0) / 1000;
}
