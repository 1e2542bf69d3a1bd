// One player's network: a proxy in front of the backend that records everything and breaks on demand.

import { createServer, request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket, WebSocketServer } from "ws";
import { listen, shutDown } from "./loopback.ts";

type Fate = "deliver" | "lose request" | "lose reply" | "hold reply";

export class Link {
  url = "";
  /** Each way, in milliseconds. */
  latency = 0;
  /** As a share of the latency, either side of it. */
  jitter = 0;
  /** Requests fail, and sockets are cut and refused. */
  isDown = false;
  socket: "working" | "silent" | "refused" = "working";
  /** What becomes of a call to each function. */
  fateOf: (name: string) => Fate = () => "deliver";
  /** How long each copy of a broadcast takes: none drops it, two repeat it, and a long wait reorders. */
  broadcastDelays: (frame: string) => number[] = () => [0];

  readonly calls: { name: string; body: string; headers: IncomingMessage["headers"]; at: number }[] = [];
  /** Every reply and frame from the backend. */
  readonly received: string[] = [];
  readonly sockets = new Set<WebSocket>();
  mostSocketsAtOnce = 0;

  #backend: string;
  #seed = 1;
  #server = createServer((request, response) => this.#call(request, response).catch(() => response.destroy()));

  constructor(backend: string) {
    this.#backend = backend;
  }

  async start() {
    const verifyClient = () => !this.isDown && this.socket !== "refused";
    new WebSocketServer({ server: this.#server, verifyClient }).on("connection", (client, request) =>
      this.#relay(client, request.url ?? ""),
    );
    this.url = await listen(this.#server);
    return this;
  }

  stop() {
    this.goDown();
    shutDown(this.#server);
  }

  goDown() {
    this.isDown = true;
    this.cutSockets();
  }

  cutSockets() {
    for (const socket of this.sockets) socket.terminate();
  }

  /** Sends the page a frame that the backend sent earlier. */
  replay(frame: string) {
    for (const socket of this.sockets) socket.send(frame);
  }

  get broadcasts() {
    return this.received.filter((text) => text.includes('"event":"broadcast"'));
  }

  get channelsJoined() {
    return this.received.filter((text) => text.includes('"postgres_changes"')).length;
  }

  async #travel() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    if (this.latency > 0) await sleep(this.latency * (1 + this.jitter * (this.#seed / 2 ** 30 - 1)));
  }

  async #call(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    const [name, body] = [request.url?.split("/").at(-1) ?? "", await buffer(request)];
    const fate = method === "OPTIONS" ? "deliver" : this.fateOf(name);
    if (method !== "OPTIONS") this.calls.push({ name, body: body.toString(), headers, at: performance.now() });
    if (this.isDown) return response.destroy();
    if (fate === "lose request") return;

    await this.#travel();
    const reply = await new Promise<IncomingMessage>((resolve, reject) =>
      forward(this.#backend + request.url, { method, headers }, resolve)
        .on("error", reject)
        .end(body),
    );
    const replyBody = await buffer(reply);
    if (method !== "OPTIONS") this.received.push(replyBody.toString());
    if (fate === "hold reply") return;
    await this.#travel();
    if (fate === "lose reply" || this.isDown) return response.destroy();
    response.writeHead(reply.statusCode ?? 502, reply.headers).end(replyBody);
  }

  #relay(client: WebSocket, path: string) {
    const backend = new WebSocket(this.#backend.replace("http", "ws") + path);
    this.sockets.add(client);
    this.mostSocketsAtOnce = Math.max(this.mostSocketsAtOnce, this.sockets.size);
    const close = () => {
      this.sockets.delete(client);
      client.terminate();
      backend.terminate();
    };
    for (const end of [client, backend]) end.on("close", close).on("error", close);

    const opened = new Promise((resolve) => backend.on("open", resolve));
    client.on("message", async (frame) => {
      await Promise.all([opened, this.#travel()]);
      if (this.socket !== "silent") backend.send(frame.toString());
    });
    backend.on("message", (data) => {
      const frame = data.toString();
      this.received.push(frame);
      for (const delay of frame.includes('"event":"broadcast"') ? this.broadcastDelays(frame) : [0]) {
        const arrives = delay > 0 ? sleep(delay) : this.#travel();
        arrives.then(() => this.socket !== "silent" && client.send(frame));
      }
    });
  }
}
