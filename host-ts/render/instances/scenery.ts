import { ANIMATION_DEATH, TICKS_PER_SECOND } from "../../core/published.ts";
import { OBSTACLE_SIZE, type Widget } from "../../game/commands.ts";
import type { Area } from "../../game/game-view.ts";
import { DOODAD_FIXED_HEIGHT, type PlacedDoodad } from "../../io/map/doodads.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import { FOLIAGE_TABLE, readFoliageTable } from "../../io/tables/foliage-table.ts";
import type { PlacedShape } from "../../ui/world/pick-shapes.ts";
import { stoneBlockModel } from "../models/built-in-models.ts";
import {
  CLIP_SECONDS,
  type LoadedClip,
  type LoadedModel,
  type ModelLibrary,
} from "../models/model-library.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Scene } from "../renderer-types.ts";
import type { Canopy } from "../terrain/ground-maps.ts";
import type { LightMap } from "../terrain/light-map.ts";
import { isNamedAsFoliage } from "./scenery-names.ts";

// A piece of scenery, in floats. The GPU and the culling loop read the same array.
export const PIECE_X = 0;
export const PIECE_Y = 1;
export const PIECE_Z = 2;
export const PIECE_MODEL = 3;
// Then its facing x and y,
export const PIECE_SPAN = 6;
// the height of the ground under it, its three scales, 1 if it casts a shadow, its clip,
// and one of the PIECE_ states, the tick on which it fell, its height if it sways in the wind, and one spare.
export const PIECE_FLOATS = 20;

export const PIECE_STANDS = 0;
export const PIECE_DIES = 1;
/** It has no Death to play. */
export const PIECE_SINKS = 2;
export const SINKING_PIECE_SECONDS = 0.6;

/** Scenery this tall darkens the ground out to this many of its radii. */
const CANOPY_HEIGHT = 120;
const CANOPY_REACH = 1.7;
const LARGEST_CANOPY = 320;
const LONG_AGO = -1e6;

interface Piece {
  readonly model: LoadedModel;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly angle: number;
  readonly scale: readonly number[];
  /** It takes the shadows of those who walk on it, and casts none, which would fall on its banks. */
  readonly isDeck?: boolean;
  /** It bends in the wind while it stands. */
  readonly sways?: boolean;
}

interface MapPiece extends Piece {
  readonly widget: Widget;
  readonly isTarget: boolean;
  readonly wasPlacedDead: boolean;
}

/** Everything that stands still: the map's doodads and destructables, then the painted obstacles. */
export class Scenery {
  /** `PIECE_FLOATS` for each. */
  pieces: Float32Array;
  /** Counts the changes of `pieces`. */
  version = 0;
  /** The standing destructables that can be a target. */
  targets: readonly PlacedShape[] = [];
  private obstacles: readonly Area[] = [];
  private readonly indexOf = new Map<Widget, number>();
  private readonly shapes: readonly PlacedShape[];
  /** The destructables that are drawn dead, and of those, the tick on which each that still moves comes to rest. */
  private readonly dead = new Set<Widget>();
  private readonly falling = new Map<Widget, number>();

