// `./run status`: how much of the project is in use. It prints nothing about any person.

import { call, runCommand } from "./maintenance/project.ts";

interface Status {
  live_rooms: Record<string, number>;
  games: { day: string; game: string; count: number }[];
  database_bytes: number;
  messages_this_month: number;
  overdue_pictures: number;
  limits: { name: string; used: number; limit: number }[];
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const counts = (pairs: [string, number][]): string => pairs.map((pair) => pair.join(" ")).join(", ") || "none";

await runCommand(async () => {
  const { live_rooms, games, database_bytes, messages_this_month, overdue_pictures, limits } =
    await call<Status>("project_status");
  console.log(`Live rooms: ${counts(Object.entries(live_rooms))}\nDatabase:   ${megabytes(database_bytes)}`);
  console.log(`Messages:   ${messages_this_month} this month`);
  if (overdue_pictures > 0) console.log(`Overdue:    ${overdue_pictures} pictures. The daily sweep has stopped.`);
  console.log("\nGames started in the last 7 days (UTC)");
  for (const day of new Set(games.map((row) => row.day))) {
    console.log(`  ${day}  ${counts(games.filter((row) => row.day === day).map(({ game, count }) => [game, count]))}`);
  }
  console.log("\nLimits. For one that applies to each address, this is the busiest.");
  for (const { name, used, limit } of limits) {
    const amount = name.includes("bytes") ? megabytes : String;
    const free = Math.max(0, Math.floor(100 - (100 * used) / limit) || 0);
    console.log(`  ${name.padEnd(26)}${`${amount(used)} of ${amount(limit)}`.padEnd(24)}${free}% free`);
  }
});
