// war3map.w3c: u32 version 0, then counted cameras: ten floats, three more from patch 1.31 on, and a name.
import { ByteReader } from "../bytes/byte-reader.ts";
import { readEitherLayout } from "../bytes/either-layout.ts";
import { readReal, readVersion } from "./fields.ts";

/** From the count to where the first camera has either its local angles or its name. */
const LOCAL_ANGLES_OFFSET = 44;
const SMALLEST_ANGLE = 1e-4;
const LARGEST_ANGLE = 1e6;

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
  return readEitherLayout(reader, seemsToHaveLocalAngles(reader), (hasLocalAngles) =>
    reader.list("cameras", 41, () => readCamera(reader, hasLocalAngles)),
  );
}

/** Text, read as floats, is vast or vanishingly small. */
function seemsToHaveLocalAngles(reader: ByteReader): boolean {
  const probe = new ByteReader(reader.bytes.subarray(reader.offset + LOCAL_ANGLES_OFFSET), reader.file);
  if (probe.remaining < 12) return false;
  const sizes = [probe.f32(), probe.f32(), probe.f32()].map(Math.abs);
  return sizes.every((size) => size === 0 || (size > SMALLEST_ANGLE && size < LARGEST_ANGLE));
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
