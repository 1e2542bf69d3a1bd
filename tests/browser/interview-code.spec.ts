// Code that is right in desktop CPython, written as interview sites teach, passes Leet 99's judge.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createClient } from "@supabase/supabase-js";
import { attempt, DESKTOP, openProblem, readProblems } from "./support/leet99.ts";
import type { Player } from "./support/player.ts";
import { ROOT } from "./support/stack.ts";
import { ONLY_IN_FULL, sample } from "./support/sweeps.ts";
import { test as base, expect } from "./support/test.ts";

const FIXTURES = join(ROOT, "tests/fixtures/interview");
/** Far past the game's limit, so that a busy machine changes no result. */
const AMPLE_MS = 60_000;

declare const duelzTools: { runPython(job: string, limitMs: number, onNews: () => void): Promise<string> };

interface Report {
  results?: { value?: string; error?: string }[];
  error?: string | null;
}

const test = base.extend<{ sitAt: (problem: string) => Promise<Player> }>({
  sitAt: ({ arrive }, use) =>
    use(async (problem) => {
      const ann = await arrive("Ann", DESKTOP);
      await openProblem(ann, problem);
      return ann;
    }),
});

const jobOf = (code: string, name: string, inputs: string[]) =>
  JSON.stringify({ code, function: name, inputs, public_tests: inputs.length });

/** Each job gets a new interpreter, as a player's does. */
async function inBrowser({ page }: Player, job: string): Promise<Report> {
  return JSON.parse(
    await page.evaluate(([job, ms]) => duelzTools.runPython(job, ms, () => {}), [job, AMPLE_MS] as const),
  );
}

function onDesktop(job: string): string {
  return execFileSync("python3", [join(FIXTURES, "desktop.py")], { input: job, encoding: "utf8", stdio: "pipe" });
}

const outputsOf = ({ results = [] }: Report) => `[${results.flatMap(({ value }) => value ?? [])}]`;

for (const half of sample([0, 1], 0)) {
  test(`model-written solutions get desktop CPython's verdict, half ${half + 1}`, async ({ sitAt, backend }) => {
    const ann = await sitAt("muffin_order");
    const client = createClient(backend.url, backend.key);
    const problems = readProblems();
    const files = readdirSync(join(FIXTURES, "solutions")).filter((_, index) => index % 2 === half);
    expect(files.length).toBeGreaterThanOrEqual(20);
    for (const file of sample(files, 0, 5, 10, 15)) {
      const problem = basename(file, ".py");
      const passes = async (outputs: string) =>
        (await client.rpc("judge_leet99_solution", { problem, revision: null, outputs }).throwOnError()).data.passed;
      const inputs = problems.find(({ id }) => id === problem)?.inputs ?? [];
      const job = jobOf(readFileSync(join(FIXTURES, "solutions", file), "utf8"), problem, inputs);
      const report = await inBrowser(ann, job);
      const verdicts = { ours: await passes(outputsOf(report)), desktop: await passes(onDesktop(job)) };
      expect.soft(verdicts, `${file}: ${JSON.stringify(report)}`).toEqual({ ours: true, desktop: true });
    }
  });
}

test("what the judge replaces or rewrites behaves as on a desktop", async ({ sitAt }) => {
  const ann = await sitAt("muffin_order");
  const code = readFileSync(join(FIXTURES, "behaviour.py"), "utf8");
  const checks = [...code.matchAll(/^def (check_\w+)/gm)].map(([, name]) => name);
  expect(checks).not.toEqual([]);
  for (const name of checks) {
    const job = jobOf(code, name, ["[]"]);
    const report = await inBrowser(ann, job);
    expect
      .soft(JSON.parse(outputsOf(report)), `${name}: ${JSON.stringify(report)}`)
      .toEqual(JSON.parse(onDesktop(job)));
  }
});

test("cached recursion goes deep, and endless recursion gets a readable verdict", ONLY_IN_FULL, async ({ sitAt }) => {
  const ann = await sitAt("muffin_order");
  const topDown = (body: string) => `import sys
from functools import cache
sys.setrecursionlimit(10**5)
def muffin_order(packs, needed):
    @cache
    def cost(n):
        return ${body}
    return cost(needed)`;
  const least = "min(price + cost(n - size) for size, price in packs)";
  expect(await attempt(ann, "Submit", topDown(least))).toMatch(/^error.*line 7, in cost.*RecursionError/s);
  const deepError = "def f(n): return f(n - 1) if n else {}[0]\ntry: f(20_000)\nexcept KeyError: int('x')";
  expect(await attempt(ann, "Run", deepError)).toMatch(/^error.*line 3.*ValueError/s);
  expect(await attempt(ann, "Submit", topDown(`0 if n <= 0 else ${least}`))).toMatch(/^passed: Solved/);
});

test("sys.maxsize starts a minimum", ONLY_IN_FULL, async ({ sitAt }) => {
  const code = `import sys
def alien_zeros(n, base):
    best, prime = sys.maxsize, 2
    while base > 1:
        prime, power = base if prime * prime > base else prime, 0
        while base % prime == 0:
            base, power = base // prime, power + 1
        if power:
            best = min(best, sum(n // prime**k for k in range(1, 64)) // power)
        prime += 1
    return best`;
  expect(await attempt(await sitAt("alien_zeros"), "Submit", code)).toMatch(/^passed: Solved/);
});

