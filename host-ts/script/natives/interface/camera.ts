// The camera is each player's own, so what these give may differ between machines, as in the game.
import type { Handle } from "../../../game/commands.ts";
import { RADIANS_PER_DEGREE } from "../../../io/numbers.ts";
import {
  type CameraField,
  cameraShot,
  channelAt,
  quickPositions,
  USUAL_FIELDS,
} from "../../../ui/stage/camera-shot.ts";
import { awaitedInput, INPUTS } from "../../../ui/stage/script-input.ts";
import { BOOLEAN, NOTHING, REAL } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { scriptTime } from "../basics/timers.ts";
import {
  channelNow,
  FIELD,
  FIELDS,
  hearCamera,
  knownCamera,
  move,
  moveBy,
  moveTo,
  panTo,
  TURNS,
} from "./camera-moves.ts";
import { onInput } from "./inputs.ts";

/** For a pan that is given no time. */
const USUAL_PAN_SECONDS = 0.6;
const NO_LENS = "Warflow draws everything in focus.";
/** Of the natives and the library. It must be known before the first call, or that would miss where the player has gone. */
const ASKING_NAMES = /GetCamera(Field|Target|Eye)|GetCurrentCameraSetup|SmartCameraPan/;

function targetOf(script: Script) {
  const z = knownCamera(script).groundHeight + channelNow(script, "zOffset");
  return { x: channelNow(script, "x"), y: channelNow(script, "y"), z };
}

function eyeOf(script: Script) {
  const { x, y, z } = targetOf(script);
  const distance = channelNow(script, "distance");
  const [pitch, heading] = [
    channelNow(script, "angleOfAttack") * RADIANS_PER_DEGREE,
    channelNow(script, "rotation") * RADIANS_PER_DEGREE,
  ];
  const level = distance * Math.cos(pitch);
  return {
    x: x - level * Math.cos(heading),
    y: y - level * Math.sin(heading),
    z: z - distance * Math.sin(pitch),
  };
}

/** Angles are set in degrees, but read in radians. */
function readField(script: Script, field: CameraField): number {
  const value = channelNow(script, field);
  if (TURNS.has(field)) return (((value % 360) + 360) % 360) * RADIANS_PER_DEGREE;
  return field === "fieldOfView" ? value * RADIANS_PER_DEGREE : value;
}

function stop(script: Script): void {
  const now = scriptTime(script);
  for (const path of [cameraShot(script.stage), knownCamera(script)]) {
    for (const channel of path.moves.keys()) {
      const value = channelAt(path, channel, now);
      path.moves.set(channel, { from: value, to: value, start: now, seconds: 0, isEased: false });
    }
  }
}

function reset(script: Script, seconds: number): void {
  for (const field of FIELDS) if (field !== "distance") moveTo(script, field, USUAL_FIELDS[field], seconds);
  move(script, "distance", (_, { usualDistance }) => usualDistance, seconds);
  Object.assign(cameraShot(script.stage), { holdsAngle: false, subject: undefined });
}

function panWithHeight(script: Script, x: number, y: number, height: number, seconds: number): void {
  panTo(script, x, y, seconds);
  moveTo(script, "zOffset", height, seconds);
}

function follow(
  script: Script,
  unit: Handle,
  x: number,
  y: number,
  turnsWithIt: boolean,
  isFromAfar = false,
): void {
  if (!isFromAfar) {
    const place = script.game.units.positionOf(unit);
    panTo(script, place.x + x, place.y + y, 0);
  }
  cameraShot(script.stage).subject = { unit, x, y, turnsWithIt, isFromAfar };
}

function shake(end: "targetNoise" | "eyeNoise") {
  return ({ stage }: Script, size: number, speed: number, isUpright = false): void => {
    cameraShot(stage)[end] = size !== 0 && speed !== 0 ? { size, speed, isUpright } : undefined;
  };
}

export const camera: Subject = {
  title: "The camera",
  natives: {
    SetCameraPosition: native([REAL, REAL], NOTHING, (script, x, y) => panTo(script, x, y, 0)),
    SetCameraQuickPosition: native([REAL, REAL], NOTHING, ({ stage }, x, y) =>
      quickPositions.give(stage, { x, y }),
    ),
    PanCameraTo: native([REAL, REAL], NOTHING, (script, x, y) =>
      panTo(script, x, y, USUAL_PAN_SECONDS, true),
    ),
    PanCameraToTimed: native([REAL, REAL, REAL], NOTHING, panTo),
    PanCameraToWithZ: native([REAL, REAL, REAL], NOTHING, (script, x, y, height) =>
      panWithHeight(script, x, y, height, USUAL_PAN_SECONDS),
    ),
    PanCameraToTimedWithZ: native([REAL, REAL, REAL, REAL], NOTHING, panWithHeight),
    StopCamera: native([], NOTHING, stop),
    ResetToGameCamera: native([REAL], NOTHING, reset),
    SetCameraField: native([FIELD, REAL, REAL], NOTHING, moveTo),
    AdjustCameraField: native([FIELD, REAL, REAL], NOTHING, moveBy),
    SetCameraRotateMode: native([REAL, REAL, REAL, REAL], NOTHING, (script, x, y, radians, seconds) => {
      panTo(script, x, y, 0);
      moveBy(script, "rotation", radians / RADIANS_PER_DEGREE, seconds);
    }),
    SetCameraTargetController: native([UNIT, REAL, REAL, BOOLEAN], NOTHING, follow),
    SetCameraOrientController: native([UNIT, REAL, REAL], NOTHING, (script, unit, x, y) =>
      follow(script, unit, x, y, false, true),
    ),
    CameraSetTargetNoise: native([REAL, REAL], NOTHING, shake("targetNoise")),
    CameraSetSourceNoise: native([REAL, REAL], NOTHING, shake("eyeNoise")),
    CameraSetTargetNoiseEx: native([REAL, REAL, BOOLEAN], NOTHING, shake("targetNoise")),
    CameraSetSourceNoiseEx: native([REAL, REAL, BOOLEAN], NOTHING, shake("eyeNoise")),
    CameraSetSmoothingFactor: native([REAL], NOTHING, ({ stage }, factor) => {
      cameraShot(stage).smoothing = Math.max(factor, 0);
    }),
    CameraSetFocalDistance: moot([REAL], NO_LENS),
    CameraSetDepthOfFieldScale: moot([REAL], NO_LENS),
    GetCameraField: native([FIELD], REAL, readField),
    GetCameraTargetPositionX: native([], REAL, (script) => targetOf(script).x),
    GetCameraTargetPositionY: native([], REAL, (script) => targetOf(script).y),
    GetCameraTargetPositionZ: native([], REAL, (script) => targetOf(script).z),
    GetCameraTargetPositionLoc: native([], LOCATION, targetOf),
    GetCameraEyePositionX: native([], REAL, (script) => eyeOf(script).x),
    GetCameraEyePositionY: native([], REAL, (script) => eyeOf(script).y),
    GetCameraEyePositionZ: native([], REAL, (script) => eyeOf(script).z),
    GetCameraEyePositionLoc: native([], LOCATION, eyeOf),
  },
  install(script, text) {
    awaitedInput(script.stage).camera = ASKING_NAMES.test(text);
    Object.assign(cameraShot(script.stage).values, knownCamera(script).values);
    onInput(script, INPUTS.camera, (player, values) => {
      if (player === script.localPlayer) hearCamera(script, values);
    });
  },
};