  static async load(
    scene: Scene,
    files: ArtFiles,
    library: ModelLibrary,
    onProgress: (fraction: number) => void,
  ): Promise<Scenery> {
    const { doodads } = scene.map;
    const foliage = await files.read(FOLIAGE_TABLE, readFoliageTable);
    const pieces: MapPiece[] = [];
    const models = new Map<string, Pick<Piece, "model" | "sways">>();
    for (const [index, doodad] of doodads.entries()) {
      const definition = scene.objects.scenery(doodad.skinId) ?? scene.objects.scenery(doodad.typeId);
      if (!definition?.model) continue;
      const key = `${definition.id}${doodad.variation}`;
      let look = models.get(key);
      if (!look) {
        const path = variationPath(definition.model, definition.variations, doodad.variation, files);
        const model = library.formOf(await library.load(path, definition.replacementTexture));
        look = { model, sways: foliage?.(definition.model) ?? isNamedAsFoliage(definition.model) };
        models.set(key, look);
        onProgress(index / doodads.length);
      }
      if (look.model.triangles === 0 && !look.model.file.parts.emitters) continue;
      pieces.push({
        ...doodad,
        ...look,
        z: heightOf(doodad, definition, scene),
        isDeck: definition.walkable,
        widget: -1 - index,
        isTarget: isTarget(definition) && doodad.life > 0,
        wasPlacedDead: doodad.life === 0,
      });
    }
    const block = library.formOf(await library.build(stoneBlockModel(OBSTACLE_SIZE)));
    return new Scenery(scene, library, pieces, block);
  }

  private constructor(
    private readonly scene: Scene,
    private readonly library: ModelLibrary,
    private readonly placed: readonly MapPiece[],
    private readonly block: LoadedModel,
  ) {
    this.pieces = new Float32Array(placed.length * PIECE_FLOATS);
    placed.forEach((piece, index) => {
      this.indexOf.set(piece.widget, index);
      if (piece.wasPlacedDead) this.layToRest(index);
      else this.write(index, piece);
    });
    this.shapes = placed
      .filter((piece) => piece.isTarget)
      .map(({ widget, model, x, y, z, angle, scale }) => ({
        widget,
        shape: model.shape,
        x,
        y,
        z,
        angle,
        scale,
      }));
    this.targets = this.shapes;
  }

  /** Of what stood as the map was placed. */
  get canopies(): Canopy[] {
    return this.placed.flatMap((piece) => canopyOf(piece) ?? []);
  }

  /** -1 for a widget that is not drawn. */
  pieceOf(widget: Widget): number {
    return this.indexOf.get(widget) ?? -1;
  }

  update(light: LightMap): void {
    const { game } = this.scene;
    if (game.obstacles !== this.obstacles) this.placeObstacles(game.obstacles);
    if (game.destructables.fallen.size !== this.dead.size)
      this.followDeaths(game.destructables.fallen, light);
    for (const [widget, restingTick] of this.falling) {
      if (game.previous.tick < restingTick) continue;
      this.falling.delete(widget);
      this.layToRest(this.pieceOf(widget));
    }
  }

  /** What falls in the fog is seen to stand until its place is in sight. */
  private followDeaths(fallen: ReadonlyMap<Widget, number>, light: LightMap): void {
    const { fog } = this.scene.game;
    const { version } = this;
    const shade = (piece: MapPiece, isShaded: boolean): void => {
      const canopy = canopyOf(piece);
      if (canopy) light.setShade(canopy, isShaded);
    };
    for (const widget of this.dead) {
      if (fallen.has(widget)) continue;
      this.dead.delete(widget);
      this.falling.delete(widget);
      const index = this.pieceOf(widget);
      if (index < 0) continue;
      this.write(index, this.placed[index]);
      shade(this.placed[index], true);
    }
    for (const [widget, tick] of fallen) {
      if (this.dead.has(widget)) continue;
      const index = this.pieceOf(widget);
      const piece = index < 0 ? undefined : this.placed[index];
      if (piece && !fog.isVisibleAt(piece.x, piece.y)) continue;
      this.dead.add(widget);
      if (!piece) continue;
      const death = this.library.clipOf(piece.model.file, ANIMATION_DEATH);
      shade(piece, false);
      this.write(index, piece, death ? PIECE_DIES : PIECE_SINKS, tick, death);
      this.falling.set(widget, tick + (death?.[CLIP_SECONDS] ?? SINKING_PIECE_SECONDS) * TICKS_PER_SECOND);
    }
    if (this.version !== version) this.targets = this.shapes.filter(({ widget }) => !this.dead.has(widget));
  }

