// The MDL blocks that no layout can describe. mdx-records.ts gives the bytes that each one becomes.
import { BIND_POSE_FLOATS, type IrregularRecord } from "./chunks.ts";
import {
  COLLISION_NODE,
  COLLISION_SHAPES,
  EVENT_NODE,
  EXTENT,
  GEOSET_FIELDS,
  LAYER,
  MATERIAL_FIELDS,
  materialShaderFields,
  REFORGED_VERSION,
  TEXTURE_SLOTS,
  TEXTURE_SLOTS_VERSION,
  TEXTURE_TRACK,
  TRIANGLES,
} from "./layouts.ts";
import { isAnimated, type MdlTranslator } from "./mdl-translator.ts";
import { findAll, type Statement } from "./mdl-tree.ts";
import { NONE } from "./model.ts";

const HIGHEST_FACE_INDEX = 0xffff;
const HIGHEST_BYTE = 0xff;
const HD_SHADER = "Shader_HD_DefaultUnit";

type Translate = (translator: MdlTranslator, statement: Statement) => void;

export const IRREGULAR_TRANSLATORS: Record<IrregularRecord, Translate> = {
  duration: ({ writer }, duration) => writer.i32(duration.numbers[0] ?? 0),
  pivot: (translator, pivots) => translator.writer.f32s(translator.rows(pivots, 3)),
  material: translateMaterial,
  geoset: translateGeoset,
  event: translateEvent,
  collision: translateCollisionShape,
  bindPose: translateBindPose,
};

function findFirst(owner: Statement, path: string): Statement | undefined {
  return findAll(owner, path).at(0);
}

function translateMaterial(translator: MdlTranslator, material: Statement): void {
  const hasSlots = translator.version >= TEXTURE_SLOTS_VERSION;
  const tracks = LAYER.tracks?.filter((track) => !hasSlots || track !== TEXTURE_TRACK) ?? [];
  translator.sized(() => {
    translator.fields([...MATERIAL_FIELDS, ...materialShaderFields(translator.version)], material);
    translator.writer.tag("LAYS").list(findAll(material, "Layer"), (layer) => {
      translator.sized(() => {
        translator.fields(LAYER.fields, layer);
        if (hasSlots) translateTextureSlots(translator, layer);
        translator.tracks(tracks, layer);
      });
    });
  });
}

/** Tools write either `NormalTextureID 3` or `TextureID 3 <= 1`. */
function translateTextureSlots(translator: MdlTranslator, layer: Statement): void {
  const { writer } = translator;
  const slots = TEXTURE_SLOTS.map(
    (name, slot) =>
      findAll(layer, "TextureID").find((texture) => texture.slot === slot) ??
      findAll(layer, name).find((texture) => texture.slot === undefined),
  );
  const used = slots.slice(0, slots.findLastIndex((texture) => texture !== undefined) + 1);
  const isHighDefinition = findFirst(layer, "Shader")?.title === HD_SHADER;
  writer.u32(findFirst(layer, "ShaderTypeId")?.numbers[0] ?? Number(isHighDefinition)).u32(used.length);
  used.forEach((texture, slot) => {
    const animated = texture !== undefined && isAnimated(texture);
    writer.i32(animated ? 0 : (texture?.numbers[0] ?? NONE)).u32(slot);
    if (animated) translator.track(TEXTURE_TRACK, texture);
  });
}

function translateGeoset(translator: MdlTranslator, geoset: Statement): void {
  const { writer } = translator;
  const writeVectors = (tag: string, list: Statement | undefined, width: number): void => {
    const values = translator.rows(list, width);
    writer
      .tag(tag)
      .u32(values.length / width)
      .f32s(values);
  };
  const writeBytes = (tag: string, values: readonly number[]): void => {
    writer.tag(tag).u32(values.length).bytes(values);
  };
  const skin = translator.version >= REFORGED_VERSION ? findFirst(geoset, "SkinWeights") : undefined;
  const groupOfVertex = findFirst(geoset, "VertexGroup");
  translator.sized(() => {
    writeVectors("VRTX", findFirst(geoset, "Vertices"), 3);
    writeVectors("NRMS", findFirst(geoset, "Normals"), 3);
    translateFaces(translator, geoset);
    // A skinned geoset does not use its groups, so they may hold anything.
    if (groupOfVertex && !skin) checkIndices(translator, groupOfVertex, HIGHEST_BYTE);
    writeBytes("GNDX", groupOfVertex?.numbers ?? []);
    const groups = findAll(geoset, "Groups.Matrices").map((group) => group.numbers);
    writer.tag("MTGC").list(groups, (group) => writer.u32(group.length));
    writer.tag("MATS").list(groups.flat(), (id) => writer.i32(id));
    translator.fields(GEOSET_FIELDS, geoset);
    writer.list(findAll(geoset, "Anim"), (extent) => translator.fields(EXTENT, extent));
    if (translator.version >= REFORGED_VERSION) {
      const tangents = findFirst(geoset, "Tangents");
      if (tangents) writeVectors("TANG", tangents, 4);
      if (skin) writeBytes("SKIN", checkIndices(translator, skin, HIGHEST_BYTE));
    }
    writer.tag("UVAS").list(findAll(geoset, "TVertices"), (set) => writeVectors("UVBS", set, 2));
  });
}

/** A value that does not fit would wrap round to another index. */
function checkIndices(translator: MdlTranslator, list: Statement, highest: number): readonly number[] {
  const wrong = list.numbers.find((value) => !(value >= 0 && value <= highest));
  if (wrong !== undefined)
    throw translator.error(list, `${list.keyword} holds ${wrong}; it takes 0 to ${highest}`);
  return list.numbers;
}

function translateFaces(translator: MdlTranslator, geoset: Statement): void {
  const { writer } = translator;
  const lists = findAll(geoset, "Faces").flatMap((faces) => faces.children);
  const other = lists.find((list) => list.keyword !== "triangles");
  if (other) throw translator.error(other, "only Triangles are read as faces");
  const indices = lists.flatMap((list) => checkIndices(translator, list, HIGHEST_FACE_INDEX));
  writer.tag("PTYP").u32(1).u32(TRIANGLES).tag("PCNT").u32(1).u32(indices.length);
  writer.tag("PVTX").list(indices, (index) => writer.u16(index));
}

function translateEvent(translator: MdlTranslator, event: Statement): void {
  const { writer } = translator;
  const frames = findFirst(event, "EventTrack")?.numbers ?? [];
  translator.record(EVENT_NODE, event);
  writer.tag("KEVT").u32(frames.length).i32(NONE);
  for (const frame of frames) writer.i32(frame);
}

function translateCollisionShape(translator: MdlTranslator, collision: Statement): void {
  const shape = COLLISION_SHAPES.find((name) => findFirst(collision, name)) ?? "Box";
  const points = translator.rows(findFirst(collision, "Vertices"), 3);
  const needed = shape === "Sphere" ? 3 : 6;
  if (points.length < needed) throw translator.error(collision, `a ${shape} needs ${needed / 3} vertices`);
  translator.record(COLLISION_NODE, collision);
  translator.writer.u32(COLLISION_SHAPES.indexOf(shape)).f32s(points.slice(0, needed));
  if (shape === "Sphere" || shape === "Cylinder") {
    translator.writer.f32(findFirst(collision, "BoundsRadius")?.numbers[0] ?? 0);
  }
}

function translateBindPose(translator: MdlTranslator, pose: Statement): void {
  const values = translator.rows(findFirst(pose, "Matrices"), BIND_POSE_FLOATS);
  translator.writer.u32(values.length / BIND_POSE_FLOATS).f32s(values);
}
