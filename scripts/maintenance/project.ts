// The project that a maintainer's command works on, reached with its secret key.

import { createClient } from "@supabase/supabase-js";

export const client = createClient(process.argv[2] ?? "", process.env.SUPABASE_SECRET_KEY ?? "", {
  auth: { persistSession: false },
});

export async function call<Reply>(name: string, args: object = {}): Promise<Reply> {
  const { data, error } = await client.rpc(name, args);
  if (error)
    throw new Error(`${error.message}. Check SUPABASE_URL, that the key is the secret one, and the migrations.`);
  return data;
}

/** Prints a failure as one line, with no stack. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  await command().catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