  /** What is left gets a form of its own, so that a stump has the sketches and the shadow of a stump. */
  private layToRest(index: number): void {
    const piece = this.placed[index];
    const death = this.library.clipOf(piece.model.file, ANIMATION_DEATH);
    const remains = death
      ? { model: this.library.formOf(piece.model.file, { isDead: true }) }
      : { scale: [0, 0, 0] };
    this.write(index, { ...piece, ...remains }, PIECE_DIES, LONG_AGO, death);
  }

  private placeObstacles(obstacles: readonly Area[]): void {
    const { placed, pieces } = this;
    this.obstacles = obstacles;
    this.pieces = new Float32Array((placed.length + obstacles.length) * PIECE_FLOATS);
    this.pieces.set(pieces.subarray(0, placed.length * PIECE_FLOATS));
    this.version++;
    obstacles.forEach((area, index) => {
      const x = (area.minX + area.maxX) / 2;
      const y = (area.minY + area.maxY) / 2;
      const scale = [(area.maxX - area.minX) / OBSTACLE_SIZE, (area.maxY - area.minY) / OBSTACLE_SIZE, 1];
      const z = this.scene.ground.heightAt(x, y);
      this.write(placed.length + index, { model: this.block, x, y, z, angle: 0, scale });
    });
  }

  private write(index: number, piece: Piece, state = PIECE_STANDS, tick = 0, clip?: LoadedClip): void {
    const { model, x, y, z, angle, scale, isDeck } = piece;
    const { ground } = this.scene;
    const span = model.span * Math.max(...scale.map(Math.abs));
    const groundZ = isDeck ? ground.heightAt(x, y) : ground.terrainHeightAt(x, y);
    const texels = [
      [x, y, z, model.index],
      [Math.cos(angle), Math.sin(angle), span, groundZ],
      [...scale, isDeck ? 0 : 1],
      clip ?? model.stand,
      [state, tick, piece.sways && state === PIECE_STANDS ? model.height * scale[2] : 0, 0],
    ];
    this.pieces.set(texels.flat(), index * PIECE_FLOATS);
    this.version++;
  }
}

function canopyOf({ x, y, model, scale, wasPlacedDead }: MapPiece): Canopy | undefined {
  const radius = model.radius * scale[0] * CANOPY_REACH;
  const isTall = model.solidTriangles > 0 && model.height * scale[2] >= CANOPY_HEIGHT;
  return isTall && !wasPlacedDead && radius > 0 && radius <= LARGEST_CANOPY ? { x, y, radius } : undefined;
}

/** A click on a bridge means the ground there. */
function isTarget({ kind, walkable, targetedAs }: SceneryDefinition): boolean {
  return kind === "destructable" && !walkable && targetedAs.some((target) => target !== "decoration");
}

/**
 * The variation's number goes before the extension, if there is one. A map's own object often keeps its base's count of
 * variations with a model that has none, so a numbered file that is absent gives way to the plain one.
 */
export function variationPath(
  model: string,
  variations: number,
  variation: number,
  files: Pick<ArtFiles, "has">,
): string {
  if (variations <= 1) return model;
  const numbered = model.replace(/(\.md[lx])?$/i, `${variation % variations}$1`);
  return !files.has(numbered) && files.has(model) ? model : numbered;
}

/** The editor stored a height for each; but our cliffs are not its cliffs, so what stands on ground finds ours. */
function heightOf(doodad: PlacedDoodad, definition: SceneryDefinition, { ground }: Scene): number {
  if (definition.walkable) return doodad.z + ground.deckLiftAt(doodad.x, doodad.y);
  if (doodad.flags & DOODAD_FIXED_HEIGHT) return doodad.z;
  const groundHeight = ground.terrainHeightAt(doodad.x, doodad.y);
  // What floats was stored at the water's height.
  return ground.isCliffAt(doodad.x, doodad.y) ? groundHeight : Math.max(groundHeight, doodad.z);
}
