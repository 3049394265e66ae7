import {
  ANIMATION_DEATH,
  FLIGHT_SHOOTER_LOOK,
  FLIGHT_TARGET_LOOK,
  FLIGHT_WORDS,
  FLIGHT_X,
  FLIGHT_Y,
  LOOK_ANIMATION_SHIFT,
  LOOK_OWNER_MASK,
  LOOK_OWNER_SHIFT,
  NO_LOOK,
  POSE_HANDLE,
  POSE_LIFE_FRACTION,
  POSE_LOOK,
  POSE_WORDS,
} from "../../core/published.ts";
import type { Game } from "../../game/game.ts";
import { relationshipToOwner } from "../../ui/hud/field/relationship.ts";
import type { Ground } from "../../ui/terrain/ground.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { DrawList } from "./draw-list.ts";
import {
  ENTRY_ENEMY,
  ENTRY_HOVERED,
  ENTRY_INDEX_MASK,
  ENTRY_MISSILE,
  ENTRY_OWN,
  ENTRY_SCENERY,
  ENTRY_SELECTED,
  WordList,
} from "./entries.ts";
import { LEAST_WEARER_PIXELS, type LoosePlacing } from "./loose-placing.ts";
import { PIECE_FLOATS, PIECE_MODEL, PIECE_SPAN, PIECE_X, PIECE_Y, PIECE_Z } from "./scenery.ts";
import { LEAST_ACTING_PIXELS } from "./unit-acting.ts";
import type { UnitLooks } from "./unit-looks.ts";
import { CORPSE_DETAIL, REACH_PER_SPAN, UnitSieve } from "./unit-sieve.ts";

/** A missile's height is found on the GPU; its arc stays within this of the ground. */
const MISSILE_REACH = 600;
const LEAST_SCENERY_PIXELS = 1.5;
const LEAST_MISSILE_PIXELS = 2;
/** A ring wider than this is bent to the ground, which takes more triangles. */
const WIDEST_FLAT_RING = 72;
const ALLEGIANCES = { friendly: ENTRY_OWN, neutral: 0, hostile: ENTRY_ENEMY };

/** Marks have faded out when a ring's radius is this few pixels. */
export const LEAST_RING_PIXELS = 2.8;
export const LEAST_BAR_PIXELS = 9;
/** A bar that nobody asked for, over a wounded unit, needs a closer view. */
export const LEAST_UNASKED_BAR_PIXELS = 11;
/** For that, no ring counts as wider than this, or a rank of riders seen from afar would be lost under its bars. */
export const WIDEST_UNASKED_BAR_RING = 32;

/** Walks everything once a frame and lists what is in view. It makes no objects, and reads no GPU state. */
export class Culling {
  readonly rings = new WordList();
  readonly wideRings = new WordList();
  readonly bars = new WordList();
  private readonly sieve: UnitSieve;

  constructor(
    private readonly game: Game,
    private readonly ground: Ground,
    private readonly view: ViewVolume,
    private readonly list: DrawList,
  ) {
    const body = Math.min(LEAST_WEARER_PIXELS, LEAST_ACTING_PIXELS);
    this.sieve = new UnitSieve(game, ground, view, {
      body,
      selectedRing: LEAST_RING_PIXELS,
      ring: LEAST_BAR_PIXELS,
    });
  }

  /**
   * Each `add` method returns how many it listed. Units take three loops and not one long one, because V8 stops
   * inlining in a long function, and then boxes every fraction that a call passes.
   */
  addUnits(frame: Frame, looks: UnitLooks, loose: LoosePlacing): number {
    const ordinary = this.sieve.sift(frame, looks, this.list);
    this.markUnits(frame, looks);
    return ordinary + this.listUnits(frame, looks, loose);
  }

  addMissiles(frame: Frame, looks: UnitLooks): number {
    const { ground, view, list } = this;
    const { flightWords, flightFloats, flightCount } = this.game.current;
    const { focalPixels } = frame.camera;
    let listed = 0;
    for (let flight = 0, at = 0; flight < flightCount; flight++, at += FLIGHT_WORDS) {
      const model = looks.lookOf(flightWords[at + FLIGHT_SHOOTER_LOOK])?.missile;
      // The target's row gives the height that it is aimed at.
      const targetLook = flightWords[at + FLIGHT_TARGET_LOOK] | 0;
      if (!model || (targetLook !== NO_LOOK && !looks.lookOf(targetLook))) continue;
      const x = flightFloats[at + FLIGHT_X];
      const y = flightFloats[at + FLIGHT_Y];
      const z = ground.heightAt(x, y);
      const depth = Math.max(view.depthOf(x, y, z), 1);
      const pixels = (model.span * focalPixels) / depth;
      if (pixels < LEAST_MISSILE_PIXELS || !view.touchesSphere(x, y, z, MISSILE_REACH)) continue;
      list.add(flight | ENTRY_MISSILE, model.index, pixels, depth);
      listed++;
    }
    return listed;
  }

