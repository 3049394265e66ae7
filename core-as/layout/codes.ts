// Numbers that cross the bridge.

// A cell's flags, in terrain and in footprints.
export const CELL_NO_WALK = 0x02;
export const CELL_NO_FLY = 0x04;
export const CELL_NO_BUILD = 0x08;
export const CELL_NOT_WATER = 0x40;
/** Footprints only: walkable whatever the terrain below says. */
export const CELL_DECK = 0x01;
export const CELL_OFF_MAP = 0x100 | CELL_NO_WALK | CELL_NO_FLY | CELL_NO_BUILD | CELL_NOT_WATER;

// A mobility is layer * SIZE_CLASS_COUNT + (cells along the side of the body's square - 1).
export const LAYER_FOOT = 0;
export const LAYER_FLY = 1;
export const LAYER_FLOAT = 2;
export const LAYER_AMPHIBIOUS = 3;
export const SIZE_CLASS_COUNT = 4;
export const MOBILITY_COUNT = 16;

export const FLAG_ALIVE = 1 << 0;
// What a body bumps into: ground bodies each other and workers, workers only ground bodies,
// air bodies only each other. A unit with none of the three passes through everything.
export const FLAG_GROUND_BODY = 1 << 1;
export const FLAG_WORKER_BODY = 1 << 2;
export const FLAG_AIR_BODY = 1 << 3;
export const BODY_FLAGS = FLAG_GROUND_BODY | FLAG_WORKER_BODY | FLAG_AIR_BODY;
/** Stunned or paused: it does nothing, and takes its order up again afterwards. */
export const FLAG_PAUSED = 1 << 4;
/** It cannot leave the spot, but turns, fights and keeps its order. */
export const FLAG_ROOTED = 1 << 5;
/** Walks towards its waypoint. */
export const FLAG_MOVING = 1 << 6;
/** Stands within range of its target and faces it. */
export const FLAG_FIGHTING = 1 << 7;
/** Holds its position, by order or for want of speed. */
export const FLAG_HOLDING = 1 << 8;
export const ANCHORED_FLAGS = FLAG_FIGHTING | FLAG_HOLDING;
/** Standing, but may overlap someone. Standing units without it cost the collision phase nothing. */
export const FLAG_JOSTLED = 1 << 9;
/** Its trip ends at the nearest spot it can reach, short of the goal. */
export const FLAG_CUT_OFF = 1 << 10;
/** Held up by friends that walk or fight, so it is worth waiting. */
export const FLAG_QUEUEING = 1 << 11;
/** Is swerving right to pass oncoming enemies, which those behind it copy. */
export const FLAG_GIVES_WAY = 1 << 12;
/** Stands where its last trip was meant to end, or as near as the crowd allowed. */
export const FLAG_ARRIVED = 1 << 13;
/** Queueing, and getting nowhere. */
export const FLAG_HELD_UP = 1 << 14;
/** Its weapon reaches over other ranks, so it lets friends who must close in squeeze by. */
export const FLAG_RANGED = 1 << 15;
/** Has been stuck a while, and for a moment walks through the friends who stand in or come up its way. */
export const FLAG_SLIPPING = 1 << 16;
/** Its party cannot reach where it was sent, and its place is at the nearest spot instead. */
export const FLAG_SENT_SHORT = 1 << 17;
/** Its party's formation has room for all, so it has a place of its own. */
export const FLAG_HAS_PLACE = 1 << 18;
export const PARTY_FLAGS = FLAG_SENT_SHORT | FLAG_HAS_PLACE;
/** On the last stretch to its place, where it squeezes between those who stand in theirs. */
export const FLAG_NEARS_PLACE = 1 << 19;
/** Picks no fights unless it is on attack-move or patrol. */
export const FLAG_PEACEABLE = 1 << 20;
/** Inside something: not drawn, and not found by queries. */
export const FLAG_HIDDEN = 1 << 21;

/** A guard at its post: it ignores passing flyers, and reports when it picks a target. */
export const FLAG_RESTING = 1 << 22;
/** Its life changes at a rate that depends on what only the host knows. */
export const FLAG_TENDED = 1 << 23;
/** An idle unit has left the spot in ORDER_X and ORDER_Y to fight, and will walk back. */
export const FLAG_LEFT_POST = 1 << 24;
export const CONDUCT_FLAGS = FLAG_PAUSED | FLAG_ROOTED | FLAG_PEACEABLE | FLAG_RESTING | FLAG_TENDED;

