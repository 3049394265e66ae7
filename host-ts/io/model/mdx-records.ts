// The MDX records that no layout can describe.
import { InputError } from "../bytes/input-error.ts";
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
import type { MdxCopier } from "./mdx-copier.ts";
import { NONE } from "./model.ts";

const EXTENT_BYTES = 28;
const SMALLEST_LAYER_BYTES = 28;

export const IRREGULAR_COPIERS: Record<IrregularRecord, (copier: MdxCopier) => void> = {
  duration: (copier) => copier.raw(4),
  pivot: (copier) => copier.floats(3),
  material: copyMaterial,
  geoset: copyGeoset,
  event: copyEvent,
  collision: copyCollisionShape,
  bindPose: copyBindPose,
};

/** u32 size, the fields, "LAYS", u32 count, the layers. No reader needs the size, so it is not trusted. */
function copyMaterial(copier: MdxCopier): void {
  copier.raw(4);
  copier.fields([...MATERIAL_FIELDS, ...materialShaderFields(copier.version)]);
  const layers = copier.listHeader("LAYS", "layers", SMALLEST_LAYER_BYTES);
  copier.spend(layers);
  for (let layer = 0; layer < layers; layer++) {
    copier.sized(() => {
      copier.fields(LAYER.fields);
      if (copier.version >= TEXTURE_SLOTS_VERSION) copyTextureSlots(copier);
      copier.tracks(LAYER);
    });
  }
}

/** u32 shader, u32 count, then for each an i32 texture, a u32 slot and perhaps a track. */
function copyTextureSlots(copier: MdxCopier): void {
  const { reader, writer } = copier;
  copier.raw(4);
  const slots = reader.count("layer textures", 8);
  writer.u32(Math.min(slots, TEXTURE_SLOTS.length));
  for (let slot = 0; slot < slots; slot++) {
    const isKnown = slot < TEXTURE_SLOTS.length;
    if (isKnown) copier.raw(8);
    else reader.skip(8);
    if (copier.peekTag() === TEXTURE_TRACK.tag) copier.track(TEXTURE_TRACK, isKnown);
  }
}

/** An untrusted u32 size, then lists that each start with a tag and a count. */
function copyGeoset(copier: MdxCopier): void {
  const { reader } = copier;
  copier.raw(4);
  copier.floats(3 * copier.listHeader("VRTX", "vertices", 12));
  copier.floats(3 * copier.listHeader("NRMS", "normals", 12));
  for (let left = copier.listHeader("PTYP", "primitive types", 4); left > 0; left--) {
    const type = reader.u32();
    if (type !== TRIANGLES) {
      throw new InputError(
        reader.file,
        `primitive type ${type} is not read, only triangles`,
        reader.offset - 4,
      );
    }
    copier.writer.u32(type);
  }
  copier.raw(4 * copier.listHeader("PCNT", "face groups", 4));
  copier.raw(2 * copier.listHeader("PVTX", "face indices", 2));
  copier.raw(copier.listHeader("GNDX", "vertex groups", 1));
  copyBoneGroups(copier);
  copier.fields(GEOSET_FIELDS);
  const extents = reader.count("extents", EXTENT_BYTES);
  copier.spend(2 * extents);
  copier.writer.u32(extents);
  for (let extent = 0; extent < extents; extent++) copier.fields(EXTENT);
  if (copier.version >= REFORGED_VERSION) copyTangentsAndSkin(copier);
  const sets = copier.listHeader("UVAS", "sets of texture coordinates", 8);
  copier.spend(sets);
  for (let set = 0; set < sets; set++) copier.floats(2 * copier.listHeader("UVBS", "texture coordinates", 8));
}

/** "MTGC" lists the groups' sizes, "MATS" their node ids in one run. */
function copyBoneGroups(copier: MdxCopier): void {
  const { reader, writer } = copier;
  reader.expectTag("MTGC");
  const sizes = reader.list("bone groups", 4, () => {
    copier.spend(1);
    return reader.u32();
  });
  reader.expectTag("MATS");
  const ids = reader.list("bone references", 4, () => {
    copier.spend(1);
    return reader.i32();
  });
  let next = 0;
  const groups = sizes.map((size) => {
    const group = ids.slice(next, next + size);
    next += size;
    // war3-model would put the next group's first bone into an empty one.
    return group.length > 0 ? group : [NONE];
  });
  writer.tag("MTGC").list(groups, (group) => writer.u32(group.length));
  writer.tag("MATS").list(groups.flat(), (id) => writer.i32(id));
}

/** Both are optional, and may come in either order. */
function copyTangentsAndSkin(copier: MdxCopier): void {
  const awaited = new Set(["TANG", "SKIN"]);
  for (let tag = copier.peekTag(); awaited.delete(tag); tag = copier.peekTag()) {
    if (tag === "TANG") copier.floats(4 * copier.listHeader(tag, "tangents", 16));
    else copier.raw(copier.listHeader(tag, "bytes of skin weights", 1));
  }
}

/** A node, then "KEVT", u32 count, i32 global sequence and the frames. An event that never fires has no list. */
function copyEvent(copier: MdxCopier): void {
  copier.record(EVENT_NODE);
  if (copier.peekTag() === "KEVT") copier.raw(4 + 4 * copier.listHeader("KEVT", "event frames", 4));
  else copier.writer.tag("KEVT").u32(0).i32(NONE);
}

/** A node, u32 shape, one point (sphere) or two, and a radius (sphere, cylinder). */
function copyCollisionShape(copier: MdxCopier): void {
  const { reader, writer } = copier;
  copier.record(COLLISION_NODE);
  const code = reader.u32();
  const shape = COLLISION_SHAPES[code];
  if (!shape) throw new InputError(reader.file, `unknown collision shape ${code}`, reader.offset - 4);
  if (shape === "Sphere" || shape === "Box") {
    writer.u32(code);
    copier.floats(shape === "Sphere" ? 4 : 6);
    return;
  }
  // war3-model has only boxes and spheres, so the others become the box around them.
  const ends = Array.from({ length: 6 }, () => copier.readFinite());
  const radius = shape === "Cylinder" ? copier.readFinite() : 0;
  const corner = (pick: (first: number, second: number) => number, margin: number): number[] =>
    [0, 1, 2].map((axis) => Math.fround(pick(ends[axis], ends[axis + 3]) + margin));
  const corners = [...corner(Math.min, -radius), ...corner(Math.max, radius)];
  writer
    .u32(COLLISION_SHAPES.indexOf("Box"))
    .f32s(corners.map((value) => (Number.isFinite(value) ? value : 0)));
}

function copyBindPose(copier: MdxCopier): void {
  const matrices = copier.reader.count("bind pose matrices", 4 * BIND_POSE_FLOATS);
  copier.spend(matrices);
  copier.writer.u32(matrices);
  copier.floats(matrices * BIND_POSE_FLOATS);
}
