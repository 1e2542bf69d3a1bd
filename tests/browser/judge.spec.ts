// Leet 99's judge, with real Python.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@supabase/supabase-js";
import { inspect } from "./support/inspect.ts";
import { attempt, DESKTOP, openProblem, readProblems, write } from "./support/leet99.ts";
import { scratchFolder, sql } from "./support/stack.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const ECHO = "def echo(value):\n    return value\n";
const returning = (expression: string) => `def echo(value):\n    return ${expression}\n`;

// Retired, so that it is dealt only when asked for.
test.beforeEach(async ({ backend }) => {
  const values = ["1", "[[1, 3], [2, 4]]", "0.3", `[null, ${2n ** 53n + 1n}, ${10n ** 30n}]`];
  await sql(
    backend,
    `insert into private.problems values ('echo', 'easy', 'Echo', 'Return it.', '', '{a,b}', false, $1, $2, 3, true)
     on conflict do nothing`,
    [values.map((value) => `[${value}]`), values],
  );
});

test("every reference solution passes and every wrong one fails, in the real runner and the real SQL", async ({
  ann,
  backend,
}) => {
  await openProblem(ann, "echo");
  // One interpreter serves them all, since starting each would take most of a second.
  await expect.poll(() => ann.page.workers().length).toBe(1);
  const runInWorker = (data: string) =>
    new Promise<string>((postMessage) => Object.assign(self, { postMessage }).onmessage({ data }));
  const client = createClient(backend.url, backend.key);
  for (const { id, source, inputs } of readProblems()) {
    for (const name of [id, "wrong"]) {
      const job = JSON.stringify({ code: source, function: name, inputs, public_tests: inputs.length });
      const report = JSON.parse(await ann.page.workers()[0].evaluate(runInWorker, job));
      expect(report.results, `${id}: ${name} must run to its end`).toHaveLength(inputs.length);
      const outputs = `[${report.results.flatMap(({ value }: { value?: string }) => value ?? [])}]`;
      const { data } = await client
        .rpc("judge_leet99_solution", { problem: id, revision: null, outputs })
        .throwOnError();
      expect.soft(data.passed, `${id}: ${name}`).toBe(name === id);
    }
  }
});

