// `./run takedown`: closes a room and deletes its picture. It is given either a code or a picture's path.

import { deleteExpiredPictures } from "./maintenance/pictures.ts";
import { call, runCommand } from "./maintenance/project.ts";

await runCommand(async () => {
  const target = process.argv[3] ?? "";
  const picture = target.match(/[0-9a-f-]{36}\.jpg/)?.[0] ?? null;
  const { rooms, pictures } = await call<Record<string, number>>("take_down", { code: target, picture });
  if (!rooms && !pictures)
    throw new Error(picture ? "No such picture is stored." : `No live room has the code ${target}.`);
  await deleteExpiredPictures();
  console.log(`Rooms closed: ${rooms}. Pictures deleted: ${pictures}.`);
});
