import { test } from "uvu";
import * as assert from "uvu/assert";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import { lastFrameOf, posedTint } from "../../host-ts/render/models/bake-animation.ts";
import { prepareModel } from "../../host-ts/render/models/prepare-model.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";
import { buildSpellModels, withSpellArt } from "../../pack/effects/spell-art.ts";
import { flat } from "../support/scenario.ts";

const ART_FIELDS = ["casterArt", "targetArt", "effectArt", "specialArt", "missileModel"];
const spells = Object.values(OBJECT_GROUPS)
  .flat()
  .filter(({ kind }) => kind === "ability" || kind === "buff")
  .map(withSpellArt);

test("every model that an ability or a buff names is in the pack", async () => {
  const paths = new Set(spells.flatMap(({ values }) => ART_FIELDS.flatMap((field) => values[field] ?? [])));
  const absent = [];
  for (const path of paths) if (!(await flat.files.readAsset(path))) absent.push(path);
  assert.ok(paths.size > 100);
  assert.equal(absent, []);
});

test("every spell that costs mana shows something, itself or through its code, a buff or an effect", () => {
  const byId = new Map(spells.map((spell) => [spell.id, spell.values]));
  const hasArt = (values = {}) => [...ART_FIELDS, "lightning"].some((field) => values[field]);
  const bare = spells.filter(({ values }) => {
    const rows = String([values.code, values.buffs, values.effects]).split(/[\s,]+/);
    return [values.manaCost].flat()[0] > 0 && !hasArt(values) && !rows.some((id) => hasArt(byId.get(id)));
  });
  assert.equal(
    bare.map(({ id, values }) => `${id} ${values.code} ${values.name}`),
    [],
  );
});

test("a glow takes one draw call, shows, and has faded by its end", async () => {
  const art = new ArtFiles(flat.files, assert.unreachable);
  const byShape = new Map(Array.from(buildSpellModels(), ([path, bytes]) => [path.split("-")[0], bytes]));
  for (const [shape, bytes] of byShape) {
    const { mesh, animation, bake, sequences, solidTriangles } = await prepareModel(
      readModel(bytes, shape, assert.unreachable),
      art,
      {},
    );
    const strongest = (baked, frame) =>
      Math.max(...mesh.surfaces[0].indices.map((vertex) => posedTint(mesh, baked, frame, vertex)[3]));
    assert.equal([mesh.surfaces.length, solidTriangles], [1, 0], shape);
    assert.ok(strongest(animation, Math.floor(animation.clips[0].frames / 3)) > 0.25, shape);
    assert.is(strongest(lastFrameOf(bake(sequences.length - 1)), 0), 0, shape);
  }
});

test.run();
