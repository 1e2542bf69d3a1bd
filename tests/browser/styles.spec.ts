import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/stack.ts";

/** CodeMirror's own classes, and those that the app ends with a number. */
const MADE_AT_RUN_TIME = /^(cm-|tok-)|-\d$/;

const textOf = (pattern) =>
  globSync(join(ROOT, pattern))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");

/** A comment, or text in double quotes or backticks. A comment is matched only so that quotes in it are skipped. */
const COMMENT_OR_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|'"'|("(?:\\.|[^"\\])*"|`[^`]*`)/g;

const wordsInTexts = (source: string) =>
  [...source.matchAll(COMMENT_OR_TEXT)].flatMap(([, text = ""]) => text.match(/[\w-]+/g) ?? []);

test("a name in a comment or in code is not taken for a class", () => {
  const source = `// the "gone" class\n/* "lost" */ let stale = rsx! { a { class: "kept {url}//too" } }`;
  expect(wordsInTexts(source)).toEqual(["kept", "url", "too"]);
});

test("every class and id in the styles is one that the app writes", () => {
  const words = new Set(wordsInTexts(textOf("{src,crates/client/src,crates/rules/src}/**/*.{rs,ts,html}")));
  const selectors = textOf("assets/styles/*.css")
    .replace(/\/\*.*?\*\//gs, "")
    .match(/[^{};]+\{/g)
    .join(" ");
  const names = selectors.match(/(?<=[.#])[a-z][\w-]*/gi);
  expect(names).toContain("tray");
  expect(names.filter((name) => !words.has(name) && !MADE_AT_RUN_TIME.test(name))).toEqual([]);
});