test(
  "bisect searches a range of any length, and a 32-bit limit in a hidden test is named",
  ONLY_IN_FULL,
  async ({ sitAt }) => {
    const ann = await sitAt("bell_tower");
    const code = (extra: string) => `from bisect import bisect_left
def bell_tower(periods, k):
    ${extra}
    rings = lambda time: sum(time // period for period in periods)
    time = bisect_left(range(min(periods) * k + 1), k, key=rings)
    return [time, [i for i, period in enumerate(periods) if time % period == 0][k - rings(time - 1) - 1]]`;
    const narrow = await attempt(ann, "Submit", code("print(k); itertools.repeat(0, k)"));
    expect(narrow).toMatch(/^error.*A hidden test met a limit.*32-bit/s);
    expect(narrow).not.toMatch(/1000000|line 3/);
    const ordinary = await attempt(ann, "Submit", code("assert k < 10**6, k"));
    expect(ordinary).toMatch(/^failed: A hidden test failed/);
    expect(ordinary).not.toMatch(/1000000|Assertion|limit/);
    expect(await attempt(ann, "Submit", code(""))).toMatch(/^passed: Solved/);
  },
);

test(
  "dataclasses, the usual names and class Solution work, and the player's own names win",
  ONLY_IN_FULL,
  async ({ sitAt }) => {
    const ann = await sitAt("leftover_mittens");
    const odd = "[colour for colour, count in Counter(mittens).items() if count % 2]";
    const plain = `def leftover_mittens(mittens: List[str]):\n    return ${odd}\n`;
    const method = (name: string, result: string) =>
      `class Solution:\n    def ${name}(self, mittens): return ${result}\n`;
    for (const [code, verdict] of [
      [plain, /^passed/],
      [method("leftover_mittens", odd), /^passed/],
      [method("leftoverMittens", odd), /^passed/],
      [plain + method("leftover_mittens", "None"), /^passed/],
      [method("solve", odd), /^error.*no function named leftover_mittens/s],
      [`def Counter(items): return {"mine": 1}\n${plain}`, /^failed.*got +\[.mine.\]/s],
      [
        `from dataclasses import dataclass\n@dataclass\nclass Node:\n    next: "Node | None" = None\nprint(Node())\n${plain}`,
        /^passed.*Node\(next=None\)/s,
      ],
    ] as const) {
      expect.soft(await attempt(ann, "Run", code), code).toMatch(verdict);
    }
  },
);

test("tabs pasted under spaces run, and a tab inside a string stays", ONLY_IN_FULL, async ({ sitAt }) => {
  const ann = await sitAt("leftover_mittens");
  const code = `def leftover_mittens(mittens):
    odd = set()
\tfor colour in mittens:
\t\todd ^= {colour}
\tprint(repr("a\tb"), repr("""c
\td"""), repr(f"""{1}
\t{2}"""))
    return list(odd)`;
  const verdict = await attempt(ann, "Run", code);
  expect(verdict).toMatch(/^passed/);
  expect(verdict).toContain(String.raw`'a\tb' 'c\n\td' '1\n\t2'`);
  expect(await attempt(ann, "Run", code.replace("\t\todd", "\todd"))).toMatch(/^error.*line 4.*IndentationError/s);
});

test(
  "a timeout or a crash keeps what the examples printed, and nothing from a hidden test",
  ONLY_IN_FULL,
  async ({ sitAt }) => {
    const ann = await sitAt("muffin_order");
    const code = `def muffin_order(packs, needed):
    print("needed", needed, end=";")
    while needed == 2000: pass`;
    expect(await attempt(ann, "Submit", code)).toMatch(/^timeout.*slower in a browser.*\sneeded 5;needed 7;$/s);
    expect(await attempt(ann, "Run", "while True: print('ab', end='')")).toMatch(
      /^timeout.*\s(ab){8000}\n… \(cut off here\)$/s,
    );
    expect(await attempt(ann, "Run", "import os\nprint('so far')\nos._exit(0)")).toMatch(/^error.*crashed.*so far/s);
    // Pyodide reports a crash to the console.
    ann.pageErrors.length = 0;
  },
);

test("a difference from desktop Python that remains is named", ONLY_IN_FULL, async ({ sitAt }) => {
  const ann = await sitAt("muffin_order");
  for (const [code, verdict] of [
    ["def f(n): return max([n + 1], key=f)\nf(0)", /^error.*crashed.*small stack/s],
    ["chain = None\nfor _ in range(10**5): chain = [chain]\ndel chain", /^error.*crashed.*linked objects/s],
    ["random.choice(range(10**12))", /^error.*OverflowError.*32-bit/s],
    ["import threading\nthreading.Thread(target=print).start()", /^error.*no threads/s],
    ["import resource", /^error.*operating system/s],
    ["import numpy", /^error.*standard library only/s],
    ["SortedList()", /^error.*without packages such as numpy and sortedcontainers/s],
    ["bytes(10**9)", /^error.*MemoryError.*384 MB/s],
    ["2.0**5000", /^error.*OverflowError(?!.*32-bit)/s],
  ] as const) {
    expect.soft(await attempt(ann, "Run", code), code).toMatch(verdict);
  }
  ann.pageErrors.length = 0;
});
