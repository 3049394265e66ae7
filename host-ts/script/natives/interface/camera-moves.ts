import {
  type CameraField,
  type Channel,
  cameraShot,
  channelAt,
  USUAL_FIELDS,
} from "../../../ui/stage/camera-shot.ts";
import type { Kind } from "../../runtime/kinds.ts";
import type { Script } from "../../runtime/script.ts";
import { scriptTime } from "../basics/timers.ts";

export const FIELDS = Object.keys(USUAL_FIELDS) as CameraField[];

export const FIELD: Kind<CameraField> = {
  type: "camerafield",
  read: (_, value) => FIELDS[value as number],
  write: (_, field) => FIELDS.indexOf(field),
};

/** These go the shorter way round. */
export const TURNS: ReadonlySet<Channel> = new Set([
  "angleOfAttack",
  "roll",
  "rotation",
  "localPitch",
  "localYaw",
  "localRoll",
] as const);

export function channelNow(script: Script, channel: Channel): number {
  return channelAt(cameraShot(script.stage), channel, scriptTime(script));
}

export function moveBy(
  script: Script,
  channel: Channel,
  change: number,
  seconds: number,
  isEased = false,
): void {
  const shot = cameraShot(script.stage);
  const from = channelNow(script, channel);
  shot.moves.set(channel, { from, to: from + change, start: scriptTime(script), seconds, isEased });
  if (channel === "angleOfAttack") shot.holdsAngle = true;
}

export function moveTo(script: Script, channel: Channel, to: number, seconds: number, isEased = false): void {
  const change = to - channelNow(script, channel);
  const turns = TURNS.has(channel) && seconds > 0 ? Math.round(change / 360) : 0;
  moveBy(script, channel, change - 360 * turns, seconds, isEased);
}

export function panTo(script: Script, x: number, y: number, seconds: number, isEased = false): void {
  cameraShot(script.stage).subject = undefined;
  moveTo(script, "x", x, seconds, isEased);
  moveTo(script, "y", y, seconds, isEased);
}
