import { ANIMATION_DEATH, TICKS_PER_SECOND } from "../../core/published.ts";
import { OBSTACLE_SIZE, type Widget } from "../../game/commands.ts";
import type { Area } from "../../game/game-view.ts";
import type { PlacedShape } from "../../ui/world/pick-shapes.ts";
import { stoneBlockModel } from "../models/built-in-models.ts";
import { CLIP_SECONDS, type LoadedModel, type ModelLibrary } from "../models/model-library.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Scene } from "../renderer-types.ts";
import type { Canopy } from "../terrain/ground-maps.ts";
import type { LightMap } from "../terrain/light-map.ts";
import { SceneryActing, type Turn } from "./scenery-acting.ts";
import { type MapPiece, type Piece, SceneryArt } from "./scenery-art.ts";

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
/** It plays a clip that a script asked for, once. */
export const PIECE_PLAYS = 3;
export const SINKING_PIECE_SECONDS = 0.6;

/** Scenery this tall darkens the ground out to this many of its radii. */
const CANOPY_HEIGHT = 120;
const CANOPY_REACH = 1.7;
const LARGEST_CANOPY = 320;
const LONG_AGO = -1e6;
const NO_SIZE = [0, 0, 0];

type Condition = "standing" | "dead" | "gone";

interface Shown {
  readonly piece: MapPiece;
  readonly index: number;
  condition: Condition;
}

/** Everything that stands still: doodads, destructables and painted obstacles. */
export class Scenery {
  /** `PIECE_FLOATS` for each. One that is not in use has no size. */
  pieces = new Float32Array(0);
  /** Counts the changes of `pieces`. */
  version = 0;
  /** The standing destructables that can be a target. */
  targets: readonly PlacedShape[] = [];
  private obstacles: readonly Area[] = [];
  private obstacleIndices: number[] = [];
  private readonly freeIndices: number[] = [];
  private readonly shown = new Map<Widget, Shown>();
  /** Those that are not drawn standing, and of those, the tick on which each that still moves comes to rest. */
  private readonly down = new Set<Widget>();
  private readonly falling = new Map<Shown, number>();
  /** Dead, but not yet seen to be. */
  private readonly unseen = new Set<Widget>();
  /** Those that the script has made, with the loading of each one's art. */
  private readonly made = new Map<Widget, Promise<void>>();
  private readonly acting: SceneryActing;
  /** That of the rules' destructables, as last followed. */
  private revision = -1;
  private areTargetsStale = true;

  static async load(
    scene: Scene,
    files: ArtFiles,
    library: ModelLibrary,
    onProgress: (fraction: number) => void,
  ): Promise<Scenery> {
    const { doodads } = scene.map;
    const art = await SceneryArt.load(scene, files, library);
    const block = library.formOf(await library.build(stoneBlockModel(OBSTACLE_SIZE)));
    const scenery = new Scenery(scene, library, art, block);
    scenery.reserve(doodads.length);
    for (const [index, doodad] of doodads.entries()) {
      const known = library.models.length;
      const piece = await art.pieceFor(-1 - index, doodad);
      if (piece) scenery.add(piece, doodad.life > 0 ? "standing" : "dead");
      if (library.models.length > known) onProgress(index / doodads.length);
    }
    return scenery;
  }

  private constructor(
    private readonly scene: Scene,
    private readonly library: ModelLibrary,
    private readonly art: SceneryArt,
    private readonly block: LoadedModel,
  ) {
    this.acting = new SceneryActing(scene, library);
  }

  /** Of what stands. */
  get canopies(): Canopy[] {
    return [...this.shown.values()].flatMap(({ piece, condition }) =>
      condition === "standing" ? (canopyOf(piece) ?? []) : [],
    );
  }

  /** -1 for a widget that is not drawn. */
  pieceOf(widget: Widget): number {
    return this.shown.get(widget)?.index ?? -1;
  }

  async whenLoaded(): Promise<void> {
    this.loadMade();
    await Promise.all(this.made.values());
  }

  /** `seconds` is the moment of the match that is drawn. */
  update(light: LightMap, seconds: number): void {
    const { destructables, obstacles, previous } = this.scene.game;
    if (obstacles !== this.obstacles) this.placeObstacles(obstacles);
    if (destructables.revision !== this.revision) {
      this.revision = destructables.revision;
      this.loadMade();
      for (const widget of new Set([...destructables.altered, ...this.down, ...this.made.keys()]))
        this.follow(widget, light);
    } else {
      // A copy, since what is still unseen is put back, and a set's iterator would come to it again.
      for (const widget of [...this.unseen]) this.follow(widget, light);
    }
    for (const [shown, restingTick] of this.falling) if (previous.tick >= restingTick) this.settle(shown);
    this.acting.update(seconds, this.modelOf, this.act);
    if (this.areTargetsStale) this.listTargets();
  }

  private readonly modelOf = (widget: Widget): LoadedModel | undefined => {
    const shown = this.shown.get(widget);
    return shown?.condition === "gone" || this.unseen.has(widget) ? undefined : shown?.piece.model;
  };

  private readonly act = (widget: Widget, turn: Turn | undefined, isHidden = false): void => {
    const shown = this.shown.get(widget);
    if (!shown) return;
    if (isHidden) this.clear(shown.index);
    else if (turn) {
      this.falling.delete(shown);
      this.write(shown.index, shown.piece, turn.loops ? PIECE_STANDS : PIECE_PLAYS, turn.tick, turn.clip);
    } else if (!this.falling.has(shown)) this.settle(shown);
  };

