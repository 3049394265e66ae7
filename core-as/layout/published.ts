// What a step publishes for drawing. Three buffers take turns, so the pair being interpolated
// is never the one being written.

export const PUBLISHED_BUFFER_COUNT = 3;

// A pose is eight 32-bit words (two RGBA texels), stored at its unit's slot.
export const POSE_WORDS = 8;
export const POSE_X = 0; // f32, world units
export const POSE_Y = 1; // f32
export const POSE_FACING_X = 2; // f32, unit vector
export const POSE_FACING_Y = 3; // f32
export const POSE_HANDLE = 4; // u32, 0 for an empty slot
export const POSE_LOOK = 5; // u32: unit type | owner << 16 | stance << 21 | hidden << 23 | animation << 24
export const POSE_ANIMATION_START = 6; // u32, tick; for the two of birth, progress out of FULL_PROGRESS
export const POSE_LIFE_FRACTION = 7; // f32, 0 for a corpse

export const LOOK_TYPE_MASK = 0xffff;
export const LOOK_OWNER_SHIFT = 16;
export const LOOK_OWNER_MASK = 0x1f;
export const LOOK_STANCE_SHIFT = 21;
export const LOOK_STANCE_MASK = 0x3;
/** Inside something; in a published pose, also out of the viewer's sight. */
export const LOOK_HIDDEN = 1 << 23;
export const LOOK_ANIMATION_SHIFT = 24;

export const ANIMATION_STAND = 0;
export const ANIMATION_WALK = 1;
/** Restarts with each swing. */
export const ANIMATION_ATTACK = 2;
export const ANIMATION_DEATH = 3;
export const ANIMATION_WORK = 4;
/** Restarts with each chop. */
export const ANIMATION_CHOP = 5;
/** A building going up. */
export const ANIMATION_BIRTH = 6;
/** The same with nobody at work: whatever else moves on it stands still too. */
export const ANIMATION_BIRTH_PAUSED = 7;
export const ANIMATION_SPELL = 8;
export const ANIMATION_CHANNEL = 9;
/** From its present stance to the other. */
export const ANIMATION_MORPH = 10;
export const FULL_PROGRESS = 1 << 16;

// A stance picks among a model's versions of each animation.
export const STANCE_PLAIN = 0;
export const STANCE_GOLD = 1;
export const STANCE_LUMBER = 2;
export const STANCE_ALTERNATE = 3;

// A flight is one missile, eight 32-bit words. Flights are packed and change place between ticks,
// so each carries its own last step for interpolation.
export const FLIGHT_WORDS = 8;
export const FLIGHT_X = 0; // f32
export const FLIGHT_Y = 1; // f32
export const FLIGHT_STEP_X = 2; // f32, moved during this tick
export const FLIGHT_STEP_Y = 3; // f32
export const FLIGHT_TRAVELLED = 4; // f32, world units so far
export const FLIGHT_REMAINING = 5; // f32, world units to the target
export const FLIGHT_SHOOTER_LOOK = 6; // u32, as POSE_LOOK
export const FLIGHT_TARGET_LOOK = 7; // u32, as POSE_LOOK, or NO_LOOK for a shot at the ground or at scenery
export const NO_LOOK = -1;
