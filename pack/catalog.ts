// Every ground tile, cliff, water, destructable and doodad that the pack has art for.
// pack/data turns these rows into tables, and pack/maps places from them.

export { DESTRUCTABLES } from "./catalog/destructables.ts";
export { DOODADS } from "./catalog/doodads.ts";
export type { Destructable, Doodad } from "./catalog/scenery-row.ts";
export { CLIFF_TILES, GROUND_TILES, WATERS } from "./catalog/terrain.ts";
