import type { Area } from "../../game/game-view.ts";
import { defineStagePart } from "./stage.ts";

/** How far the game keeps the camera's target from the edge of what can be played on. */
export const CAMERA_MARGIN = { x: 512, y: 256 } as const;

/** Where the camera's target may be, once a script has said. */
export const cameraBounds = defineStagePart<{ area?: Area }>("cameraBounds", () => ({}));