  addScenery(frame: Frame, pieces: Float32Array, hoveredPiece: number): number {
    const { view, list } = this;
    const { focalPixels } = frame.camera;
    let listed = 0;
    for (let piece = 0, at = 0; at < pieces.length; piece++, at += PIECE_FLOATS) {
      const x = pieces[at + PIECE_X];
      const y = pieces[at + PIECE_Y];
      const z = pieces[at + PIECE_Z];
      const span = pieces[at + PIECE_SPAN];
      if (!view.touchesSphere(x, y, z, span * REACH_PER_SPAN)) continue;
      const depth = Math.max(view.depthOf(x, y, z), 1);
      const pixels = (span * focalPixels) / depth;
      if (pixels < LEAST_SCENERY_PIXELS) continue;
      list.add(
        piece | ENTRY_SCENERY | (piece === hoveredPiece ? ENTRY_HOVERED : 0),
        pieces[at + PIECE_MODEL],
        pixels,
        depth,
      );
      listed++;
    }
    return listed;
  }

  /** Lists rings and bars, and adds each unit's marks to its word in the sieve's `others`. */
  private markUnits({ selected, hovered, showAllBars, localPlayer }: Frame, looks: UnitLooks): void {
    const { rings, wideRings, bars } = this;
    const { others: inView, pixelsPerUnit } = this.sieve;
    const { poseWords, poseFloats } = this.game.current;
    rings.length = 0;
    wideRings.length = 0;
    bars.length = 0;
    for (let index = 0; index < inView.length; index++) {
      const slot = inView.words[index];
      const at = slot * POSE_WORDS;
      const packedLook = poseWords[at + POSE_LOOK];
      const look = looks.lookOf(packedLook);
      if (!look || packedLook >>> LOOK_ANIMATION_SHIFT === ANIMATION_DEATH) continue;
      const marks =
        (selected[slot] ? ENTRY_SELECTED : 0) | (poseWords[at + POSE_HANDLE] === hovered ? ENTRY_HOVERED : 0);
      inView.words[index] |= marks;
      const ringPixels = look.ringRadius * pixelsPerUnit[slot];
      if (marks !== 0 && ringPixels > LEAST_RING_PIXELS) {
        const allegiance = this.allegiance(localPlayer, (packedLook >>> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK);
        (look.ringRadius > WIDEST_FLAT_RING ? wideRings : rings).push(slot | marks | allegiance);
      }
      const unaskedPixels = Math.min(look.ringRadius, WIDEST_UNASKED_BAR_RING) * pixelsPerUnit[slot];
      const hasBar =
        marks !== 0 || showAllBars
          ? ringPixels > LEAST_BAR_PIXELS
          : unaskedPixels > LEAST_UNASKED_BAR_PIXELS && poseFloats[at + POSE_LIFE_FRACTION] < 1;
      if (hasBar) bars.push(slot | marks);
    }
  }

  private listUnits({ world: { guises } }: Frame, looks: UnitLooks, loose: LoosePlacing): number {
    const { list, sieve } = this;
    const { others: inView, pixelsPerUnit } = sieve;
    const { poseWords } = this.game.current;
    let listed = 0;
    for (let index = 0; index < inView.length; index++) {
      const entry = inView.words[index];
      const slot = entry & ENTRY_INDEX_MASK;
      const handle = poseWords[slot * POSE_WORDS + POSE_HANDLE];
      const packedLook = poseWords[slot * POSE_WORDS + POSE_LOOK];
      const look = looks.lookOf(packedLook);
      if (!look?.model || (look.definition.isBuilding && loose.replaced.has(handle))) continue;
      const animation = packedLook >>> LOOK_ANIMATION_SHIFT;
      if (!(look.baked & (1 << animation))) {
        looks.bake(look, animation);
        sieve.noteBaked(look);
      }
      const isDead = animation === ANIMATION_DEATH;
      const guise = isDead ? guises.ofCorpse(handle, look.definition) : guises.of(handle);
      const span = look.model.span * look.definition.modelScale * (isDead ? CORPSE_DETAIL : 1);
      const pixels = span * pixelsPerUnit[slot];
      const wearsOnly = guise !== undefined && guise.body === undefined;
      if (guise && !(wearsOnly && pixels < LEAST_WEARER_PIXELS))
        loose.addGuised(entry, look, guise, pixelsPerUnit[slot]);
      else if (pixels < LEAST_ACTING_PIXELS) list.add(entry, look.model.index, pixels);
      else loose.addUnit(entry, look, look.model, pixels, pixelsPerUnit[slot]);
      listed++;
    }
    return listed;
  }

  private allegiance(localPlayer: number, owner: number): number {
    return ALLEGIANCES[relationshipToOwner(this.game.roster, localPlayer, owner)];
  }
}
