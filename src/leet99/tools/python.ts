// The page's side of Python: downloads it, and passes jobs to the sandbox.

import { page } from "../../page/page.ts";
import { takeNewDeploy } from "../../page/updates.ts";
import type { Answer, Request } from "./messages.ts";

/** Each file's path and its size before compression, written by the build. */
declare const PYTHON_FILES: Record<"worker" | "wasm" | "stdlib" | "sandbox", [string, number]>;

const STALL_MS = 20_000;

let frame: HTMLIFrameElement | undefined;

async function download([path, size]: [string, number], onBytes: (count: number) => void): Promise<Blob> {
  const stall = new AbortController();
  const giveUp = (): void => stall.abort(new Error("stalled"));
  let timer = setTimeout(giveUp, STALL_MS);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(page.files + path, { signal: stall.signal });
    const file = await new Response(response.body?.pipeThrough(counter)).blob();
    // A host may answer a missing file with its index page.
    if (file.size !== size) {
      // A deploy may have removed it, and a reload keeps the seat and the draft.
      takeNewDeploy(() => true).catch(() => {});
      throw new Error("missing");
    }
    return file.slice(0, size, "text/javascript");
  } finally {
    clearTimeout(timer);
  }
}

function ask(request: Request, onNews: (news: string) => void): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<string>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (typeof data === "string") onNews(data);
      else if ("done" in data) resolve(data.done);
      else reject(new Error(data.failure));
    };
    frame?.contentWindow?.postMessage(request, "*", [port2]);
  }).finally(() => port1.close());
}

/** Resolves once Python has run something. It may be called again after a failure, whose message src/leet99/panes.rs words. */
export async function loadPython(onProgress: (percent: number) => void): Promise<void> {
  const files = [PYTHON_FILES.worker, PYTHON_FILES.wasm, PYTHON_FILES.stdlib];
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  let hasFailed = false;
  const count = (bytes: number): void => {
    received += bytes;
    if (!hasFailed) onProgress(Math.floor((100 * received) / total));
  };
  const [worker, wasm, stdlib] = (await Promise.all(files.map((file) => download(file, count))).catch((error) => {
    hasFailed = true;
    throw error;
  })) as [Blob, Blob, Blob];

  frame?.remove();
  const sandbox = Object.assign(document.createElement("iframe"), {
    hidden: true,
    src: page.files + PYTHON_FILES.sandbox[0],
  });
  sandbox.sandbox.add("allow-scripts");
  frame = sandbox;
  // A frame also fires `load` for an error page, so the sandbox says hello itself.
  await new Promise<void>((resolve, reject) => {
    window.onmessage = ({ source }) => source === sandbox.contentWindow && resolve();
    setTimeout(() => reject(new Error("unstarted")), STALL_MS);
    document.body.append(sandbox);
  });
  const runtime = { worker, wasm: await wasm.arrayBuffer(), stdlib: await stdlib.arrayBuffer() };
  await ask({ runtime }, () => {});
}

/** Resolves with the report as JSON text. */
export function runPython(job: string, limitMs: number, onNews: (news: string) => void): Promise<string> {
  return ask({ job, limitMs }, onNews);
}
