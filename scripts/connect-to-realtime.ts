// Joins a channel once, because Realtime creates its tables when a project's first client connects.

import { createClient } from "@supabase/supabase-js";

const TIMEOUT_MS = 10_000;

const [url = "", key = ""] = process.argv.slice(2);
const client = createClient(url, key, { auth: { persistSession: false } });
client.channel("duelz-deploy").subscribe(() => process.exit(0), TIMEOUT_MS);
