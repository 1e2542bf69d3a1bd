// `./run takedown`: closes a room and deletes its pictures. It is given either a code or a picture's path.

import { createInterface } from "node:readline/promises";
import { deleteExpiredPictures } from "./maintenance/pictures.ts";
import { call, runCommand } from "./maintenance/project.ts";

interface Room {
  id: string;
  game: string;
  /** Its code today. */
  code: string | null;
  active_at: string;
  pictures: number;
}

const [target = "", flag] = process.argv.slice(3);
const picture = target.match(/[0-9a-f-]{36}\.jpg/)?.[0] ?? null;

function describe({ game, code, active_at, pictures }: Room): string {
  return `${game}, code now ${code ?? "none"}, last used ${active_at.slice(0, 16)}, pictures: ${pictures}`;
}

/** A code may have been drawn again, so a room that has it now can be a stranger's. */
async function agreedTo(rooms: Room[]): Promise<Room[]> {
  if (flag === "--yes") return rooms;
  if (!process.stdin.isTTY) {
    if (rooms.length === 1 && (picture || rooms[0]?.code === target)) return rooms;
    throw new Error("Nothing was changed. Run this in a terminal to choose, or add --yes to close them all.");
  }
  const terminal = createInterface(process.stdin, process.stdout);
  const agreed = [];
  for (const [index, room] of rooms.entries()) {
    if (/^y(es)?$/i.test((await terminal.question(`Close room ${index + 1}? [y/N] `)).trim())) agreed.push(room);
  }
  terminal.close();
  if (agreed.length === 0) throw new Error("Nothing was changed.");
  return agreed;
}

await runCommand(async () => {
  const found = await call<Room[]>("find_rooms_to_take_down", { code: target, picture });
  for (const [index, room] of found.entries()) console.log(`Room ${index + 1}: ${describe(room)}`);
  // A picture may have outlived its room.
  const ids = found.length > 0 ? (await agreedTo(found)).map(({ id }) => id) : [null];
  let rooms = 0;
  let pictures = 0;
  for (const room of ids) {
    const closed = await call<{ rooms: number; pictures: number }>("take_down_room", { room, picture });
    rooms += closed.rooms;
    pictures += closed.pictures;
  }
  if (!rooms && !pictures)
    throw new Error(picture ? "No such picture is stored." : `No room has had the code ${target}.`);
  await deleteExpiredPictures();
  console.log(`Rooms closed: ${rooms}. Pictures deleted: ${pictures}.`);
});
