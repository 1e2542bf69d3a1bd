// What passes between the page, the sandboxed frame and its workers.

export interface Runtime {
  worker: Blob;
  wasm: ArrayBuffer;
  stdlib: ArrayBuffer;
}

/** To the frame. Each comes with a port for its answers. */
export type Request = { runtime: Runtime } | { job: string; limitMs: number };

/** From the frame: "waiting" for an interpreter, "started", and then one of the last two. */
export type Answer = "waiting" | "started" | { done: string } | { failure: string };

/** To a worker. With no snapshot, it makes one and runs nothing. */
export interface Boot {
  module: WebAssembly.Module;
  stdlib: ArrayBuffer;
  snapshot?: Uint8Array;
}

/** From a worker that has a job: what the code prints, and then its report or how it crashed. */
export type FromRun = { printed: string } | string | { hasStackEnded: boolean };
