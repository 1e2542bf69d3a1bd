import { startStack } from "./stack.ts";

export default async function globalSetup() {
  const { SUPABASE_URL: url, SUPABASE_PUBLISHABLE_KEY: key } = process.env;
  if (url && key) {
    // The tests rewrite rows to skip waits, so they must never reach a project that people use.
    if (new URL(url).hostname !== "127.0.0.1") throw new Error("Tests run only against a SUPABASE_URL on 127.0.0.1.");
    const database = process.env.SUPABASE_DB_URL ?? "postgresql://postgres:postgres@127.0.0.1:54322/postgres";
    process.env.DUELZ_TEST_BACKEND = JSON.stringify({ url, key, secretKey: process.env.SUPABASE_SECRET_KEY, database });
    return;
  }
  const stack = await startStack();
  process.env.DUELZ_TEST_BACKEND = JSON.stringify(stack);
  return stack.stop;
}