test("a problem is failed, fixed and solved, and its draft survives a reload", async ({ arrive }) => {
  const ann = await arrive("Ann", DESKTOP);
  await openProblem(ann, "echo");
  expect(await attempt(ann, "Run", "def echo(value)\n    return value")).toMatch(/^error.*line 1.*SyntaxError/s);
  expect(await attempt(ann, "Run", "def other(): pass")).toMatch(/^error.*no function named echo/s);
  expect(await attempt(ann, "Run", "def echo(value):\n    print('hi')\n    return 1 / 0")).toMatch(
    /^error.*line 3.*ZeroDivision.*hi/s,
  );
  expect(await attempt(ann, "Run", returning("“a”"))).toMatch(/^error.*U\+201C/s);
  expect(await attempt(ann, "Run", "def echo(value):\n\u00a0\u00a0return 1")).toMatch(/^error.*U\+00A0/s);
  expect(await attempt(ann, "Run", returning("True if value == 1 else value"))).toMatch(
    /^failed: 2 of 3.*expected 1\s+got +True/s,
  );

  const offByOne =
    "def echo(value):\n    print(value)\n    return [None, 2**53, 10**30] if isinstance(value, list) and not value[0] else value";
  const hidden = await attempt(ann, "Submit", offByOne);
  expect(hidden).toMatch(/^failed: A hidden test failed/);
  expect(hidden).not.toContain("9007199254740993");

  await write(
    ann,
    returning("list(zip([1, 2], [3, 4])) if value == [[1, 3], [2, 4]] else 0.1 + 0.2 if value == 0.3 else value"),
  );
  await ann.page.reload();
  await ann.sees("Python ready", 90_000);
  await expect(ann.part("verdict"), "a reload keeps the last verdict").toHaveAttribute("data-state", "failed");
  await ann.page.keyboard.press("Alt+r");
  await expect(ann.part("verdict")).toHaveAttribute("data-state", "passed");
  ann.link.goDown();
  await ann.button("Submit").click();
  await expect(ann.part("verdict")).toContainText("Waiting for the network");
  ann.link.isDown = false;
  await expect(ann.part("verdict")).toContainText("Solved");

  await ann.page.keyboard.press("Alt+n");
  await expect(ann.part("editor")).toContainText(/def (?!echo)\w+\(/);
  await ann.page.keyboard.press("Alt+v");
  await ann.page.keyboard.type("ggdd");
  await expect(ann.part("editor")).not.toContainText("def ");
});

test("whatever the code does, it gets a readable verdict and the next run works", ONLY_IN_FULL, async ({ arrive }) => {
  const ann = await arrive("Ann", DESKTOP);
  await openProblem(ann, "echo");
  for (const [code, verdict] of [
    ["while True:\n    try:\n        while True: print(1)\n    except BaseException: pass", /^timeout/],
    ["import time; time.sleep(600)", /^timeout/],
    [`print("x" * 10**8)\n${ECHO}`, /^passed.*x{16000}\n… \(cut off here\)$/s],
    ["input()", /^error.*EOFError/s],
    ["import sys; sys.exit(3)", /^error.*SystemExit/s],
    ["import os; os._exit(0)", /^error.*crashed/s],
    [returning("echo(value)"), /^error.*RecursionError/s],
    [
      "import functools\n@functools.lru_cache\ndef f(n): return functools.partial(f, n + 1)()\nf(0)",
      /^error.*(Recursion|crashed)/s,
    ],
    [`import sys; sys.setrecursionlimit(10**6)\n${returning("list(map(echo, [1]))")}`, /^error.*(Recursion|crashed)/s],
    ["hog = []\nwhile True: hog.append(bytearray(10**7))", /^error.*MemoryError/s],
    [`class Any:\n    def __eq__(self, other): return True\n${returning("Any()")}`, /^error.*returned a Any/s],
    [returning("(n for n in [1])"), /^error.*returned a generator/s],
    [returning("float('nan')"), /^error.*returned nan/s],
    [`print("\\x00 \\ud83d")\n${returning('"\\ud83d"')}`, /^error.*surrogate.*\\x00 \\ud83d/s],
    ["#".repeat(50_001), /^error: Your code is over 50 KB/],
    [ECHO, /^passed/],
  ] as const) {
    expect.soft(await attempt(ann, "Run", code), code.slice(0, 80)).toMatch(verdict);
  }
  // Pyodide reports the crashes above to the console.
  ann.pageErrors.length = 0;
});

test("a run reaches neither the next run, the page nor the network", async ({ arrive }) => {
  const ann = await arrive("Ann", DESKTOP);
  await openProblem(ann, "echo");
  const vandal = "import builtins, math\nhelper = 1\nmath.sqrt = builtins.len = None\nopen('/tmp/note', 'w').close()\n";
  expect(await attempt(ann, "Run", vandal + ECHO)).toMatch(/^passed/);
  const witness =
    "import math, os\nprint(math.sqrt(4), len('ab'), 'helper' in globals(), os.path.exists('/tmp/note'))\n";
  expect(await attempt(ann, "Run", witness + ECHO)).toContain("2.0 2 False False");
  expect(await attempt(ann, "Run", "from js import fetch")).toMatch(/^error.*ImportError/s);

  // Even code that got hold of the worker's own globals would find them closed.
  const requests: string[] = [];
  ann.host.beforeSending = (path) => requests.push(path);
  await expect.poll(() => ann.page.workers().length).toBe(1);
  const reach = await ann.page.workers()[0].evaluate(async (url) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    const outcome = new Promise((resolve) =>
      Object.assign(request, { onloadend: () => resolve(request.status) }).send(),
    );
    return [self.origin, await outcome];
  }, `${ann.host.url}probe`);
  expect([reach, requests]).toEqual([["null", 0], []]);
  ann.pageErrors.length = 0;
});

test("Python's download shows progress and can be retried, and the page suits a phone and a desktop", async ({
  ann,
}) => {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  ann.host.beforeSending = (path) => !/python.*wasm/.test(path) || promise;
  await ann.open("leet99/?practice");
  await expect(ann.page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]\d?$/);
  await expect(ann.button("Run")).toBeDisabled();
  resolve(false);
  await expect(ann.alert()).toHaveText(/Python did not load/);
  ann.host.beforeSending = () => true;
  await ann.button("Retry").click();
  await ann.sees("Python ready", 90_000);
  await ann.button("Show a hint").tap();
  await inspect(ann, "phone-leet99-1-problem");

  await ann.button("Code").tap();
  for (const key of ["_", "=", "[", '"', '"', "]"]) await ann.button(key).tap();
  await expect(ann.part("editor")).toContainText('_=[""]');
  await expect(ann.field("Your code")).toHaveCSS("font-size", "16px");
  expect(await attempt(ann, "Run")).toMatch(/^failed.*got +None/s);
  await inspect(ann, "phone-leet99-2-code");
  await ann.page.setViewportSize(DESKTOP.context.viewport);
  await inspect(ann, "desktop-leet99");
});

test("a broken problem file is named", () => {
  const folder = scratchFolder("problems");
  mkdirSync(join(folder, "easy"));
  writeFileSync(join(folder, "easy/torn.py"), "def torn(:\n");
  writeFileSync(join(folder, "easy/bare.py"), '"""Bare\n\nText."""\ndef bare() -> int: ...\ndef wrong() -> int: ...\n');
  expect(() => readProblems(folder)).toThrow(/easy\/bare.py: PUBLIC must be a list.*easy\/torn.py: .*line 1/s);
});