// What a unit is to a weapon. A weapon lists the traits that it shuns, and can hit whoever has none of them.
export const TRAIT_UNTOUCHABLE = 1 << 0;
export const TRAIT_GROUND = 1 << 1;
export const TRAIT_AIR = 1 << 2;
export const TRAIT_STRUCTURE = 1 << 3;
export const TRAIT_WARD = 1 << 4;
export const TRAIT_ETHEREAL = 1 << 5;
export const TRAIT_MAGIC_IMMUNE = 1 << 6;
export const TRAIT_HERO = 1 << 7;
export const TRAIT_NOT_HERO = 1 << 8;
export const TRAIT_ORGANIC = 1 << 9;
export const TRAIT_MECHANICAL = 1 << 10;
/** What an empty weapon slot shuns. */
export const EVERY_TRAIT = -1;

// The traits also hold a rank. A search adds it to the distance, so any of a lower rank comes first.
export const RANK_FIGHTER = 0;
export const RANK_HARMLESS = 1 << 17;
export const RANK_BUILDING = 2 << 17;
/** Attacked only by order. */
export const RANK_UNNOTICED = 3 << 17;
export const RANK_MASK = 3 << 17;

/** The one bit of a weapon's tag that the core reads: its missile follows the target. */
export const TAG_HOMING = 1;

// What a detector sees through.
export const DETECTS_INVISIBLE = 1;
export const DETECTS_BURROWED = 2;
export const DETECTS_ALL = DETECTS_INVISIBLE | DETECTS_BURROWED;

export const EVERY_PLAYER = -1;

// What `listCandidates` may ask of a unit.
export const NEED_WOUNDED = 1;
/** It has an enemy in its sights. */
export const NEED_ENGAGED = 2;

export const ORDER_NONE = 0;
export const ORDER_MOVE = 1;
export const ORDER_ATTACK_MOVE = 2;
export const ORDER_PATROL = 3;
export const ORDER_ATTACK = 4;
export const ORDER_FOLLOW = 5;
export const ORDER_HOLD = 6;
/** Stands at work for the host, and picks no fights. */
export const ORDER_BUSY = 7;
/** Ends within a range of a unit, which is kept in ORDER_X. */
export const ORDER_APPROACH = 8;
/** Stands and swings at ORDER_X, ORDER_Y until told otherwise. */
export const ORDER_STRIKE = 9;

// How a unit finds its way.
export const TRIP_NONE = 0;
export const TRIP_UNPLANNED = 1;
export const TRIP_STRAIGHT = 2;
export const TRIP_FIELD = 3;
export const TRIP_AWAITING_ROUTE = 4;
export const TRIP_ROUTE = 5;
/** As near to a moving goal as it can get for now. */
export const TRIP_PAUSED = 6;

/** For a hub: the unit travels alone. */
export const NO_POINT = -1;
export const UNREACHED = 0x7fffffff;

// An event is eight words: kind, unit, other; and for an impact tag, amount (f32), x (f32), y (f32), note.
export const EVENT_WORDS = 8;
/** The unit's order is done. */
export const EVENT_ARRIVED = 1;
/** The unit's order has ended short of its goal. */
export const EVENT_GAVE_UP = 2;
export const EVENT_SWING_BEGAN = 3;
/** The unit's blow or missile at `other` has come down at x, y, for `amount` before armour. */
export const EVENT_IMPACT = 4;
/** A resting unit has picked `other` as its target. */
export const EVENT_ROUSED = 5;
/** The players who see a landmark were `other`, and are now the next word. */
export const EVENT_SIGHTING = 6;

export const PHASE_VISION = 0;
export const PHASE_GRID = 1;
export const PHASE_THINK = 2;
export const PHASE_STEER = 3;
export const PHASE_COLLIDE = 4;
export const PHASE_MISSILES = 5;
export const PHASE_PATHS = 6;
export const PHASE_PUBLISH = 7;
export const PHASE_COUNT = 8;
