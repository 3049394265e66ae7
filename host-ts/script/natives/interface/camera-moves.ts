import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { InputValue } from "../../../game/commands.ts";
import {
  type CameraField,
  type CameraPath,
  CHANNELS,
  type Channel,
  cameraShot,
  channelAt,
  USUAL_FIELDS,
} from "../../../ui/stage/camera-shot.ts";
import { awaitedInput } from "../../../ui/stage/script-input.ts";
import type { Kind } from "../../runtime/kinds.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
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

/** The camera as the script knows it: its own moves, and what the player's recorded input has said since. */
export const knownCamera = defineScriptState("knownCamera", ({ map, localPlayer }) => {
  const home = map.info.players.find(({ id }) => id === localPlayer);
  const values = { ...USUAL_FIELDS, x: home?.startX ?? 0, y: home?.startY ?? 0 };
  const path: CameraPath = { values, moves: new Map(), usualDistance: USUAL_FIELDS.distance };
  return { ...path, groundHeight: 0 };
});

export function hearCamera(script: Script, values: readonly InputValue[]): void {
  const numbers = values.filter((value): value is number => Number.isFinite(value));
  if (numbers.length !== 2 + CHANNELS.length) return;
  const [tick, groundHeight, ...channels] = numbers;
  const known = knownCamera(script);
  known.groundHeight = groundHeight;
  for (const [index, channel] of CHANNELS.entries()) known.values[channel] = channels[index];
  // A move that the view had not yet seen out still holds.
  for (const [channel, { start, seconds }] of known.moves)
    if (start + seconds < tick / TICKS_PER_SECOND) known.moves.delete(channel);
}

export function channelNow(script: Script, channel: Channel): number {
  awaitedInput(script.stage).camera = true;
  return channelAt(knownCamera(script), channel, scriptTime(script));
}

/** The shown camera and the known one each start from where they are. */
export function move(
  script: Script,
  channel: Channel,
  goalOf: (from: number, path: CameraPath) => number,
  seconds: number,
  isEased = false,
): void {
  const shot = cameraShot(script.stage);
  const start = scriptTime(script);
  for (const path of [shot, knownCamera(script)]) {
    const from = channelAt(path, channel, start);
    path.moves.set(channel, { from, to: goalOf(from, path), start, seconds, isEased });
  }
  if (channel === "angleOfAttack") shot.holdsAngle = true;
}

export function moveBy(script: Script, channel: Channel, change: number, seconds: number): void {
  move(script, channel, (from) => from + change, seconds);
}

export function moveTo(script: Script, channel: Channel, to: number, seconds: number, isEased = false): void {
  const turnsFrom = (from: number) => (TURNS.has(channel) && seconds > 0 ? Math.round((to - from) / 360) : 0);
  move(script, channel, (from) => to - 360 * turnsFrom(from), seconds, isEased);
}

export function panTo(script: Script, x: number, y: number, seconds: number, isEased = false): void {
  cameraShot(script.stage).subject = undefined;
  moveTo(script, "x", x, seconds, isEased);
  moveTo(script, "y", y, seconds, isEased);
}
