// Units as a struct of arrays: each name is the address of a column with one 32-bit value per slot.
// In the core a unit is its slot * 4, so `load<f32>(unit, X)` is a single instruction.
import { ROUTE_CAPACITY, UNIT_CAPACITY } from "./limits";

export const SUBTICKS = 16;

// Padded, because columns a power of two apart would all compete for the same cache sets.
export const COLUMN_BYTES = UNIT_CAPACITY * 4 + 320;
export const FIRST_COLUMN = 1 << 16;

// Identity
export const HANDLE = FIRST_COLUMN; // u32, 0 for an empty slot
export const FLAGS = HANDLE + COLUMN_BYTES; // u32
export const LOOK = FLAGS + COLUMN_BYTES; // u32, as POSE_LOOK
export const ANIMATION_START = LOOK + COLUMN_BYTES; // i32, tick
export const RESTING_ANIMATION = ANIMATION_START + COLUMN_BYTES; // i32, shown while it stands
export const THINK_TICK = RESTING_ANIMATION + COLUMN_BYTES; // i32, when its order next needs attention

// Body
export const X = THINK_TICK + COLUMN_BYTES; // f32, world units
export const Y = X + COLUMN_BYTES; // f32
export const FACING_X = Y + COLUMN_BYTES; // f32, unit vector, so that turning needs no trigonometry
export const FACING_Y = FACING_X + COLUMN_BYTES; // f32
export const RADIUS = FACING_Y + COLUMN_BYTES; // f32
export const MOBILITY = RADIUS + COLUMN_BYTES; // i32
export const SPEED = MOBILITY + COLUMN_BYTES; // f32, per tick
export const TURN_COSINE = SPEED + COLUMN_BYTES; // f32, of the turn made in a tick
export const TURN_SINE = TURN_COSINE + COLUMN_BYTES; // f32
export const WINDOW_COSINE = TURN_SINE + COLUMN_BYTES; // f32, of the propulsion window
export const WATCHED_X = WINDOW_COSINE + COLUMN_BYTES; // f32, where it was when areas were last watched
export const WATCHED_Y = WATCHED_X + COLUMN_BYTES; // f32

// Life and mana
export const LIFE = WATCHED_Y + COLUMN_BYTES; // f32
export const MAXIMUM_LIFE = LIFE + COLUMN_BYTES; // f32
export const REGENERATION = MAXIMUM_LIFE + COLUMN_BYTES; // f32, per tick
export const MANA = REGENERATION + COLUMN_BYTES; // f32
export const MAXIMUM_MANA = MANA + COLUMN_BYTES; // f32
export const MANA_REGENERATION = MAXIMUM_MANA + COLUMN_BYTES; // f32, per tick

// The first weapon; the second has the same columns, WEAPON_BYTES further on. Times are in 1/SUBTICKS of a tick
export const SHUNNED_TRAITS = MANA_REGENERATION + COLUMN_BYTES; // u32
export const RANGE = SHUNNED_TRAITS + COLUMN_BYTES; // f32, between the edges of the bodies
export const RANGE_ALLOWANCE = RANGE + COLUMN_BYTES; // f32, how far out of range a blow that has begun still lands
export const COOLDOWN = RANGE_ALLOWANCE + COLUMN_BYTES; // i32
export const DAMAGE_POINT = COOLDOWN + COLUMN_BYTES; // i32
export const BACKSWING = DAMAGE_POINT + COLUMN_BYTES; // i32
export const DAMAGE_BASE = BACKSWING + COLUMN_BYTES; // f32
export const DAMAGE_DICE = DAMAGE_BASE + COLUMN_BYTES; // i32
export const DAMAGE_SIDES = DAMAGE_DICE + COLUMN_BYTES; // i32
export const DAMAGE_TAG = DAMAGE_SIDES + COLUMN_BYTES; // i32, handed back with each impact
export const MISSILE_SPEED = DAMAGE_TAG + COLUMN_BYTES; // f32, per tick; 0 hits at once
export const WEAPON_BYTES = MISSILE_SPEED + COLUMN_BYTES - SHUNNED_TRAITS;

