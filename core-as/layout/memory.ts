// The fixed part of memory: a header, the unit columns, then buffers. What depends on the size of
// the map is allocated above FIXED_END during set-up, and the header holds its address.
import { EVENT_WORDS, MOBILITY_COUNT, PHASE_COUNT } from "./codes";
import { COLUMNS_END } from "./columns";
import { FIELD_CAPACITY, MISSILE_CAPACITY, PLAYER_CAPACITY, UNIT_CAPACITY } from "./limits";
import { FLIGHT_WORDS, POSE_WORDS, PUBLISHED_BUFFER_COUNT } from "./published";
import { SHAPE_BYTES, STAMP_BYTES, STAMPS_PER_UNIT } from "./vision";

// Header, the part that is state. Words are i32 unless marked.
export const HEADER_STATE = 64;
export const TICK = HEADER_STATE;
export const SLOT_COUNT = TICK + 4; // slots ever used
export const LIVING_COUNT = SLOT_COUNT + 4;
export const FIRST_FREE = LIVING_COUNT + 4; // link: unit + 1, or 0 for none
export const RANDOM_STATE = FIRST_FREE + 4; // u64
export const MISSILE_COUNT = RANDOM_STATE + 8;
export const GRID_VERSION = MISSILE_COUNT + 4; // counts changes to the pathing grid
export const PATH_DEBT = GRID_VERSION + 4; // cells searched beyond earlier budgets
export const ATTACK_COSINE = PATH_DEBT + 4; // f32, how squarely a unit must face its target
export const SHORT_REQUESTS = ATTACK_COSINE + 4; // links to the first and the last
export const LONG_REQUESTS = SHORT_REQUESTS + 8;
export const ENEMY_MASKS = LONG_REQUESTS + 8; // u32 per player
export const SIGHT_SHARES = ENEMY_MASKS + PLAYER_CAPACITY * 4; // u32 per player: who else sees what it sees
export const ALL_SEEING_PLAYERS = SIGHT_SHARES + PLAYER_CAPACITY * 4; // u32, those who know no fog
export const FOG_SWITCHES = ALL_SEEING_PLAYERS + 4;
export const IS_NIGHT = FOG_SWITCHES + 4;
export const SIGHT_CURSOR = IS_NIGHT + 4; // the unit whose stamps are looked at next
export const FIELD_RECORD_BYTES = 32;
export const FIELD_RECORDS = SIGHT_CURSOR + 4;
export const DEMAND_RECORD_COUNT = 1024;
export const DEMAND_RECORD_BYTES = 12;
export const DEMAND_RECORDS = FIELD_RECORDS + FIELD_CAPACITY * FIELD_RECORD_BYTES;
export const HEADER_STATE_END = DEMAND_RECORDS + DEMAND_RECORD_COUNT * DEMAND_RECORD_BYTES;

// Header, fixed at set-up. The grid has a border of blocked cells, so nothing checks bounds.
export const GRID_ORIGIN_X = 1 << 14; // f32, of the border's corner
export const GRID_ORIGIN_Y = GRID_ORIGIN_X + 4; // f32
export const MAP_WIDTH = GRID_ORIGIN_Y + 4; // cells, without the border
export const MAP_HEIGHT = MAP_WIDTH + 4;
export const GRID_STRIDE = MAP_HEIGHT + 4; // cells from one row to the next
export const GRID_CELL_COUNT = GRID_STRIDE + 4;
export const TILES_ACROSS = GRID_CELL_COUNT + 4;
export const TILES_UP = TILES_ACROSS + 4;
export const TERRAIN_CELLS = TILES_UP + 4; // address: flags, u8 per cell
export const FOOTPRINT_CELLS = TERRAIN_CELLS + 4; // address: counters, u32 per cell; state
export const PASSABLE_CELLS = FOOTPRINT_CELLS + 4; // address: a bit per mobility, u16 per cell
export const FIELD_COUNT = PASSABLE_CELLS + 4;
export const SEARCHES = FIELD_COUNT + 4; // address: one per field, then one per thread
export const SEARCH_BYTES = SEARCHES + 4;
export const FOG_STATE = SEARCH_BYTES + 4; // address: the part of the fog's cells that is state
export const FOG_STATE_BYTES = FOG_STATE + 4;
export const FOG_PICTURE = FOG_STATE_BYTES + 4; // address: u8 per fog cell, for the viewer
export const FOG_HEADER = FOG_PICTURE + 4;
const FOG_HEADER_BYTES = 96;
export const MOBILITY_MAPS = FOG_HEADER + FOG_HEADER_BYTES; // address per mobility

