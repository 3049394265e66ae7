// The mirror of host-ts/io/map/campaign-info.ts.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { CampaignInfo } from "../../../host-ts/io/map/campaign-info.ts";
import { writeColor } from "./write-fields.ts";

export function writeCampaignInfo(info: CampaignInfo): Uint8Array {
  const { version, fog } = info;
  const writer = new ByteWriter().u32(version).u32(info.saveCount).u32(info.editorVersion);
  writer.string(info.name).string(info.difficulty).string(info.author).string(info.description);
  writer.u32(info.flags).i32(info.background).string(info.backgroundModel).string(info.previewImage);
  writer.i32(info.ambientSound).string(info.ambientSoundPath);
  writeColor(writer.i32(fog.style).f32s([fog.start, fog.end, fog.density]), fog.color);
  writer.i32(info.interfaceRace);
  if (version >= 2) writer.i32(info.backgroundEdition);
  writer.list(info.chapters, ({ visibleAtStart, heading, title, mapPath }) =>
    writer.u32(Number(visibleAtStart)).string(heading).string(title).string(mapPath),
  );
  writer.list(info.mapPaths, (path) => writer.string("").string(path));
  return writer.finish();
}
