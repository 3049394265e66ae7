import { LOOK_TYPE_MASK, POSE_WORDS, POSE_X, POSE_Y } from "../../core/published.ts";
import { hasAlliance } from "../../game/alliances.ts";
import type { Game } from "../../game/game.ts";
import type { Area } from "../../game/game-view.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Picture } from "../../io/texture/texture.ts";
import type { Point } from "../camera/camera.ts";
import { LivePicture } from "../frames/drawing/draw-items.ts";
import { playerColor } from "../player-colors.ts";
import { isShownAt, ownerAt, typeAt } from "../poses.ts";
import { minimapFilters } from "../stage/minimap-signs.ts";
import { colorOfPlayer } from "../stage/player-looks.ts";
import type { Stage } from "../stage/stage.ts";
import { MinimapFog } from "./minimap-fog.ts";
import { type Landmark, type LandmarkKind, Landmarks } from "./minimap-landmarks.ts";
import { KnownWoods, TREE_RADIUS } from "./minimap-woods.ts";

/** Pixels along the longer side. */
const RESOLUTION = 256;
const OWNER_COUNT = 256;
const SELECTED = packColor([255, 255, 255]);
const MINE = packColor([255, 214, 64]);
const CREEP = packColor([235, 130, 40]);
const NEUTRAL = packColor([190, 200, 205]);
const SIDES = {
  own: packColor(playerColor(1)),
  ally: packColor(playerColor(2)),
  enemy: packColor(playerColor(0)),
};
const SIDED_MODES = [1, 2];
const OBSTACLE = packColor([74, 70, 64]);
/** For a type that the match did not start with. */
const PLAIN_WOOD = packColor([38, 64, 31]);
const OUTLINE = packColor([10, 10, 12]);
const DOT_SIDES = { unit: 2, hero: 4, building: 5 };
const CAMP_RADIUS = 4;
const CAMP_COLORS: Partial<Record<LandmarkKind, number>> = {
  weakCamp: packColor([60, 200, 60]),
  middlingCamp: CREEP,
  toughCamp: packColor([220, 40, 40]),
};

/** The terrain from above, north at the top, and the part of the world that it shows. */
export interface TerrainPicture {
  readonly picture: Picture;
  readonly area: Area;
  /** By type, from 0 to 1, for the destructable trees, which the picture then leaves out. */
  readonly woodColors?: ReadonlyMap<string, readonly number[]>;
}

