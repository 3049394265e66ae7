import type { Subject } from "../../runtime/native.ts";
import { contents } from "./contents.ts";
import { events } from "./events.ts";
import { family } from "./family.ts";
import { frameFiles } from "./frame-files.ts";
import { placement } from "./placement.ts";

export const FRAMES: readonly Subject[] = [frameFiles, family, placement, contents, events];
