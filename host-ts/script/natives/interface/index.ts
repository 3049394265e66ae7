import type { Subject } from "../../runtime/native.ts";
import { bounds } from "./camera-bounds.ts";

export const INTERFACE: readonly Subject[] = [bounds];
