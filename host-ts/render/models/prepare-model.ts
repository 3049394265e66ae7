import type { model } from "war3-model";
import { ANIMATION_DEATH, ANIMATION_STAND } from "../../core/published.ts";
import type { PickShape } from "../../ui/world/pick-shapes.ts";
import { ModelEmitters } from "../effects/model-emitters.ts";
import { type ArtFiles, paintPicture, type Rgba } from "../pictures.ts";
import { AttachmentPoints } from "./attachment-points.ts";
import { type BakedAnimation, bakeAnimation, lastFrameOf } from "./bake-animation.ts";
import { type Facet, meanPaint, type Skin, standingFacets } from "./facets.ts";
import {
  buildMesh,
  FILTER_BLEND,
  FILTER_MULTIPLY,
  type ModelMesh,
  REPLACEABLE_TEAM_COLOR,
  REPLACEABLE_TEAM_GLOW,
} from "./model-mesh.ts";
import { type CollisionShapes, collisionShapesOf, measureShape } from "./pick-shape.ts";
import { chooseSequence, type SequenceName } from "./sequences.ts";
import { packSketches, simplifierReady } from "./sketch.ts";
import { surfaceStandIn } from "./surface-stand-ins.ts";

const REPEATS_ACROSS = 1;
const REPEATS_DOWN = 2;

const WHITE = paintPicture(1, 1, () => [1, 1, 1, 1]);
const GLOW = paintPicture(32, 32, (u, v) => {
  const brightness = Math.max(1 - 2 * Math.hypot(u - 0.5, v - 0.5), 0) ** 2;
  return [brightness, brightness, brightness, 1];
});
/** For a missing texture that would have been a glow. */
const FAINT = paintPicture(1, 1, () => [0.06, 0.06, 0.06, 1]);

export interface FormOptions {
  /** For the model's replaceable texture of this id, such as a tree's foliage. */
  readonly replacementTexture?: { readonly id: number; readonly path: string };
  /** A model made only of glows still gets a sketch, as a unit must never vanish with distance. */
  readonly mustStayVisible?: boolean;
  /** Words that pick among its Stand sequences. */
  readonly tags?: readonly string[];
  /** The form that its Death leaves. */
  readonly isDead?: boolean;
}

/** The size of a standing model, from its origin. */
export interface ModelBounds {
  readonly height: number;
  readonly radius: number;
}

/** What all the forms of a model share, made without the GPU. */
export interface ModelParts {
  readonly mesh: ModelMesh;
  /** One for each of the mesh's surfaces. */
  readonly skins: readonly Skin[];
  readonly sequences: readonly SequenceName[];
  readonly collision: CollisionShapes;
  readonly points: AttachmentPoints;
  readonly emitters?: ModelEmitters;
  /** By index. For one that it does not have, the first. */
  bake(sequence: number): BakedAnimation;
}

/** All that is needed to draw one form of a model as it stands. */
export interface PreparedModel extends ModelParts, ModelBounds {
  readonly animation: BakedAnimation;
  readonly shape: PickShape;
  readonly sketches: Uint32Array;
  /** The triangles of a sketch that leaves nothing out. */
  readonly solidTriangles: number;
  /** Its mean colour from above, if it has anything solid. */
  readonly topColor?: Rgba;
}

export async function prepareModel(
  source: model.Model,
  art: ArtFiles,
  options: FormOptions,
): Promise<PreparedModel> {
  return prepareForm(await readParts(source, art, options), options);
}

