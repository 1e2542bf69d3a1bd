// Fails if the styles or the Rust use something that one of the oldest browsers lacks, by MDN's compatibility data.
// esbuild rewrites the syntax for them, and TypeScript's `lib` holds the scripts to ES2022.

import { globSync, readFileSync } from "node:fs";
import data, { type BrowserName, type Identifier } from "@mdn/browser-compat-data" with { type: "json" };

const NAMES: Record<string, BrowserName> = {
  ios: "safari_ios",
  safari: "safari",
  chrome: "chrome",
  firefox: "firefox",
};
/** A page plays and reads the same without these. */
const OPTIONAL = [
  "scrollbar-color",
  "scrollbar-width",
  "forced-color-adjust",
  "text-size-adjust",
  "accent-color",
  "cursor",
  "resize",
  "overscroll-behavior",
  "-webkit-tap-highlight-color",
  "text-wrap",
  "field-sizing",
  "mod",
  "round",
];

const oldest = [...readFileSync("scripts/oldest-browsers.txt", "utf8").matchAll(/([a-z]+)([\d.]+)/g)];
const styles = globSync("assets/styles/*.css")
  .map((file) => readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, ""))
  .join("");
const webSys = readFileSync("Cargo.toml", "utf8").split("[dependencies.web-sys]")[1]?.split("]")[0] ?? "";
const interfaces = new Map(Object.entries(data.api).map(([name, feature]) => [name.toLowerCase(), feature]));

function found(text: string, pattern: RegExp, look: (name: string) => unknown): [string, Identifier | undefined][] {
  return [...new Set([...text.matchAll(pattern)].map(([, name = ""]) => name))].map((name) => [
    name,
    look(name) as Identifier | undefined,
  ]);
}

const used = [
  ...found(styles, /^ +([a-z-]+):\s/gm, (name) => data.css.properties?.[name]),
  ...found(styles, /\S::?([a-z-]+)/g, (name) => data.css.selectors?.[name]),
  ...found(styles, /@([a-z-]+)/g, (name) => data.css["at-rules"]?.[name]),
  ...found(styles, /([a-z-]+)\(/g, (name) => data.css.types?.[name]),
  ...found(webSys, /"(\w+)"/g, (name) => interfaces.get(name.toLowerCase())),
];
for (const [name, feature] of used.filter(([name, feature]) => feature && !OPTIONAL.includes(name))) {
  for (const [, browser = "", version] of oldest) {
    // A prefixed form counts, because esbuild adds it.
    const versions = [feature?.__compat?.support[NAMES[browser] ?? "chrome"] ?? []].flat();
    const isThere = versions.some(
      ({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", "")) <= Number(version),
    );
    if (!isThere) {
      console.error(`${browser} ${version} lacks ${name}`);
      process.exitCode = 1;
    }
  }
}
