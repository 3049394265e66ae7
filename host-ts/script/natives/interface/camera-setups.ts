import { type CameraField, USUAL_FIELDS } from "../../../ui/stage/camera-shot.ts";
import { defineHandle } from "../../runtime/handles.ts";
import { BOOLEAN, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { LOCATION } from "../basics/places.ts";
import { FIELD, FIELDS, moveTo, panTo } from "./camera-moves.ts";

interface Setup {
  x: number;
  y: number;
  panSeconds: number;
  readonly fields: Record<CameraField, number>;
  readonly seconds: Partial<Record<CameraField, number>>;
  label: string;
}

interface Manner {
  readonly pans: boolean;
  /** In place of the setup's own times. */
  readonly seconds?: number;
  readonly zOffset?: number;
  readonly isEased?: boolean;
}

// The library makes one of the local camera, so its id must not shift the shared ones.
const SETUP = defineHandle<Setup>("camerasetup", { isLocal: true });

function apply(script: Script, setup: Setup, { pans, seconds, zOffset, isEased }: Manner): void {
  const fields = { ...setup.fields, zOffset: zOffset ?? setup.fields.zOffset };
  for (const field of FIELDS)
    moveTo(script, field, fields[field], seconds ?? setup.seconds[field] ?? 0, isEased);
  if (pans) panTo(script, setup.x, setup.y, seconds ?? setup.panSeconds, isEased);
}

export const cameraSetups: Subject = {
  title: "Camera setups",
  natives: {
    CreateCameraSetup: native([], SETUP, (script) =>
      SETUP.create(script, {
        x: 0,
        y: 0,
        panSeconds: 0,
        fields: { ...USUAL_FIELDS },
        seconds: {},
        label: "",
      }),
    ),
    CameraSetupSetField: native([SETUP, FIELD, REAL, REAL], NOTHING, (_, setup, field, value, seconds) => {
      setup.fields[field] = value;
      setup.seconds[field] = seconds;
    }),
    CameraSetupGetField: native([SETUP, FIELD], REAL, (_, setup, field) => setup.fields[field]),
    CameraSetupSetDestPosition: native([SETUP, REAL, REAL, REAL], NOTHING, (_, setup, x, y, panSeconds) =>
      Object.assign(setup, { x, y, panSeconds }),
    ),
    CameraSetupGetDestPositionLoc: native([SETUP], LOCATION, (_, setup) => setup),
    CameraSetupGetDestPositionX: native([SETUP], REAL, (_, setup) => setup.x),
    CameraSetupGetDestPositionY: native([SETUP], REAL, (_, setup) => setup.y),
    BlzCameraSetupSetLabel: native([SETUP, STRING], NOTHING, (_, setup, label) =>
      Object.assign(setup, { label }),
    ),
    BlzCameraSetupGetLabel: native([SETUP], STRING, (_, setup) => setup.label),
    CameraSetupApply: native([SETUP, BOOLEAN, BOOLEAN], NOTHING, (script, setup, pans, isTimed) =>
      apply(script, setup, { pans, seconds: isTimed ? undefined : 0 }),
    ),
    CameraSetupApplyWithZ: native([SETUP, REAL], NOTHING, (script, setup, zOffset) =>
      apply(script, setup, { pans: true, zOffset }),
    ),
    CameraSetupApplyForceDuration: native([SETUP, BOOLEAN, REAL], NOTHING, (script, setup, pans, seconds) =>
      apply(script, setup, { pans, seconds }),
    ),
    CameraSetupApplyForceDurationWithZ: native(
      [SETUP, REAL, REAL],
      NOTHING,
      (script, setup, zOffset, seconds) => apply(script, setup, { pans: true, seconds, zOffset }),
    ),
    BlzCameraSetupApplyForceDurationSmooth: native(
      [SETUP, BOOLEAN, REAL, REAL, REAL, REAL],
      NOTHING,
      (script, setup, pans, seconds, easeIn, easeOut) =>
        apply(script, setup, { pans, seconds, isEased: easeIn + easeOut > 0 }),
    ),
  },
};