// Fighting
export const TRAITS = SHUNNED_TRAITS + 2 * WEAPON_BYTES; // u32, the TRAIT_ bits and a RANK_
export const ACQUISITION_RANGE = TRAITS + COLUMN_BYTES; // f32, 0 when unarmed
export const MINIMUM_RANGE = ACQUISITION_RANGE + COLUMN_BYTES; // f32
export const GRUDGE_TICK = MINIMUM_RANGE + COLUMN_BYTES; // i32, until when it keeps its target at any distance
export const STRIKE_WEAPON = GRUDGE_TICK + COLUMN_BYTES; // i32, 0 or 1, for ORDER_STRIKE
export const STRIKE_WIDGET = STRIKE_WEAPON + COLUMN_BYTES; // i32, handed back as the `other` of its impacts
export const RECOVERY_TICK = STRIKE_WIDGET + COLUMN_BYTES; // i32, when its backswing ends
export const READY_TIME = RECOVERY_TICK + COLUMN_BYTES; // i32, when the next swing may begin
export const IMPACT_TICK = READY_TIME + COLUMN_BYTES; // i32, 0 unless a swing is under way
export const SEARCH_TICK = IMPACT_TICK + COLUMN_BYTES; // i32, when it next looks for a target
export const TARGET = SEARCH_TICK + COLUMN_BYTES; // u32, handle

// Sight. Patterns and keys are those of sim/vision/stamps.ts, and the masks have a bit per player
export const DAY_SIGHT = TARGET + COLUMN_BYTES; // pattern
export const NIGHT_SIGHT = DAY_SIGHT + COLUMN_BYTES; // pattern
export const DETECTION = NIGHT_SIGHT + COLUMN_BYTES; // pattern
export const BLIND_TICK = DETECTION + COLUMN_BYTES; // i32, from when it sees nothing
export const AUDIENCE = BLIND_TICK + COLUMN_BYTES; // mask, whom it sees for
export const KNOWN_TO = AUDIENCE + COLUMN_BYTES; // mask, who sees it wherever it is
export const CONCEALMENT = KNOWN_TO + COLUMN_BYTES; // a DETECTS_ kind, and SEEN_AS_LANDMARK
export const SEEN_BY = CONCEALMENT + COLUMN_BYTES; // mask

// Order
export const ORDER = SEEN_BY + COLUMN_BYTES; // i32
export const ORDER_X = ORDER + COLUMN_BYTES; // f32
export const ORDER_Y = ORDER_X + COLUMN_BYTES; // f32
export const ORDER_HUB = ORDER_Y + COLUMN_BYTES; // i32, packed point that its part of the group heads for
export const ORDER_SPREAD = ORDER_HUB + COLUMN_BYTES; // f32, radius of its group's destination
export const GROUP_SPEED = ORDER_SPREAD + COLUMN_BYTES; // f32, per tick
export const PATROL_X = GROUP_SPEED + COLUMN_BYTES; // f32, the other end of the patrol
export const PATROL_Y = PATROL_X + COLUMN_BYTES; // f32
export const PATROL_HUB = PATROL_Y + COLUMN_BYTES; // i32, packed point
export const BEACON = PATROL_HUB + COLUMN_BYTES; // i32, packed point that this unit's pursuers share as a hub

// Trip: to within GOAL_RANGE of a box, which for a point has no size
export const TRIP = BEACON + COLUMN_BYTES; // i32
export const GOAL_X = TRIP + COLUMN_BYTES; // f32
export const GOAL_Y = GOAL_X + COLUMN_BYTES; // f32
export const GOAL_HALF_WIDTH = GOAL_Y + COLUMN_BYTES; // f32
export const GOAL_HALF_HEIGHT = GOAL_HALF_WIDTH + COLUMN_BYTES; // f32
export const GOAL_RANGE = GOAL_HALF_HEIGHT + COLUMN_BYTES; // f32
export const GOAL_HUB = GOAL_RANGE + COLUMN_BYTES; // i32, packed point
export const PLANNED_GOAL = GOAL_HUB + COLUMN_BYTES; // i32, packed point: where the goal was at PLAN_TICK
export const PLAN_TICK = PLANNED_GOAL + COLUMN_BYTES; // i32
export const SEEN_GRID_VERSION = PLAN_TICK + COLUMN_BYTES; // i32
export const END_X = SEEN_GRID_VERSION + COLUMN_BYTES; // f32, where the walk ends
export const END_Y = END_X + COLUMN_BYTES; // f32
export const WAYPOINT_X = END_Y + COLUMN_BYTES; // f32, what it walks towards or faces
export const WAYPOINT_Y = WAYPOINT_X + COLUMN_BYTES; // f32
export const PACE = WAYPOINT_Y + COLUMN_BYTES; // f32, per tick
export const FIELD_TICKET = PACE + COLUMN_BYTES; // i32
export const ROUTE_FAILURES = FIELD_TICKET + COLUMN_BYTES; // i32, searches on this trip that ran out of cells
export const ROUTE_LENGTH = ROUTE_FAILURES + COLUMN_BYTES; // i32
export const ROUTE_NEXT = ROUTE_LENGTH + COLUMN_BYTES; // i32
export const BEST_REMAINING = ROUTE_NEXT + COLUMN_BYTES; // f32, the nearest it has been
export const PROGRESS_TICK = BEST_REMAINING + COLUMN_BYTES; // i32, when that last improved
export const QUEUED_TICK = PROGRESS_TICK + COLUMN_BYTES; // i32, when it was last behind busy friends
export const SLIP_TICK = QUEUED_TICK + COLUMN_BYTES; // i32, until when it has FLAG_SLIPPING
export const DISTURBED_TICK = SLIP_TICK + COLUMN_BYTES; // i32, when it last stopped, was put down or made way
export const DEFLECTIONS = DISTURBED_TICK + COLUMN_BYTES; // i32, times pushed off its way since it last walked freely
export const DETOUR = DEFLECTIONS + COLUMN_BYTES; // f32, sidestep: 1 is a right angle to the left, -1 to the right
export const PRESSURE = DETOUR + COLUMN_BYTES; // f32, smoothed share of its step that it loses
export const BLOCKER = PRESSURE + COLUMN_BYTES; // u32, handle of a standing friend in its way
export const ROUTE = BLOCKER + COLUMN_BYTES; // ROUTE_CAPACITY columns of packed points

