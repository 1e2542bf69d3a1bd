// Runs in a frame with no origin and no network. It keeps one interpreter warm, and uses each once.

import type { Answer, Boot, Request, Runtime } from "./messages.ts";

const BOOT_TIMEOUT_MS = 90_000;
/** A quick run has the processor to itself. During a slow one the next interpreter starts. */
const HEAD_START_MS = 300;

interface Spare {
  worker: Worker;
  isReady: boolean;
  ready: Promise<unknown>;
}

let workerUrl = "";
let boot: Boot;
let spare: Spare;

function nextMessage(worker: Worker, timeoutMs: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message || "the interpreter did not start"));
    setTimeout(() => reject(new DOMException("it took too long", "TimeoutError")), timeoutMs);
  });
}

function startWorker(): Spare {
  const worker = new Worker(workerUrl);
  worker.postMessage(boot);
  const started: Spare = { worker, isReady: false, ready: nextMessage(worker, BOOT_TIMEOUT_MS) };
  started.ready.then(
    () => (started.isReady = true),
    () => {},
  );
  return started;
}

async function prepare({ worker, wasm, stdlib }: Runtime): Promise<string> {
  workerUrl = URL.createObjectURL(worker);
  boot = { module: await WebAssembly.compile(wasm), stdlib };
  const first = startWorker();
  boot.snapshot = (await first.ready) as Uint8Array;
  first.worker.terminate();
  spare = startWorker();
  await spare.ready;
  return "";
}

async function run(job: string, limitMs: number, say: (answer: Answer) => void): Promise<string> {
  const { worker, isReady, ready } = spare;
  const replaceSpare = (): void => {
    if (spare.worker === worker) spare = startWorker();
  };
  try {
    if (!isReady) say("waiting");
    // Only from here on is the code timed.
    await ready;
    say("started");
    worker.postMessage(job);
    setTimeout(replaceSpare, HEAD_START_MS);
    const verdict = (error: Error) =>
      JSON.stringify({ [error.name === "TimeoutError" ? "timed_out" : "crashed"]: true });
    return String(await nextMessage(worker, limitMs).catch(verdict));
  } finally {
    worker.terminate();
    replaceSpare();
  }
}

let queue = Promise.resolve();

addEventListener("message", ({ source, data, ports: [port] }: MessageEvent<Request>) => {
  if (source !== parent || !port) return;
  const say = (answer: Answer): void => port.postMessage(answer);
  queue = queue.then(async () => {
    try {
      say({ done: await ("job" in data ? run(data.job, data.limitMs, say) : prepare(data.runtime)) });
    } catch (error) {
      say({ failure: (error as Error).message });
    }
  });
});

parent.postMessage("hello", "*");
