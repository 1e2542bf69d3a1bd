// A real S3 server on loopback: SeaweedFS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { listen, shutDown } from "./loopback.ts";
import { scratchFolder } from "./stack.ts";

export async function startS3() {
  const [folder, accessKey, secretKey] = [scratchFolder("s3"), "TESTACCESSKEY", "test/secret+key"];
  const identities = [{ name: "duelz", credentials: [{ accessKey, secretKey }], actions: ["Read", "Write"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));

  const names = ["master", "volume", "filer", "s3"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const holders = names.map(() => createServer());
  const urls = await Promise.all(holders.map(listen));
  holders.forEach(shutDown);
  const ports = names.map((name, index) => `-${name}=${new URL(urls[index]).port}`);
  const options = [
    "-ip=127.0.0.1",
    "-ip.bind=127.0.0.1",
    "-master.telemetry=false",
    "-master.volumeSizeLimitMB=16",
    "-s3.port.iceberg=0",
  ];
  const server = spawn("weed", ["server", "-s3", "-dir=.", "-s3.config=s3.json", ...options, ...ports], {
    cwd: folder,
    stdio: "ignore",
  });
  const stop = async () => {
    server.kill("SIGKILL");
    if (server.exitCode === null) await once(server, "exit");
  };

  const [filer, s3] = [urls[4], urls[6]];
  try {
    await expect(async () => {
      await fetch(`${filer}/buckets/pictures/`, { method: "POST" });
      expect((await fetch(`${s3}/pictures`)).status).toBe(403);
    }).toPass({ timeout: 60_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { bucketUrl: `${s3}/pictures`, accessKey, secretKey, [Symbol.asyncDispose]: stop };
}