/** As a little-endian word of an RGBA image. */
function packColor([red, green, blue]: readonly number[]): number {
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

/** The minimap's pixels: the playable terrain under the fog, and a dot for each unit that the player knows of. */
export class MinimapPicture {
  readonly live: LivePicture;
  private readonly width: number;
  private readonly height: number;
  private readonly pixelsPerUnit: number;
  private readonly pixels: Int32Array;
  private readonly terrain: MinimapFog;
  private readonly bareTerrain: Int32Array;
  private readonly woods: KnownWoods;
  private readonly woodColors = new Map<string, number>();
  private readonly landmarks: Landmarks;
  private readonly ownerColors = new Int32Array(OWNER_COUNT);
  /** By a pose's type. 0 is not drawn. */
  private readonly dotSides: number[] = [];
  private readonly isMine: boolean[] = [];

  constructor(
    private readonly game: Game,
    private readonly area: Area,
    terrain: TerrainPicture,
  ) {
    this.pixelsPerUnit = RESOLUTION / Math.max(area.maxX - area.minX, area.maxY - area.minY);
    this.width = Math.ceil((area.maxX - area.minX) * this.pixelsPerUnit);
    this.height = Math.ceil((area.maxY - area.minY) * this.pixelsPerUnit);
    this.bareTerrain = this.resample(terrain);
    this.woods = new KnownWoods(game);
    for (const [typeId, color] of terrain.woodColors ?? [])
      this.woodColors.set(typeId, packColor(color.map((share) => Math.min(share, 1) * 255)));
    this.terrain = new MinimapFog(game.fog, this.bareTerrain.slice(), (index) => this.placeOf(index));
    this.pixels = this.terrain.pixels.slice();
    this.landmarks = new Landmarks(game);
    const { width, height } = this;
    this.live = new LivePicture({ width, height, pixels: new Uint8Array(this.pixels.buffer) });
  }

  /** `selected` has 1 at the slot of each selected unit. */
  paint(selected: Uint8Array, stage: Stage): void {
    const { game, dotSides, pixelsPerUnit } = this;
    const { minX, maxY } = this.area;
    const tick = game.current;
    for (const { id } of game.players) this.ownerColors[id] = this.colorOfOwner(id, stage);
    for (const type of game.unitTypes.slice(dotSides.length)) this.learn(type);
    if (this.woods.update()) this.paintWoods();
    this.pixels.set(this.terrain.pixels);
    for (const obstacle of game.obstacles) {
      const side = Math.ceil((obstacle.maxX - obstacle.minX) * pixelsPerUnit);
      this.square(
        (obstacle.minX - minX) * pixelsPerUnit,
        (maxY - obstacle.maxY) * pixelsPerUnit,
        side,
        OBSTACLE,
      );
    }
    for (const landmark of this.landmarks.known())
      if (minimapFilters(stage).showsCamps || !(landmark.kind in CAMP_COLORS)) this.mark(landmark);
    for (const { x, y, look, owner } of game.fog.lastSeen.values())
      this.dot(x, y, dotSides[look & LOOK_TYPE_MASK], this.colorOf(look & LOOK_TYPE_MASK, owner));
    for (let slot = 0; slot < tick.slotCount; slot++) {
      if (!isShownAt(tick, slot)) continue;
      const type = typeAt(tick, slot);
      const x = tick.poseFloats[slot * POSE_WORDS + POSE_X];
      const y = tick.poseFloats[slot * POSE_WORDS + POSE_Y];
      this.dot(x, y, dotSides[type], selected[slot] ? SELECTED : this.colorOf(type, ownerAt(tick, slot)));
    }
    this.live.changed();
  }

  private colorOfOwner(owner: number, stage: Stage): number {
    const { roster, fog } = this.game;
    if (roster.isNeutral(owner)) return owner === roster.neutralHostile ? CREEP : NEUTRAL;
    if (fog.viewer === undefined || !SIDED_MODES.includes(minimapFilters(stage).allyColors))
      return packColor(playerColor(colorOfPlayer(stage, owner)));
    if (owner === fog.viewer) return SIDES.own;
    return hasAlliance(this.game, fog.viewer, owner, "peace") ? SIDES.ally : SIDES.enemy;
  }

  private paintWoods(): void {
    const { area, pixelsPerUnit } = this;
    const side = Math.max(Math.round(2 * TREE_RADIUS * pixelsPerUnit), 1);
    this.pixels.set(this.bareTerrain);
    for (const { x, y, definition } of this.woods.trees) {
      const color = this.woodColors.get(definition.id) ?? PLAIN_WOOD;
      this.square(
        (x - area.minX) * pixelsPerUnit - side / 2,
        (area.maxY - y) * pixelsPerUnit - side / 2,
        side,
        color,
      );
    }
    this.terrain.replaceTerrain(this.pixels);
  }

  /** Camps are round, so that a tough one is not taken for a red player's building. */
  private mark({ x, y, kind }: Landmark): void {
    const color = CAMP_COLORS[kind];
    if (color === undefined) {
      this.dot(x, y, DOT_SIDES.building, kind === "mine" ? MINE : NEUTRAL);
      return;
    }
    this.disc(x, y, CAMP_RADIUS + 1, OUTLINE);
    this.disc(x, y, CAMP_RADIUS, color);
  }

  private disc(x: number, y: number, radius: number, color: number): void {
    const column = Math.round((x - this.area.minX) * this.pixelsPerUnit);
    const row = Math.round((this.area.maxY - y) * this.pixelsPerUnit);
    for (let down = -radius; down <= radius; down++) {
      for (let across = -radius; across <= radius; across++) {
        if (Math.hypot(across, down) < radius) this.square(column + across, row + down, 1, color);
      }
    }
  }

  private colorOf(type: number, owner: number): number {
    return this.isMine[type] ? MINE : this.ownerColors[owner];
  }

  private dot(x: number, y: number, side: number, color: number): void {
    const left = (x - this.area.minX) * this.pixelsPerUnit - side / 2;
    const top = (this.area.maxY - y) * this.pixelsPerUnit - side / 2;
    if (side > DOT_SIDES.unit) this.square(left - 1, top - 1, side + 2, OUTLINE);
    if (side === DOT_SIDES.unit) this.speck((left + 0.5) | 0, (top + 0.5) | 0, color);
    else this.square(left, top, side, color);
  }

  /** Two pixels square, with no loop, since armies are made of these. */
  private speck(column: number, row: number, color: number): void {
    const { pixels, width } = this;
    if (column < 0 || column >= width - 1 || row < 0 || row >= this.height - 1) return;
    const at = row * width + column;
    pixels[at] = color;
    pixels[at + 1] = color;
    pixels[at + width] = color;
    pixels[at + width + 1] = color;
  }

  private learn(type: UnitDefinition): void {
    const isHidden = this.game.objects.catalogs.unit.get(type.id)?.flag("uhom");
    const ofWalker = type.isHero ? DOT_SIDES.hero : DOT_SIDES.unit;
    const side = type.isBuilding ? DOT_SIDES.building : ofWalker;
    this.dotSides.push(isHidden ? 0 : side);
    this.isMine.push(type.placement.isFoundation);
  }

  private square(left: number, top: number, side: number, color: number): void {
    const { pixels, width } = this;
    const [firstColumn, firstRow] = [Math.max(Math.round(left), 0), Math.max(Math.round(top), 0)];
    const lastColumn = Math.min(Math.round(left) + side, width);
    const lastRow = Math.min(Math.round(top) + side, this.height);
    for (let row = firstRow; row < lastRow; row++) {
      for (let column = firstColumn; column < lastColumn; column++) pixels[row * width + column] = color;
    }
  }

  private placeOf(pixel: number): Point {
    const { area, width, pixelsPerUnit } = this;
    return {
      x: area.minX + ((pixel % width) + 0.5) / pixelsPerUnit,
      y: area.maxY - (Math.floor(pixel / width) + 0.5) / pixelsPerUnit,
    };
  }

  private resample({ picture, area }: TerrainPicture): Int32Array {
    return Int32Array.from({ length: this.width * this.height }, (_, index) => {
      const { x, y } = this.placeOf(index);
      const column = Math.min(
        Math.floor(((x - area.minX) / (area.maxX - area.minX)) * picture.width),
        picture.width - 1,
      );
      const row = Math.min(
        Math.floor(((area.maxY - y) / (area.maxY - area.minY)) * picture.height),
        picture.height - 1,
      );
      const at = (row * picture.width + column) * 4;
      return packColor([picture.pixels[at], picture.pixels[at + 1], picture.pixels[at + 2]]);
    });
  }
}
