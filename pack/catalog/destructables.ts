import type { SceneryKind } from "../scenery/recipes.ts";
import { BARRIERS } from "./destructables/barriers.ts";
import { CROSSINGS } from "./destructables/crossings.ts";
import { TREES } from "./destructables/trees.ts";
import { type Destructable, doodad, type Fit, nameOf } from "./scenery-row.ts";

type Traits = Pick<Destructable, "life" | "targetType" | "walkable" | "blocksSight">;
type Details = Fit & { readonly pathing?: string };

function alike(
  ids: string,
  file: string,
  kind: SceneryKind,
  traits: Traits,
  details: Details = {},
): Destructable[] {
  const { pathing, theme = "bare", ...fit } = details;
  return ids
    .split(" ")
    .map((id) => ({ ...doodad(id, nameOf(kind), file, { kind, theme, ...fit }, pathing), ...traits }));
}

function debris(life: number): Traits {
  return { life, targetType: "debris", walkable: false };
}

function boulder(life: number): Traits {
  return { ...debris(life), blocksSight: true };
}

function floor(life: number): Traits {
  return { life, targetType: "decoration", walkable: true };
}

function ornament(life: number): Traits {
  return { life, targetType: "decoration", walkable: false };
}

function blocker(id: string, name: string, pathing: string, blocksSight = false): Destructable {
  const art = { kind: "unseen", theme: "bare" } as const;
  return {
    ...doodad(id, name, "Doodads\\Terrain\\LOSBlocker", art, pathing),
    ...ornament(9999),
    blocksSight,
  };
}

const PILLAR: Traits = { life: 50, targetType: "wall", walkable: false };
const FLOE: Traits = { life: 500, targetType: "bridge", walkable: true };
const SMALL = { pathing: "2x2Default" };
const MIDDLING = { pathing: "4x4Default" };
const LARGE = { pathing: "8x8Default" };
const UNDERFOOT = { pathing: "4x4Unbuildable" };
const SNOWY = { theme: "snowy" } as const;
const ICY = { theme: "icy" } as const;

const TERRAIN = "Doodads\\Terrain";
const TEMPERATE = "Doodads\\LordaeronSummer\\Terrain";
const FROZEN = "Doodads\\Icecrown\\Terrain";
const CINEMATIC = "Doodads\\Cinematic";
const COLD_WATER = "Doodads\\Northrend\\Water";
const MAGE_CITY = "Doodads\\Dalaran";

const BLOCKERS = [
  blocker("YTlb", "Sight blocker", "2x2Default", true),
  blocker("Ytlc", "Large sight blocker", "4x4Default", true),
  blocker("YTpb", "Ground blocker", "2x2Default"),
  blocker("YTpc", "Large ground blocker", "4x4Default"),
  blocker("YTab", "Air blocker", "2x2Cyan"),
  blocker("YTac", "Large air blocker", "4x4Cyan"),
  blocker("YTfb", "Ground and air blocker", "2x2Unflyable"),
  blocker("YTfc", "Large ground and air blocker", "4x4Unflyable"),
  blocker("DTep", "Lift blocker", "16x4Default"),
];

const DEBRIS = [
  alike("LTbr", "Buildings\\Other\\BarrelsUnit0", "barrel", debris(20), SMALL),
  alike("LTbx", "Buildings\\Other\\BarrelsUnit1", "oldBarrel", debris(20), SMALL),
  alike("LTbs", "Buildings\\Other\\BarrelsUnit", "barrels", debris(20), SMALL),
  alike("LTex", "Units\\Other\\TNTBarrel", "powderKeg", debris(20), SMALL),
  alike("LTcr", `${TEMPERATE}\\Crates 2`, "crates", debris(20), MIDDLING),
  alike("LTba", `${TEMPERATE}\\Barricade 2`, "barricade", debris(50), MIDDLING),
  alike("LOcg", "Doodads\\LordaeronSummer\\Props\\Cage", "cage", debris(50), MIDDLING),
  alike("LTrc LTrt", `${TEMPERATE}\\LoardaeronRockChunks 6`, "rockPile", boulder(250), MIDDLING),
  alike("DTrc", `${TERRAIN}\\RockChunks 6`, "rockPile", boulder(250), { ...MIDDLING, theme: "dungeon" }),
  alike("ITcr", `${FROZEN}\\ClearIceRock 6`, "iceBoulder", boulder(500), LARGE),
  alike("ITig", "Doodads\\Icecrown\\Structures\\Igloo", "igloo", boulder(250), MIDDLING),
  alike("NTbd", `${COLD_WATER}\\Battleship`, "ship", debris(200), { ...LARGE, ...SNOWY }),
  alike("ATwf", `${TERRAIN}\\Wharf`, "pier", debris(500)),
  alike("DTes", "Doodads\\Dungeon\\Terrain\\EggSack 2", "eggs", debris(15), SMALL),
  alike("DTsp", "Abilities\\Spells\\Orc\\SpikeBarrier", "spikes", debris(200), UNDERFOOT),
  alike("DTlv", `${CINEMATIC}\\DungeonLever`, "lever", debris(5), SMALL),
  alike("XTbd", `${MAGE_CITY}\\Terrain\\DalaranBuilding 2`, "tower", debris(2500), {
    pathing: "8x8Unflyable",
  }),
  alike("XTvt", `${MAGE_CITY}\\Terrain\\DalaranVioletCitadel`, "citadel", debris(2500), {
    pathing: "12x12Unflyable",
  }),
  alike("XTmp", `${TERRAIN}\\DalaranMagicalPen`, "pen", debris(250), { pathing: "8x8PenPath" }),
  alike("XTm5", `${TERRAIN}\\DalaranMagicalPen45`, "pen", debris(250), { pathing: "8x8PenPath", turn: 45 }),
  alike("XTmx", `${TERRAIN}\\DalaranMagicalPenWall`, "penWall", debris(250), { pathing: "8x2Default" }),
  alike("XTx5", `${TERRAIN}\\DalaranMagicalPenWall45`, "penWall", debris(250), {
    pathing: "Fence45",
    turn: -45,
    size: 1.3,
  }),
  alike("BTsc", "Doodads\\Underground\\Terrain\\SupportBeam", "supportBeam", PILLAR, SMALL),
  alike("BTrs", `${CINEMATIC}\\RessurectionStoneSW`, "shrine", PILLAR, MIDDLING),
  alike("BTrx", `${CINEMATIC}\\RessurectionStoneSE`, "shrine", PILLAR, MIDDLING),
];

