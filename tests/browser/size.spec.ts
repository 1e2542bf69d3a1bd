import { globSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { SITE } from "./support/host.ts";
import { BUDGETS_KB, kilobytesOf } from "./support/size.ts";

test("every page is within its size budget", () => {
  for (const file of globSync("**/index.html", { cwd: SITE })) {
    const page = file === "index.html" ? "duel" : dirname(file);
    expect.soft(kilobytesOf(page), page).toBeLessThanOrEqual(BUDGETS_KB[page]);
  }
});
