import type { Subject } from "../../runtime/native.ts";
import { camera } from "./camera.ts";
import { bounds } from "./camera-bounds.ts";
import { cameraSetups } from "./camera-setups.ts";
import { cinematics } from "./cinematics.ts";
import { client } from "./client.ts";
import { commandButtons } from "./command-buttons.ts";
import { dialogs } from "./dialogs.ts";
import { keysAndMouse } from "./keys-and-mouse.ts";
import { leaderboards } from "./leaderboards.ts";
import { minimap } from "./minimap.ts";
import { multiboards } from "./multiboards.ts";
import { quests } from "./quests.ts";
import { selection } from "./selection.ts";
import { talk } from "./talk.ts";
import { timerWindows } from "./timer-windows.ts";
import { tracking } from "./trackables.ts";
import { wording } from "./wording.ts";

export const INTERFACE: readonly Subject[] = [
  bounds,
  camera,
  cameraSetups,
  cinematics,
  dialogs,
  timerWindows,
  leaderboards,
  multiboards,
  quests,
  minimap,
  selection,
  commandButtons,
  keysAndMouse,
  client,
  wording,
  talk,
  tracking,
];
