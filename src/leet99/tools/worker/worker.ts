// One interpreter, for one run. It starts from a snapshot of memory that no player's code has touched.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: this file has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Boot, FromRun } from "../messages.ts";
import { SOURCES } from "./sources.ts";

const MOST_MEMORY_BYTES = 384 << 20;
const PAGE_BYTES = 65_536;
const HARNESS_FOLDER = "/harness";
/** What Chrome and Safari, and then Firefox, say when their stack ends. */
const STACK_ENDED = /call stack|too much recursion/i;

/** Past the cap Python raises MemoryError, before a phone would kill the tab. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Done before the snapshot, so that no run waits for the harness or the modules that it imports. */
function importHarness(python: PyodideAPI): void {
  python.FS.mkdir(HARNESS_FOLDER);
  for (const [name, source] of Object.entries(SOURCES)) python.FS.writeFile(`${HARNESS_FOLDER}/${name}.py`, source);
  python.runPython(`import sys\nsys.path.append("${HARNESS_FOLDER}")\nfrom harness import run\nsys.path.pop()`);
}

async function boot({ module, stdlib, snapshot }: Boot): Promise<void> {
  // The network is closed here, so Pyodide's two downloads are answered from what the page sent.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  capMemory();
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "https://python.invalid/",
    lockFileContents: LOCK_FILE,
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    importHarness(python);
    return postMessage(python.makeMemorySnapshot());
  }
  const run = python.globals.get("run") as (job: string, onPrint: (printed: string) => void) => string;
  self.onmessage = ({ data }) => {
    try {
      postMessage(run(data, (printed) => postMessage({ printed } satisfies FromRun)));
    } catch (error) {
      postMessage({ hasStackEnded: STACK_ENDED.test(String(error)) } satisfies FromRun);
    }
  };
  postMessage(snapshot.length);
}

/** Pyodide's own list of packages, emptied by the build. */
declare const LOCK_FILE: string;

self.onmessage = ({ data }) => boot(data).catch(reportError);
