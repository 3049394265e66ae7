// The mirrors of host-ts/io/map/regions.ts, cameras.ts and minimap-icons.ts.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { MapCamera } from "../../../host-ts/io/map/cameras.ts";
import type { MinimapIcon } from "../../../host-ts/io/map/minimap-icons.ts";
import { type MapRegion, REGIONS_VERSION } from "../../../host-ts/io/map/regions.ts";
import { writeColor, writeId } from "./write-fields.ts";

export function writeRegions(regions: readonly MapRegion[]): Uint8Array {
  const writer = new ByteWriter().u32(REGIONS_VERSION);
  writer.list(regions, (region) => {
    writer
      .f32s([region.minX, region.minY, region.maxX, region.maxY])
      .string(region.name)
      .i32(region.editorId);
    writeId(writer, region.weatherId).string(region.ambientSound);
    writeColor(writer, region.color);
  });
  return writer.finish();
}

export function writeCameras(cameras: readonly MapCamera[], hasLocalAngles = false): Uint8Array {
  const writer = new ByteWriter().u32(0);
  writer.list(cameras, (camera) => {
    writer.f32s([camera.targetX, camera.targetY, camera.heightOffset, camera.rotation, camera.angleOfAttack]);
    writer.f32s([camera.distance, camera.roll, camera.fieldOfView, camera.farClip, camera.nearClip]);
    if (hasLocalAngles) writer.f32s([camera.localPitch, camera.localYaw, camera.localRoll]);
    writer.string(camera.name);
  });
  return writer.finish();
}

export function writeMinimapIcons(icons: readonly MinimapIcon[]): Uint8Array {
  const writer = new ByteWriter().u32(0);
  writer.list(icons, (icon) => writeColor(writer.i32(icon.kind).i32(icon.x).i32(icon.y), icon.color));
  return writer.finish();
}
