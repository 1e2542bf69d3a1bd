// One interpreter, for one run. It starts from a snapshot of memory that no player's code has touched.

import { loadPyodide } from "pyodide";
// @ts-expect-error: this file has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Boot } from "../messages.ts";
// @ts-expect-error: the bundler loads it as text.
import harness from "./harness.py";

const MOST_MEMORY_BYTES = 384 << 20;
const PAGE_BYTES = 65_536;
/** Imported before the snapshot, so that no run waits for them. `random` is not: it would keep its seed. */
const WARM_MODULES = "bisect, collections, functools, heapq, itertools, math, re, string, typing";

/** Past the cap Python raises MemoryError, before a phone would kill the tab. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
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
    python.runPython(`import ${WARM_MODULES}\n${harness}`);
    return postMessage(python.makeMemorySnapshot());
  }
  const run = python.globals.get("run") as (job: string) => string;
  self.onmessage = ({ data }) => {
    try {
      postMessage(run(data));
    } catch {
      postMessage('{"crashed": true}');
    }
  };
  postMessage(snapshot.length);
}

/** Pyodide's own list of packages, emptied by the build. */
declare const LOCK_FILE: string;

self.onmessage = ({ data }) => boot(data).catch(reportError);