  private loadMade(): void {
    const { made } = this.scene.game.destructables;
    for (const [widget, { placed }] of made) {
      if (this.made.has(widget)) continue;
      const loading = this.art.pieceFor(widget, placed).then((piece) => {
        if (piece && this.made.get(widget) === loading) this.add(piece, "gone");
        this.revision = -1;
      });
      this.made.set(widget, loading);
    }
  }

  private add(piece: MapPiece, condition: Condition): void {
    const shown = { piece, index: this.takeIndex(), condition };
    this.shown.set(piece.widget, shown);
    if (condition !== "standing") this.down.add(piece.widget);
    this.settle(shown);
  }

  private conditionOf(widget: Widget): Condition {
    const { destructables } = this.scene.game;
    if (!destructables.get(widget) || destructables.isHidden(widget)) return "gone";
    return destructables.isAlive(widget) ? "standing" : "dead";
  }

  private follow(widget: Widget, light: LightMap): void {
    const { destructables } = this.scene.game;
    const shown = this.shown.get(widget);
    const condition = this.conditionOf(widget);
    this.unseen.delete(widget);
    if (shown && shown.condition !== condition) this.change(shown, condition, light);
    if (destructables.made.has(widget) || !this.made.delete(widget) || !shown) return;
    this.shown.delete(widget);
    this.down.delete(widget);
    this.freeIndices.push(shown.index);
  }

  /** What falls in the fog is seen to stand until its place is in sight. */
  private change(shown: Shown, condition: Condition, light: LightMap): void {
    const { fog, destructables } = this.scene.game;
    const { piece, index } = shown;
    const wasStanding = shown.condition === "standing";
    const fell = wasStanding && condition === "dead" ? destructables.fallen.get(piece.widget) : undefined;
    if (fell !== undefined && !fog.isVisibleAt(piece.x, piece.y)) {
      this.unseen.add(piece.widget);
      return;
    }
    const canopy = canopyOf(piece);
    if (canopy && (wasStanding || condition === "standing")) light.setShade(canopy, !wasStanding);
    shown.condition = condition;
    if (condition === "standing") this.down.delete(piece.widget);
    else this.down.add(piece.widget);
    this.areTargetsStale = true;
    this.acting.forget(piece.widget);
    this.settle(shown);
    if (fell === undefined) return;
    const death = this.library.clipOf(piece.model.file, ANIMATION_DEATH);
    this.write(index, piece, death ? PIECE_DIES : PIECE_SINKS, fell, death);
    this.falling.set(shown, fell + (death?.[CLIP_SECONDS] ?? SINKING_PIECE_SECONDS) * TICKS_PER_SECOND);
  }

  /** What is left of the dead gets a form of its own, so that a stump has the sketches and the shadow of a stump. */
  private settle(shown: Shown): void {
    const { piece, index, condition } = shown;
    const death = condition === "dead" ? this.library.clipOf(piece.model.file, ANIMATION_DEATH) : undefined;
    this.falling.delete(shown);
    if (condition === "standing") this.write(index, piece);
    else if (!death) this.clear(index);
    else {
      const model = this.library.formOf(piece.model.file, { isDead: true });
      this.write(index, { ...piece, model }, PIECE_DIES, LONG_AGO, death);
    }
  }

  private listTargets(): void {
    this.areTargetsStale = false;
    this.targets = [...this.shown.values()]
      .filter(({ piece, condition }) => piece.isTarget && condition === "standing")
      .map(({ piece: { widget, model, x, y, z, angle, scale } }) => ({
        widget,
        shape: model.shape,
        x,
        y,
        z,
        angle,
        scale,
      }));
  }

  private placeObstacles(obstacles: readonly Area[]): void {
    for (const index of this.obstacleIndices) {
      this.clear(index);
      this.freeIndices.push(index);
    }
    this.obstacles = obstacles;
    this.obstacleIndices = obstacles.map((area) => {
      const x = (area.minX + area.maxX) / 2;
      const y = (area.minY + area.maxY) / 2;
      const scale = [(area.maxX - area.minX) / OBSTACLE_SIZE, (area.maxY - area.minY) / OBSTACLE_SIZE, 1];
      const index = this.takeIndex();
      this.write(index, { model: this.block, x, y, z: this.scene.ground.heightAt(x, y), angle: 0, scale });
      return index;
    });
  }

  private takeIndex(): number {
    if (this.freeIndices.length === 0) this.reserve(1 + Math.floor(this.pieces.length / PIECE_FLOATS / 2));
    return this.freeIndices.pop() ?? 0;
  }

  private reserve(count: number): void {
    const first = this.pieces.length / PIECE_FLOATS;
    const grown = new Float32Array((first + count) * PIECE_FLOATS);
    grown.set(this.pieces);
    this.pieces = grown;
    for (let index = first + count - 1; index >= first; index--) {
      this.clear(index);
      this.freeIndices.push(index);
    }
  }

  private clear(index: number): void {
    this.write(index, { model: this.block, x: 0, y: 0, z: 0, angle: 0, scale: NO_SIZE });
  }

  private write(index: number, piece: Piece, state = PIECE_STANDS, tick = 0, clip?: readonly number[]): void {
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

function canopyOf({ x, y, model, scale }: MapPiece): Canopy | undefined {
  const radius = model.radius * scale[0] * CANOPY_REACH;
  const isTall = model.solidTriangles > 0 && model.height * scale[2] >= CANOPY_HEIGHT;
  return isTall && radius > 0 && radius <= LARGEST_CANOPY ? { x, y, radius } : undefined;
}
