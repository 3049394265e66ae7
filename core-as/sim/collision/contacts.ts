// Turns four units' neighbour lists into contacts. Contact n holds each unit's nth neighbour, one unit to a
// lane, so the rest of collision works on four units at once and never adds across lanes.
import {
  ANCHORED_FLAGS,
  FLAG_AIR_BODY,
  FLAG_ARRIVED,
  FLAG_FIGHTING,
  FLAG_GIVES_WAY,
  FLAG_HAS_PLACE,
  FLAG_HELD_UP,
  FLAG_HOLDING,
  FLAG_MOVING,
  FLAG_NEARS_PLACE,
  FLAG_RANGED,
  FLAG_SLIPPING,
} from "../../layout/codes";
import { FACING_X, FACING_Y, FLAGS, RADIUS, X, Y } from "../../layout/columns";
import { dot, highHalves, lacksBits, lowHalves, zipHighWords, zipLowWords } from "../../util/vector";
import { recordOfBody } from "../spatial-grid";
import { enemiesOf, Unit } from "../unit";
import { MOST_NEIGHBOURS, NEIGHBOUR_LIST_BYTES, NEIGHBOUR_LISTS, NEIGHBOURS_END } from "./neighbours";

export const CONTACTS = NEIGHBOURS_END;
// The vectors of a contact. In a lane with no neighbour the overlap is hugely negative and it is neither friend nor solid.
export const TOWARDS_X = 0; // unit vector to the neighbour
export const TOWARDS_Y = 16;
export const OVERLAP = 32; // negative for a gap
export const SUMMED_RADII = 48;
export const ITS_FLAGS = 64;
export const ITS_FACING_X = 80;
export const ITS_FACING_Y = 96;
export const IS_FRIEND = 112;
export const IS_SOLID = 128;
export const LETS_BY = 144; // if it is a friend
export const ITS_UNIT = 160;
export const CONTACT_BYTES: usize = 176;

/** Overlap that is left alone, as a share of the summed radii. */
export const SLACK: f32 = 0.04;
/** The share of their overlap that each of two equals gives up in a tick. More would make a packed crowd ring. */
export const YIELD_TO_EQUAL: f32 = 0.3;
/** A walker is oncoming if the cosine between their ways is below this. */
const ONCOMING_COSINE: f32 = -0.4;
const OPPOSED_COSINE: f32 = -0.1;
const FAR_APART: f32 = -1e6;

// Of the contacts last measured, in any lane.
export let hasSolidContact = false;
export let hasVeeringContact = false;

/** An offset too small to see, equal and opposite for the two units, that parts those on the very same spot. */
function tieBreaker(apart: v128, scramble: i32): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.mul(apart, i32x4.splat(scramble))), f32x4.splat(1e-12));
}

/** Who may squeeze by whom: swordsmen by their busy shooters, and latecomers by those who stand in their places. @inline */
function letsPast(walkerFlags: v128, flags: v128): v128 {
  const isShooter = i32x4.eq(
    v128.and(flags, i32x4.splat(FLAG_RANGED | FLAG_HOLDING)),
    i32x4.splat(FLAG_RANGED),
  );
  const isBusyShooter = v128.andnot(isShooter, lacksBits(flags, i32x4.splat(FLAG_FIGHTING | FLAG_HELD_UP)));
  const inPlace = i32x4.splat(FLAG_ARRIVED | FLAG_HAS_PLACE);
  const isInPlace = i32x4.eq(
    v128.and(flags, v128.or(inPlace, i32x4.splat(FLAG_MOVING | ANCHORED_FLAGS))),
    inPlace,
  );
  return v128.or(
    v128.and(isBusyShooter, lacksBits(walkerFlags, i32x4.splat(FLAG_RANGED))),
    v128.andnot(isInPlace, lacksBits(walkerFlags, i32x4.splat(FLAG_NEARS_PLACE))),
  );
}

/** Never through the anchored, nor through the queue that it is part of. @inline */
function slipsThrough(units: Unit, flags: v128, facingX: v128, facingY: v128): v128 {
  const alignment = dot(v128.load(units, FACING_X), v128.load(units, FACING_Y), facingX, facingY);
  const isInWay = v128.or(
    lacksBits(flags, i32x4.splat(FLAG_MOVING)),
    f32x4.lt(alignment, f32x4.splat(OPPOSED_COSINE)),
  );
  const isFree = lacksBits(flags, i32x4.splat(ANCHORED_FLAGS));
  return v128.andnot(
    v128.and(isInWay, isFree),
    lacksBits(v128.load(units, FLAGS), i32x4.splat(FLAG_SLIPPING)),
  );
}

/** @inline */
function recordOf(entry: usize, lane: i32): usize {
  return recordOfBody(load<usize>(entry + lane * NEIGHBOUR_LIST_BYTES, NEIGHBOUR_LISTS));
}

