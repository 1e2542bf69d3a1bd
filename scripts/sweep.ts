// `./run sweep`: deletes expired pictures through their store's API. SQL would only orphan the files.

import { createClient } from "@supabase/supabase-js";

interface Expired {
  path: string;
  /** A presigned DELETE, for a picture in an S3 bucket. */
  s3_url: string | null;
}

const client = createClient(process.argv[2] ?? "", process.env.SUPABASE_SECRET_KEY ?? "", {
  auth: { persistSession: false },
});

/** Forgets the pictures that are gone, and gives the next batch. */
async function nextBatch(deleted: string[]): Promise<Expired[]> {
  const { data, error } = await client.rpc("sweep_pictures", { deleted });
  if (error)
    throw new Error(`${error.message}. Check SUPABASE_URL, that the key is the secret one, and the migrations.`);
  return data;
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

try {
  let count = 0;
  for (let batch = await nextBatch([]); batch.length > 0; batch = await nextBatch(batch.map(({ path }) => path))) {
    await remove(batch);
    count += batch.length;
  }
  console.log(`Expired pictures deleted: ${count}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
