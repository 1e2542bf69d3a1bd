// `./run sweep`: deletes the pictures of rooms that have been idle for a day.

import { deleteExpiredPictures } from "./maintenance/pictures.ts";
import { runCommand } from "./maintenance/project.ts";

await runCommand(async () => console.log(`Expired pictures deleted: ${await deleteExpiredPictures()}`));