/** Gives the address after the last contact. `listSizes` is from `findNeighbours`. @inline */
export function measureContacts(units: Unit, listSizes: v128): usize {
  const enemies = i32x4(enemiesOf(units), enemiesOf(units + 4), enemiesOf(units + 8), enemiesOf(units + 12));
  // Flyers only drift apart: nothing in the air is solid.
  const isOnGround = lacksBits(v128.load(units, FLAGS), i32x4.splat(FLAG_AIR_BODY));
  const isAnySlipping = v128.any_true(v128.and(v128.load(units, FLAGS), i32x4.splat(FLAG_SLIPPING)));
  let anySolid = i32x4.splat(0);
  let allFlags = i32x4.splat(0);
  let contact: usize = CONTACTS;
  for (let entry: usize = 0; ; entry += 4) {
    const isListed = i32x4.gt_s(listSizes, i32x4.splat(<i32>entry));
    if (!v128.any_true(isListed)) break;
    // Past the end of a list lie old entries: harmless to read, and masked out.
    const first = recordOf(entry, 0);
    const second = recordOf(entry, 1);
    const third = recordOf(entry, 2);
    const fourth = recordOf(entry, 3);
    const frontPlaces = zipLowWords(v128.load(first), v128.load(second));
    const backPlaces = zipLowWords(v128.load(third), v128.load(fourth));
    const frontKinds = zipHighWords(v128.load(first), v128.load(second));
    const backKinds = zipHighWords(v128.load(third), v128.load(fourth));
    const frontFacings = zipLowWords(v128.load(first, 16), v128.load(second, 16));
    const backFacings = zipLowWords(v128.load(third, 16), v128.load(fourth, 16));
    const frontOwners = zipHighWords(v128.load(first, 16), v128.load(second, 16));
    const backOwners = zipHighWords(v128.load(third, 16), v128.load(fourth, 16));
    const others = highHalves(frontOwners, backOwners);

    let offsetX = f32x4.sub(lowHalves(frontPlaces, backPlaces), v128.load(units, X));
    let offsetY = f32x4.sub(highHalves(frontPlaces, backPlaces), v128.load(units, Y));
    let squared = dot(offsetX, offsetY, offsetX, offsetY);
    if (v128.any_true(v128.and(f32x4.eq(squared, f32x4.splat(0)), isListed))) {
      const apart = i32x4.sub(others, i32x4.add(i32x4.splat(<i32>units), i32x4(0, 4, 8, 12)));
      const isOnTop = f32x4.eq(squared, f32x4.splat(0));
      offsetX = v128.bitselect(tieBreaker(apart, 0x1e3779b1), offsetX, isOnTop);
      offsetY = v128.bitselect(tieBreaker(apart, 0x6c8e9cf5), offsetY, isOnTop);
      squared = dot(offsetX, offsetY, offsetX, offsetY);
    }
    const flags = highHalves(frontKinds, backKinds);
    const facingX = lowHalves(frontFacings, backFacings);
    const facingY = highHalves(frontFacings, backFacings);
    const isAllied = lacksBits(lowHalves(frontOwners, backOwners), enemies);
    let counts = isListed;
    if (isAnySlipping)
      counts = v128.andnot(counts, v128.and(slipsThrough(units, flags, facingX, facingY), isAllied));
    const distance = f32x4.sqrt(squared);
    const perDistance = f32x4.div(f32x4.splat(1), distance);
    const summedRadii = f32x4.add(lowHalves(frontKinds, backKinds), v128.load(units, RADIUS));
    const isFriend = v128.and(isAllied, counts);
    const letsBy = letsPast(v128.load(units, FLAGS), flags);
    const isSoft = v128.and(isFriend, v128.or(lacksBits(flags, i32x4.splat(ANCHORED_FLAGS)), letsBy));
    const isSolid = v128.and(v128.andnot(counts, isSoft), isOnGround);
    v128.store(contact, v128.and(f32x4.mul(offsetX, perDistance), counts), TOWARDS_X);
    v128.store(contact, v128.and(f32x4.mul(offsetY, perDistance), counts), TOWARDS_Y);
    v128.store(
      contact,
      v128.bitselect(f32x4.sub(summedRadii, distance), f32x4.splat(FAR_APART), counts),
      OVERLAP,
    );
    v128.store(contact, summedRadii, SUMMED_RADII);
    v128.store(contact, v128.and(flags, counts), ITS_FLAGS);
    v128.store(contact, facingX, ITS_FACING_X);
    v128.store(contact, facingY, ITS_FACING_Y);
    v128.store(contact, isFriend, IS_FRIEND);
    v128.store(contact, isSolid, IS_SOLID);
    v128.store(contact, letsBy, LETS_BY);
    v128.store(contact, others, ITS_UNIT);
    anySolid = v128.or(anySolid, isSolid);
    allFlags = v128.or(allFlags, v128.and(flags, counts));
    contact += CONTACT_BYTES;
  }
  hasSolidContact = v128.any_true(anySolid);
  hasVeeringContact = v128.any_true(v128.and(allFlags, i32x4.splat(FLAG_GIVES_WAY)));
  return contact;
}

/** @inline */
export function isOncoming(contact: usize, headingX: v128, headingY: v128): v128 {
  const alignment = dot(
    headingX,
    headingY,
    v128.load(contact, ITS_FACING_X),
    v128.load(contact, ITS_FACING_Y),
  );
  const isStanding = lacksBits(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_MOVING));
  return v128.andnot(f32x4.lt(alignment, f32x4.splat(ONCOMING_COSINE)), isStanding);
}

// The moves that four units would make, from walking and pushing, on their way to the barriers.
export const MOVE_X = CONTACTS + MOST_NEIGHBOURS * CONTACT_BYTES;
export const MOVE_Y = MOVE_X + 16;
