// war3map.w3c: u32 version 0, then counted cameras: ten floats, three more from patch 1.31 on, and a name.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readEitherLayout } from "./either-layout.ts";
import { readReal, readVersion } from "./fields.ts";

/** Angles are in degrees. */
export interface MapCamera {
  targetX: number;
  targetY: number;
  heightOffset: number;
  rotation: number;
  angleOfAttack: number;
  distance: number;
  roll: number;
  fieldOfView: number;
  farClip: number;
  nearClip: number;
  localPitch: number;
  localYaw: number;
  localRoll: number;
  name: string;
}

export function readCameras(reader: ByteReader): MapCamera[] {
  readVersion(reader, 0, 0);
  return readEitherLayout(reader, false, (hasLocalAngles) =>
    reader.list("cameras", 41, () => readCamera(reader, hasLocalAngles)),
  );
}

function readCamera(reader: ByteReader, hasLocalAngles: boolean): MapCamera {
  return {
    targetX: readReal(reader),
    targetY: readReal(reader),
    heightOffset: readReal(reader),
    rotation: readReal(reader),
    angleOfAttack: readReal(reader),
    distance: readReal(reader),
    roll: readReal(reader),
    fieldOfView: readReal(reader),
    farClip: readReal(reader),
    nearClip: readReal(reader),
    localPitch: hasLocalAngles ? readReal(reader) : 0,
    localYaw: hasLocalAngles ? readReal(reader) : 0,
    localRoll: hasLocalAngles ? readReal(reader) : 0,
    name: reader.string(),
  };
}
