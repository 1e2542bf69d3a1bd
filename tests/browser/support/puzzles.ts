// How a player solves Classic's puzzles from the screen alone. For any other kind, a test looks the answer up.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./stack.ts";

const WORDS = readFileSync(join(ROOT, "crates/rules/src/puzzles/words.txt"), "utf8").toUpperCase().split(/\s/);
const REGISTRY = readFileSync(join(ROOT, "crates/rules/src/puzzles/mod.rs"), "utf8");
export const LEVELLED_KINDS = REGISTRY.split("macro_rules! levelled_puzzles")[1].split(/[[\]]/)[1].match(/\w+/g) ?? [];
const sorted = (word: string) => [...word].sort().join("");

function calculate(sum: string) {
  const [left, sign, right] = sum.split(" ");
  const [a, b] = [Number(left), Number(right)];
  return String({ "+": a + b, "−": a - b, "×": a * b, "÷": a / b }[sign]);
}

/** By each kind's id. `solve` is given the text of the element `#prompt`, or the tiles that lit. */
export const KINDS: Record<string, { title: string; solve: (prompt: string) => string }> = {
  anagram: { title: "Anagram", solve: (letters) => WORDS.find((word) => sorted(word) === sorted(letters)) ?? "" },
  arithmetic: { title: "Quick Arithmetic", solve: calculate },
  sequence: { title: "Sequence Recall", solve: (tiles) => tiles },
};