// These outlive the unit in their slot.
export const GENERATION = ROUTE + ROUTE_CAPACITY * COLUMN_BYTES; // i32
export const NEXT_FREE = GENERATION + COLUMN_BYTES; // link in the list of empty slots
export const NEXT_SHORT_REQUEST = NEXT_FREE + COLUMN_BYTES; // links in the two queues for routes
export const NEXT_LONG_REQUEST = NEXT_SHORT_REQUEST + COLUMN_BYTES;
export const HELD_SIGHT = NEXT_LONG_REQUEST + COLUMN_BYTES; // key of the stamp that it has on the fog
export const HELD_DETECTION = HELD_SIGHT + COLUMN_BYTES; // key
export const HELD_AUDIENCE = HELD_DETECTION + COLUMN_BYTES; // mask, of those two
export const FLASH_STAMP = HELD_AUDIENCE + COLUMN_BYTES; // key, that shows it to those whom it has attacked
export const FLASH_AUDIENCE = FLASH_STAMP + COLUMN_BYTES; // mask
export const FLASH_END_TICK = FLASH_AUDIENCE + COLUMN_BYTES; // i32

/** The columns below this address are state; those from here on are rebuilt within each step. */
export const STATE_COLUMNS_END = FLASH_END_TICK + COLUMN_BYTES;

export const HEADING_X = STATE_COLUMNS_END; // f32, unit vector of the move it would like to make
export const HEADING_Y = HEADING_X + COLUMN_BYTES; // f32
export const STEP_LENGTH = HEADING_Y + COLUMN_BYTES; // f32
export const BODY_OF_UNIT = STEP_LENGTH + COLUMN_BYTES; // its offset in the BODY columns
export const IS_LOOSE = BODY_OF_UNIT + COLUMN_BYTES; // created or put somewhere since the spatial grid was built
export const GRID_BUCKET = IS_LOOSE + COLUMN_BYTES; // offset of its cell's counter in the spatial grid

// Copies of the living, sorted by cell of the spatial grid, so that neighbours load four at a time.
export const BODY_X = GRID_BUCKET + COLUMN_BYTES; // f32
export const BODY_Y = BODY_X + COLUMN_BYTES; // f32
export const BODY_RADIUS = BODY_Y + COLUMN_BYTES; // f32
export const BODY_OWNER_BIT = BODY_RADIUS + COLUMN_BYTES; // u32
export const BODY_STATE = BODY_OWNER_BIT + COLUMN_BYTES; // u32
export const BODY_TRAITS = BODY_STATE + COLUMN_BYTES; // u32
export const BODY_SEEN_BY = BODY_TRAITS + COLUMN_BYTES; // u32
export const BODY_UNIT = BODY_SEEN_BY + COLUMN_BYTES;

// The same bodies as records, for reading all about a few: x, y, radius, flags, facing x, facing y, owner bit, unit.
export const BODY_RECORDS = BODY_UNIT + COLUMN_BYTES;
export const BODY_RECORD_BYTES = 32;
export const RECORD_FLAGS = 12;

// Lists that the host and the core hand each other.
export const LIST_HANDLE = BODY_RECORDS + (BODY_RECORD_BYTES / 4) * COLUMN_BYTES; // u32
export const LIST_X = LIST_HANDLE + COLUMN_BYTES; // f32
export const LIST_Y = LIST_X + COLUMN_BYTES; // f32
export const LIST_HUB = LIST_Y + COLUMN_BYTES; // i32, packed point
export const LIST_RETURN_HUB = LIST_HUB + COLUMN_BYTES; // i32, packed point

export const COLUMNS_END = LIST_RETURN_HUB + COLUMN_BYTES;
