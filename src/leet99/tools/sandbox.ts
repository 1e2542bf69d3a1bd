// Runs in a frame with no origin and no network. It keeps one interpreter warm, and uses each once.

import type { Answer, Boot, FromRun, Request, Runtime } from "./messages.ts";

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

function booted(worker: Worker): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message || "unstarted"));
    setTimeout(() => reject(new Error("unstarted")), BOOT_TIMEOUT_MS);
  });
}

/** The worker's report or, if it makes none, one with what it had printed. */
function reportOf(worker: Worker, limitMs: number): Promise<string> {
  return new Promise((resolve) => {
    let prints = "";
    const end = (report: object): void => resolve(JSON.stringify({ ...report, prints }));
    worker.onmessage = ({ data }: MessageEvent<FromRun>) => {
      if (typeof data === "string") resolve(data);
      else if ("printed" in data) prints += data.printed;
      else end({ crashed: true, stack_ended: data.hasStackEnded });
    };
    worker.onerror = () => end({ crashed: true });
    setTimeout(() => end({ timed_out: true }), limitMs);
  });
}

function startWorker(): Spare {
  const worker = new Worker(workerUrl);
  worker.postMessage(boot);
  const started: Spare = { worker, isReady: false, ready: booted(worker) };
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
    return await reportOf(worker, limitMs);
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