export async function readParts(
  source: model.Model,
  art: ArtFiles,
  options: FormOptions,
): Promise<ModelParts> {
  const mesh = buildMesh(source);
  const skins = await Promise.all(
    mesh.surfaces.map(async ({ texture, pages, filter }): Promise<Skin> => {
      const all = await Promise.all(
        (pages ?? [texture]).map((page) => loadSkin(source.Textures[page], filter, art, options)),
      );
      return { ...all[0], pages: pages && all.map(({ picture }) => picture) };
    }),
  );
  await simplifierReady;
  const sequences = source.Sequences;
  // A form's stand is asked for twice running: to be measured, and to be uploaded.
  let last: { sequence: number; baked: BakedAnimation } | undefined;
  const bake = (sequence: number): BakedAnimation => {
    if (last?.sequence !== sequence) {
      last = { sequence, baked: bakeAnimation(source, mesh, sequences[sequence] ?? sequences[0]) };
    }
    return last.baked;
  };
  return {
    mesh,
    skins,
    sequences,
    collision: collisionShapesOf(source),
    points: new AttachmentPoints(source),
    emitters: await ModelEmitters.read(source, art),
    bake,
  };
}

/** Needs `simplifierReady`. */
export function prepareForm(
  parts: ModelParts,
  { tags = [], isDead, mustStayVisible }: FormOptions,
): PreparedModel {
  const { mesh, skins, sequences } = parts;
  const baked = parts.bake(chooseSequence(sequences, isDead ? ANIMATION_DEATH : ANIMATION_STAND, tags));
  const animation = isDead ? lastFrameOf(baked) : baked;
  let facets = standingFacets(mesh, animation, skins, false);
  const areGlows = facets.length === 0;
  if (areGlows && mustStayVisible) facets = standingFacets(mesh, animation, skins, true);
  const shape = measureShape(mesh, animation, parts.collision);
  return {
    ...parts,
    animation,
    shape,
    height: shape.height,
    radius: shape.radius,
    sketches: packSketches(facets, areGlows),
    solidTriangles: facets.length,
    topColor: topColorOf(facets),
  };
}

function topColorOf(facets: readonly Facet[]): Rgba | undefined {
  const upward = facets.filter((facet) => facet.normal[2] > 0);
  if (upward.length === 0) return undefined;
  const [red, green, blue] = meanPaint(upward);
  return [red, green, blue, 1];
}

async function loadSkin(
  texture: model.Texture | undefined,
  filter: number,
  art: ArtFiles,
  { replacementTexture }: FormOptions,
): Promise<Skin> {
  const id = texture?.ReplaceableId ?? 0;
  const flags = texture?.Flags ?? 0;
  const wrapping = {
    repeatsAcross: (flags & REPEATS_ACROSS) !== 0,
    repeatsDown: (flags & REPEATS_DOWN) !== 0,
  };
  if (id === REPLACEABLE_TEAM_COLOR) return { ...wrapping, picture: WHITE, isTeamColored: true };
  if (id === REPLACEABLE_TEAM_GLOW) return { ...wrapping, picture: GLOW, isTeamColored: true };
  const path =
    id === replacementTexture?.id ? replacementTexture.path : texture?.Image || STOCK_REPLACEMENTS[id];
  const isGlow = filter > FILTER_BLEND && filter < FILTER_MULTIPLY;
  const picture = path ? await (isGlow ? art.sprite(path) : art.picture(path)) : undefined;
  const standIn = filter > FILTER_BLEND ? FAINT : surfaceStandIn(path ?? "");
  return { ...wrapping, picture: picture ?? standIn, isTeamColored: false };
}

/** What the game shows for a replaceable texture that the object's data does not name. */
const STOCK_REPLACEMENTS: Record<number, string | undefined> = {
  11: "ReplaceableTextures\\Cliff\\Cliff0.blp",
  31: "ReplaceableTextures\\LordaeronTree\\LordaeronSummerTree.blp",
  32: "ReplaceableTextures\\AshenvaleTree\\AshenTree.blp",
  33: "ReplaceableTextures\\BarrensTree\\BarrensTree.blp",
  34: "ReplaceableTextures\\NorthrendTree\\NorthTree.blp",
  35: "ReplaceableTextures\\Mushroom\\MushroomTree.blp",
  36: "ReplaceableTextures\\RuinsTree\\RuinsTree.blp",
  37: "ReplaceableTextures\\OutlandMushroomTree\\MushroomTree.blp",
};
