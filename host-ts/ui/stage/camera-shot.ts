// The camera as a script directs it. A view writes back where the player has taken it, so no script reads it.
import type { Handle } from "../../game/commands.ts";
import { clamp } from "../../io/numbers.ts";
import { defineCues, defineStagePart } from "./stage.ts";

/** The game's own, in the order of `camerafield`. Angles are in degrees. */
export const USUAL_FIELDS = {
  distance: 1650,
  farZ: 5000,
  angleOfAttack: 304,
  fieldOfView: 70,
  roll: 0,
  rotation: 90,
  zOffset: 0,
  nearZ: 100,
  localPitch: 0,
  localYaw: 0,
  localRoll: 0,
};

export type CameraField = keyof typeof USUAL_FIELDS;
export type Channel = CameraField | "x" | "y";

export const CHANNELS: readonly Channel[] = ["x", "y", ...(Object.keys(USUAL_FIELDS) as CameraField[])];

interface Move {
  readonly from: number;
  readonly to: number;
  /** In seconds of game time. */
  readonly start: number;
  readonly seconds: number;
  /** It starts and ends gently. */
  readonly isEased: boolean;
}

export interface Noise {
  readonly size: number;
  readonly speed: number;
  readonly isUpright: boolean;
}

export interface CameraPath {
  /** Of the channels that have no move. */
  readonly values: Record<Channel, number>;
  /** A view drops each once it has shown its end. */
  readonly moves: Map<Channel, Move>;
  /** What a reset goes back to. A view may prefer its own. */
  usualDistance: number;
}

export interface CameraShot extends CameraPath {
  /** Otherwise the view tips as it comes nearer, as it does for the player. */
  holdsAngle: boolean;
  /** With `isFromAfar`, the eye stays where it is and turns after the unit. */
  subject?: {
    readonly unit: Handle;
    readonly x: number;
    readonly y: number;
    readonly turnsWithIt: boolean;
    readonly isFromAfar: boolean;
  };
  targetNoise?: Noise;
  eyeNoise?: Noise;
  smoothing: number;
  /** A view has written it, so one that opens on a saved match goes back there. */
  isReported?: boolean;
}

export const cameraShot = defineStagePart<CameraShot>("camera", () => ({
  values: { ...USUAL_FIELDS, x: 0, y: 0 },
  moves: new Map(),
  usualDistance: USUAL_FIELDS.distance,
  holdsAngle: false,
  smoothing: 0,
}));

/** Where the key for the last alert leads. */
export const quickPositions = defineCues<{ readonly x: number; readonly y: number }>("quickPositions");

export function channelAt({ moves, values }: CameraPath, channel: Channel, now: number): number {
  const move = moves.get(channel);
  if (!move) return values[channel];
  const share = move.seconds > 0 ? clamp((now - move.start) / move.seconds, 0, 1) : 1;
  return move.from + (move.to - move.from) * (move.isEased ? share * share * (3 - 2 * share) : share);
}