// Header, the results of a step and what can be worked out from state.
export const EVENT_COUNT = MOBILITY_MAPS + MOBILITY_COUNT * 4;
export const CELLS_SEARCHED = EVENT_COUNT + 4; // during the last step
export const GROUP_SPREAD = CELLS_SEARCHED + 4; // f32, of the group last arranged
export const SLOWEST_SPEED = GROUP_SPREAD + 4; // f32, likewise
export const GROUP_FLAGS = SLOWEST_SPEED + 4; // its PARTY_FLAGS
export const VIEWERS = GROUP_FLAGS + 4; // u32, the players for whose eyes a tick is published; 0 shows all
export const FOG_VERSION = VIEWERS + 4; // counts changes to the fog
export const FLIGHT_COUNT = FOG_VERSION + 4; // of those published
export const PHASE_MILLISECONDS = FLIGHT_COUNT + 4; // f32 per phase
export const SPATIAL_HEADER = PHASE_MILLISECONDS + PHASE_COUNT * 4;
/** On a cache line of its own, since every thread writes to it. */
export const JOB_BOARD = GRID_ORIGIN_X + 1024;
export const LANE_PACKING = JOB_BOARD + 1024;
export const COLLISION_SPACE = LANE_PACKING + 256;
export const NEAREST_MEMO = COLLISION_SPACE + 8192;
export const NEAREST_MEMO_COUNT = 256;

/** In a step a unit can be sighted, be roused, begin a swing, land it and end its order, and every missile can arrive. */
export const EVENT_CAPACITY = UNIT_CAPACITY * 5 + MISSILE_CAPACITY;
export const EVENTS = COLUMNS_END;

export const MISSILE_BYTES = 64;
export const MISSILES = EVENTS + EVENT_CAPACITY * EVENT_WORDS * 4;

export const POSE_BUFFER_BYTES = UNIT_CAPACITY * POSE_WORDS * 4;
export const POSE_BUFFERS = MISSILES + MISSILE_CAPACITY * MISSILE_BYTES;
export const FLIGHT_BUFFER_BYTES = MISSILE_CAPACITY * FLIGHT_WORDS * 4;
export const FLIGHT_BUFFERS = POSE_BUFFERS + PUBLISHED_BUFFER_COUNT * POSE_BUFFER_BYTES;

export const SEEN_BUFFER_BYTES = UNIT_CAPACITY * 4;
export const SEEN_BUFFERS = FLIGHT_BUFFERS + PUBLISHED_BUFFER_COUNT * FLIGHT_BUFFER_BYTES;

export const JOB_CAPACITY = 4096;
export const JOB_BYTES = 64;
export const JOBS = SEEN_BUFFERS + PUBLISHED_BUFFER_COUNT * SEEN_BUFFER_BYTES;

const MEBIBYTE = 1 << 20;
export const SPATIAL_CELLS = JOBS + JOB_CAPACITY * JOB_BYTES;
export const SPATIAL_BLOCKS = SPATIAL_CELLS + 9 * MEBIBYTE;
export const OPEN_BLOCK_CAPACITY = 1 << 17;
export const OPEN_BLOCKS = SPATIAL_BLOCKS + MEBIBYTE; // a bit per mobility, u16 per block of cells
export const LOOSE_UNITS = OPEN_BLOCKS + OPEN_BLOCK_CAPACITY * 2;
export const LOOSE_CAPACITY = 256;
export const SORT_SPACE = LOOSE_UNITS + LOOSE_CAPACITY * 4;
export const FORMATION_SPACE = SORT_SPACE + 2 * MEBIBYTE;
export const FOOTPRINT_INPUT = FORMATION_SPACE + 8 * MEBIBYTE;
export const FOOTPRINT_INPUT_BYTES = MEBIBYTE;
export const DISC_SHAPES = FOOTPRINT_INPUT + FOOTPRINT_INPUT_BYTES; // one for each radius
export const SHADOW_SHAPES = DISC_SHAPES + 64 * SHAPE_BYTES; // one for each cell of a shape
export const SPARE_SHAPES = SHADOW_SHAPES + 1024 * SHAPE_BYTES;
export const STAMPS = SPARE_SHAPES + 8 * SHAPE_BYTES;
export const FIXED_END = STAMPS + (UNIT_CAPACITY + 1) * STAMPS_PER_UNIT * STAMP_BYTES;

export const PAGE_BYTES = 1 << 16;
/** Room for the host module's own data, and a heap that holds a diagnostic map of the largest grid. */
const HEAP_BYTES = 24 * MEBIBYTE;
export const INITIAL_PAGES = (FIXED_END + HEAP_BYTES) >> 16;
/** Just under 2 GiB, so that every address is a positive i32. */
export const MAXIMUM_PAGES = (1 << 15) - 1;
