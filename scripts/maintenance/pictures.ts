// Deletes expired pictures through their store's API. SQL would only orphan the files.

import { call, client } from "./project.ts";

interface Expired {
  path: string;
  /** A presigned DELETE, for a picture in an S3 bucket. */
  s3_url: string | null;
}

/** Forgets the pictures that are gone, and gives the next batch. */
function nextBatch(deleted: string[]): Promise<Expired[]> {
  return call("sweep_pictures", { deleted });
}

async function remove(batch: Expired[]): Promise<void> {
  for (const { path, s3_url } of batch.filter((picture) => picture.s3_url)) {
    const { ok, status } = await fetch(s3_url as string, { method: "DELETE" });
    if (!ok && status !== 404) throw new Error(`S3 answered ${status} to deleting ${path}. Check private.s3_store.`);
  }
  const paths = batch.filter((picture) => !picture.s3_url).map((picture) => picture.path);
  const { error } = paths.length > 0 ? await client.storage.from("pictures").remove(paths) : { error: null };
  if (error) throw new Error(`Storage refused to delete: ${error.message}`);
}

/** Returns how many there were. */
export async function deleteExpiredPictures(): Promise<number> {
  let count = 0;
  for (let batch = await nextBatch([]); batch.length > 0; batch = await nextBatch(batch.map(({ path }) => path))) {
    await remove(batch);
    count += batch.length;
  }
  return count;
}
