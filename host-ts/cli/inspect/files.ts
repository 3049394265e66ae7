import type { Warn } from "../../io/bytes/input-error.ts";
import { summarizeModel } from "../../io/model/summary.ts";
import { summarizeTable } from "../../io/tables/summary.ts";
import { summarizeTexture } from "../../io/texture/summary.ts";
import { counted, countsOf, type Report } from "./report.ts";

export function modelReport(bytes: Uint8Array, file: string, warn: Warn): Report {
  const { repairs, ...model } = summarizeModel(bytes, file);
  for (const repair of repairs) warn(`${file}: ${repair}`);
  const nameWidth = model.sequences.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  const effects = countsOf({
    "particle emitter": model.particleEmitters + model.particleEmitters2 + model.popcornEmitters,
    "ribbon emitter": model.ribbonEmitters,
    light: model.lights,
    event: model.eventObjects,
  });
  const others = countsOf({
    camera: model.cameras,
    "collision shape": model.collisionShapes,
    "global sequence": model.globalSequences,
    "texture animation": model.textureAnimations,
  });
  return {
    title: `${file}: model`,
    fields: model,
    rows: [
      ["Version", model.version],
      [
        "Geosets",
        model.skinnedGeosets > 0 ? `${model.geosets} (${model.skinnedGeosets} skinned)` : model.geosets,
      ],
      ["Vertices", model.vertices],
      ["Triangles", model.triangles],
      ["Surfaces", countsOf({ material: model.materials, texture: model.textures })],
      ["Skeleton", countsOf({ bone: model.bones, helper: model.helpers, attachment: model.attachments })],
      ["Effects", effects],
      ["Also holds", others],
      [
        "Sequences",
        model.sequences.map(([name, start, end]) => `${name.padEnd(nameWidth)}  ${start} to ${end} ms`),
      ],
    ],
  };
}

export function textureReport(bytes: Uint8Array, file: string): Report {
  const { format, ...texture } = summarizeTexture(bytes, file);
  return {
    title: `${file}: texture`,
    fields: texture,
    rows: [
      ["Format", `${format.toUpperCase()}, ${texture.content}, ${counted(texture.alphaBits, "alpha bit")}`],
      ["Size", `${texture.width}x${texture.height}`],
      ["Mean RGBA", texture.meanRGBA.join(", ")],
    ],
  };
}

export function tableReport(bytes: Uint8Array, file: string): Report {
  const table = summarizeTable(bytes, file);
  if ("sections" in table) {
    return {
      title: `${file}: profile text`,
      fields: table,
      rows: [
        ["Sections", table.sections],
        ["Keys", table.keys],
      ],
    };
  }
  const start = (row: readonly (string | null)[]) =>
    row.join(" | ") + (table.columns > row.length ? " | ..." : "");
  return {
    title: `${file}: SLK table`,
    fields: table,
    rows: [
      ["Size", `${counted(table.rows, "row")} with the header, ${counted(table.columns, "column")}`],
      ["First row", start(table.firstRow)],
      ["Last row", start(table.lastRow)],
    ],
  };
}