const ORNAMENTS = [
  alike("Dofw", "Doodads\\Dungeon\\Props\\Forcewall", "forceWall", ornament(500), { pathing: "16x2Default" }),
  alike("Dofv", "Doodads\\Dungeon\\Props\\Forcewall45", "forceWall", ornament(500), {
    pathing: "StoneWall2Path",
    turn: -45,
  }),
  alike("OTsp", `${CINEMATIC}\\ShimmeringPortal`, "portal", ornament(50)),
  alike("ITag", `${CINEMATIC}\\RockinArthas`, "knightStatue", ornament(50), { ...ICY, size: 0.6 }),
  { ...doodad("OTds", "Storm", `${CINEMATIC}\\DemonStorm`), ...ornament(50) },
];

const FLOORS = [
  alike("OTip", `${TERRAIN}\\InvisiblePlatform`, "unseen", floor(50), UNDERFOOT),
  alike("OTis", `${TERRAIN}\\InvisiblePlatformSmall`, "unseen", floor(50), { pathing: "2x2Unbuildable" }),
  alike("DTfp DTfx", `${CINEMATIC}\\FootSwitch`, "floorPlate", floor(50), UNDERFOOT),
  alike("DTrf DTrx", `${CINEMATIC}\\ElevatorPuzzle`, "lift", floor(50), { pathing: "8x8Unbuildable" }),
  alike("ZTnc", "Doodads\\Ruins\\Props\\Ruins_NagaCircle", "stoneRing", floor(500), UNDERFOOT),
  alike("Volc", "Abilities\\Spells\\Other\\Volcano", "volcano", floor(2500), { theme: "dungeon" }),
  alike("XOkt", `${MAGE_CITY}\\Props\\KingThrone`, "greatThrone", floor(500)),
  alike("XOk1", `${MAGE_CITY}\\Props\\KingThrone45`, "greatThrone", floor(500), { turn: -45 }),
  alike("XOk2", `${MAGE_CITY}\\Props\\KingThrone135`, "greatThrone", floor(500), { turn: 45 }),
  alike("IOt0", `${FROZEN}\\IceCrownThrone`, "greatThrone", floor(500), ICY),
  alike("IOt1", `${FROZEN}\\IceCrownThrone45`, "greatThrone", floor(500), { ...ICY, turn: -45 }),
  alike("IOt2", `${FROZEN}\\IceCrownThrone135`, "greatThrone", floor(500), { ...ICY, turn: 45 }),
  alike("ITf1", `${COLD_WATER}\\North_IceFloe`, "iceFloe", FLOE, UNDERFOOT),
  alike("ITf2", `${COLD_WATER}\\North_IceFloe2`, "iceFloe", FLOE, { ...UNDERFOOT, look: 1 }),
  alike("ITf3", `${COLD_WATER}\\North_IceFloe3`, "iceFloe", FLOE, { ...UNDERFOOT, look: 2 }),
  alike("ITf4", `${COLD_WATER}\\North_IceFloe4`, "iceFloe", FLOE, { ...UNDERFOOT, look: 3, size: 0.6 }),
];

export const DESTRUCTABLES: readonly Destructable[] = [
  TREES,
  BLOCKERS,
  BARRIERS,
  CROSSINGS,
  ...DEBRIS,
  ...ORNAMENTS,
  ...FLOORS,
].flat();
