import type { Oval, Spot, Wood } from "../layout.ts";
import { distanceToLines, fairNoise, ovalReach } from "../shapes.ts";
import { imagesOf, inEveryPart } from "../symmetry.ts";
import { MARGIN, type Plan, type Watercourse } from "./plan.ts";

type Measure = (x: number, y: number) => number;

const ROAD_VERGE = 2.5;
/** Tiles of water that can be waded, round any that is deep. */
const SHALLOW_RIM = 0.6;

/** A plan as smooth functions of a position in tiles. Each is the same in every part of the map. */
export class Outlines {
  readonly roadDistance: Measure;
  private readonly rivers: readonly Measure[];
  private readonly streams: readonly Measure[];
  private readonly glades: readonly (Spot & { radius: number })[];
  private readonly openGround: readonly Oval[];

  constructor(readonly plan: Plan) {
    const { symmetry, mines = [], buildings = [], camps = [] } = plan;
    this.roadDistance = distanceToLines(plan.roads, symmetry);
    this.rivers = (plan.rivers ?? []).map((river) => this.bankDistance(river));
    this.streams = (plan.streams ?? []).map((stream) => this.bankDistance(stream));
    this.glades = inEveryPart(symmetry, [
      ...mines.map(({ x, y }) => ({ x, y, radius: 3.6 })),
      ...mines.map(({ hall }) => ({ ...hall, radius: 5.4 })),
      ...buildings.map(({ x, y }) => ({ x, y, radius: 3 })),
      ...camps.map(({ x, y }) => ({ x, y, radius: 3.2 })),
    ]);
    this.openGround = [...(plan.clearings ?? []), ...(plan.patches ?? []), ...(plan.fields ?? [])];
  }

  fairNoise(x: number, y: number, size: number): number {
    return fairNoise(x, y, size, this.plan.symmetry);
  }

  /** The first of the ovals that covers the position, in any part. */
  ovalAt<Kind extends Oval>(ovals: readonly Kind[] | undefined, x: number, y: number): Kind | undefined {
    const images = imagesOf(this.plan.symmetry, x, y);
    return ovals?.find((oval) => images.some((image) => ovalReach(oval, image.x, image.y) < 1));
  }

  /** Tiles from the nearest glade; negative in one. */
  gladeDistance(x: number, y: number): number {
    return Math.min(...this.glades.map((glade) => Math.hypot(x - glade.x, y - glade.y) - glade.radius));
  }

  isInClearing(x: number, y: number): boolean {
    return this.gladeDistance(x, y) < 0 || this.ovalAt(this.openGround, x, y) !== undefined;
  }

  /** Tiles from deep water; negative in it. */
  lakeDistance(x: number, y: number): number {
    const { symmetry, lakes = [] } = this.plan;
    const fromLakes = imagesOf(symmetry, x, y).flatMap((image) =>
      lakes.map((lake) => (ovalReach(lake, image.x, image.y) - 1) * lake.radiusY),
    );
    return Math.min(...fromLakes, ...this.rivers.map((fromRiver) => fromRiver(x, y)));
  }

  /** Tiles from the waterline; negative in the water. */
  shoreDistance(x: number, y: number): number {
    const { isle } = this.plan;
    const fromStreams = this.streams.map((fromStream) => fromStream(x, y));
    const water = Math.min(this.lakeDistance(x, y) - SHALLOW_RIM, ...fromStreams);
    if (!isle) return water;
    const fromCentre = Math.hypot(x, y) + 0.45 * this.fairNoise(x, y, 5);
    return Math.max(Math.min(water, fromCentre - isle.shallowsRadius), isle.radius - fromCentre);
  }

  /** Tiles into the forest that rings the map; negative inside the ring. */
  edgeForestDepth(x: number, y: number): number {
    const fromEdge = Math.min(this.plan.tilesWide / 2 - Math.abs(x), this.plan.tilesHigh / 2 - Math.abs(y));
    return MARGIN + 3.5 + 1.2 * this.fairNoise(x, y, 11) - fromEdge;
  }

  woodAt(x: number, y: number): Wood | undefined {
    return this.ovalAt(this.plan.woods, x, y);
  }

  isForest(x: number, y: number): boolean {
    if (!this.woodAt(x, y) && this.edgeForestDepth(x, y) < 0) return false;
    return !this.isInClearing(x, y) && this.shoreDistance(x, y) > 1 && this.roadDistance(x, y) > ROAD_VERGE;
  }

  isByForest(x: number, y: number): boolean {
    return (
      this.isForest(x + 1, y) || this.isForest(x - 1, y) || this.isForest(x, y + 1) || this.isForest(x, y - 1)
    );
  }

  private bankDistance({ course, halfWidth }: Watercourse): Measure {
    const fromMiddle = distanceToLines([course], this.plan.symmetry);
    return (x, y) => fromMiddle(x, y) - halfWidth + 0.35 * this.fairNoise(x, y, 7);
  }
}
