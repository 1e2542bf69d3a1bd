// Writes a `.br` and a `.gz` twin of each file in a site that is worth compressing, for hosts that serve those.

import { glob, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const FILES = ["**/*.{html,js,json,css,wasm,svg}", "assets/*.txt"];
const LARGE_BYTES = 3_000_000;

async function compress(file: string): Promise<void> {
  const contents = await readFile(file);
  // The top quality would take half a minute on Python's 10 MB, for a tenth less.
  const params = { [constants.BROTLI_PARAM_QUALITY]: contents.length > LARGE_BYTES ? 9 : 11 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(contents, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(contents, { level: 9 }));
}

const jobs: Promise<void>[] = [];
for await (const file of glob(FILES, { cwd: process.argv[2], exclude: ["config.json"] })) {
  jobs.push(compress(`${process.argv[2]}/${file}`));
}
await Promise.all(jobs);
