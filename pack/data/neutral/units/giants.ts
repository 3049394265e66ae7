// Big creeps that fight with their weight.

import {
  bounty,
  DECAYS_ONLY,
  HITS_AIR,
  health,
  homing,
  swing,
  type Weapon,
  weapon,
} from "../../source/index.ts";
import {
  auto,
  BULKY,
  body,
  bolts,
  casts,
  family,
  has,
  hire,
  hits,
  LONG_ARMS,
  look,
  MEDIUM,
  NO_CORPSE,
  priced,
  regains,
  SLIM,
  SWIMS,
  size,
  strikes,
  timed,
  WAKEFUL,
} from "./creep-source.ts";
import { BOULDER, FROST_BOLT, SPARK } from "./missiles.ts";

const ogre = family(look("Ogre"), BULKY, size(1.25, 1.2));
const bearfolk = family(look("Furbolg"), BULKY);
const snowBearfolk = family(look("PolarFurbolg"), BULKY);
const BEAR_SHAMAN = [size(0.9), health(550, 0, "medium"), bolts(SPARK, 1200)];
const BEAR_TRACKER = [size(1.2, 1.5), body(950, 2, 320)];
const BEAR_CHAMPION = [size(1.3, 1.5), body(950, 5)];
const BEAR_ELDER = [size(1.4, 1.75), regains(1), casts("Awrs ACac")];

const OGRES_AND_BEARS = [
  ogre("nogr", 3, "Ogre"),
  ogre("nogm", 5, "Ogre Bruiser", size(1.6), body(850, 3), hire(300, 0, 4, 440)),
  ogre("nomg", 5, "Ogre Mage", look("OgreMagi"), size(1.4), casts("ACbb"), auto("Ablo")),
  ogre("nogl", 7, "Ogre Lord", look("OgreLord"), size(1.7, 2), casts("ACav ACsh")),
  bearfolk("nfrl", 4, "Bearfolk", size(1.15), { speed: 300 }),
  bearfolk("nfrp", 4, "Patched Bearfolk", look("FurbolgPanda"), { speed: 300 }),
  bearfolk(
    "nfrs",
    4,
    "Bearfolk Shaman",
    look("FurbolgShaman"),
    ...BEAR_SHAMAN,
    casts("ACr2"),
    hire(255, 30, 3, 360),
  ),
  bearfolk(
    "nfrb",
    6,
    "Bearfolk Tracker",
    look("FurbolgTracker"),
    ...BEAR_TRACKER,
    casts("ACff"),
    auto("Afae"),
  ),
  bearfolk("nfrg", 7, "Bearfolk Champion", ...BEAR_CHAMPION),
  bearfolk(
    "nfre",
    7,
    "Bearfolk Sage",
    look("FurbolgShaman"),
    size(1.25, 1.5),
    bolts(FROST_BOLT, 1200),
    casts("ACr2 ACls"),
  ),
  bearfolk("nfra", 8, "Bearfolk Elder", look("FurbolgElder"), ...BEAR_ELDER),
  snowBearfolk("nfpl", 4, "Snow Bearfolk", size(0.9), { speed: 300, collisionRadius: 32 }),
  snowBearfolk(
    "nfps",
    4,
    "Snow Bearfolk Shaman",
    look("PolarFurbolgTracker"),
    ...BEAR_SHAMAN,
    casts("ACf2 ACdm"),
    auto("AUfu"),
    hire(275, 30, 3, 330),
  ),
  snowBearfolk(
    "nfpt",
    6,
    "Snow Bearfolk Tracker",
    look("PolarFurbolgTracker"),
    ...BEAR_TRACKER,
    casts("ACsw"),
    auto("Aslo"),
  ),
  snowBearfolk("nfpc", 7, "Snow Bearfolk Champion", ...BEAR_CHAMPION),
  snowBearfolk("nfpu", 8, "Snow Bearfolk Elder", ...BEAR_ELDER),
];

const APE = [BULKY, LONG_ARMS, { speed: 320 }, size(1, 1.2)];
const ANCIENT_APE = [size(1.6, 1.5), body(1200, 5), regains(1.5), NO_CORPSE];
const sasquatch = family(look("Sasquatch"), ...APE);
const yeti = family(look("Wendigo"), ...APE);
const jungleApe = family(look("JungleBeast"), ...APE);
const owlbeast = family(look("Owlbear"), ...APE);

const APES = [
  sasquatch("nsqt", 5, "Sasquatch", body(750, 3, 270)),
  sasquatch(
    "nsqe",
    6,
    "Old Sasquatch",
    look("SasquatchShaman", "Sasquatch"),
    body(950, 2),
    casts("ACbh ACfr"),
  ),
  sasquatch("nsqo", 7, "Sasquatch Seer", size(1.35), casts("ACrj ACro")),
  sasquatch("nsqa", 9, "Ancient Sasquatch", ...ANCIENT_APE, casts("ACtc ACfr ACrn")),
  yeti("nwen", 4, "Yeti", size(0.9)),
  yeti("nwnr", 6, "Old Yeti", size(1.3), body(950, 3), has("ACbh")),
  yeti("nwns", 7, "Yeti Shaman", look("WendigoShaman", "Wendigo"), size(1.2), casts("ACrj ACro")),
  yeti("nwna", 9, "Ancient Yeti", ...ANCIENT_APE, casts("Awrs ACbh ACrn")),
  jungleApe("njg1", 3, "Jungle Ape", body(400, 0)),
  jungleApe("njga", 6, "Old Jungle Ape", size(1.2, 1.45), body(900, 1), hits("35+1d5")),
  jungleApe("njgb", 9, "Raging Jungle Ape", size(1.5, 1.7), body(1600, 2), casts("ACtc")),
  owlbeast("nowb", 4, "Owlbeast", size(1.2, 1.6), { speed: 300 }, hits("18+1d4"), hire(195, 0, 3, 220)),
  owlbeast("nowe", 6, "Angry Owlbeast", size(1.4, 1.8), body(950, 3)),
  owlbeast("nowk", 8, "Raging Owlbeast", size(1.6, 2.3), regains(1), casts("ACbh Awrs")),
];

const STONE = { ...WAKEFUL, deathType: DECAYS_ONLY, material: "Stone" };
const golem = family(look("RockGolem"), STONE);
const statue = family(look("GolemStatue", "ArmorGolem"), STONE, has("ACmi"));
const seaGiant = family(
  look("SeaGiant"),
  BULKY,
  SWIMS,
  { speed: 200, armor: 0 },
  timed(0.6, 0.56),
  priced(265, 85, 4),
);
const tusker = family(look("Magnataur"), BULKY, { speed: 300 }, strikes(swing(1.5, 0.66, 0.84)));
const treant = family(look("CorruptedEnt"), WAKEFUL, { deathType: DECAYS_ONLY }, timed(0.467, 0.5));

function atFlyers(damage: string, model: string): Weapon {
  return weapon(damage, 500, swing(1.35, 0.3, 0.3), homing(model, 1000), HITS_AIR);
}

const COLOSSI = [
  golem(
    "ngrk",
    2,
    "Mud Golem",
    size(0.6, 1.75),
    body(240, 0, 240),
    MEDIUM,
    SLIM,
    casts("ACmi ACsw", 300),
    auto("Aslo"),
    hire(145, 10, 2, 440),
  ),
  golem(
    "ngst",
    6,
    "Rock Golem",
    size(1.05, 1.85),
    body(675, 4),
    casts("ACmi ACtb"),
    atFlyers("pierce 28+1d5", BOULDER),
  ),
  golem(
    "nggr",
    9,
    "Granite Golem",
    size(1.5, 3),
    BULKY,
    regains(1.5),
    LONG_ARMS,
    casts("ACmi ACtb ACtc"),
    atFlyers("chaos 45+1d6", BOULDER),
  ),
  statue("narg", 3, "Guardian Statue", size(0.8, 1.5), body(500, 0, 240), MEDIUM, hits("10+1d2")),
  statue("nwrg", 6, "War Statue", size(1.25, 1.9), body(1000, 4), BULKY),
  statue(
    "nfgl",
    11,
    "Flesh Golem",
    look("units\\other\\FleshGolem"),
    size(1.75, 3),
    body(5600, 0, 270),
    MEDIUM,
    BULKY,
    regains(3),
    hits("normal 36+3d8"),
    casts("ACsh ACcr"),
    bounty(150, 10, 3),
  ),
  seaGiant(
    "nsgn",
    3,
    "Sea Giant",
    size(0.8, 2),
    { life: 350 },
    hits("11+1d2", { cooldown: 1.5 }),
    has("ACpv"),
  ),
  seaGiant(
    "nsgh",
    5,
    "Sea Giant Netter",
    look("SeaGiantGreen"),
    size(1, 2.4),
    { life: 725 },
    hits("19+1d4", { cooldown: 1.5 }),
    has("ACpv ACen"),
  ),
  seaGiant(
    "nsgb",
    8,
    "Sea Titan",
    size(1.2, 3),
    { life: 1000 },
    hits("42+1d7"),
    casts("ACpv Awrs ACtb", 400),
  ),
  tusker(
    "nmgw",
    5,
    "Tusked Giant",
    look("MagnataurBrown", "Magnataur"),
    size(1.125, 2.25),
    body(900, 2),
    hits("26+1d4"),
    has("ACmi"),
    hire(340, 15, 4, 440),
  ),
  tusker(
    "nmgr",
    8,
    "Tusked Raider",
    size(1.325, 2.75),
    body(1500, 2),
    hits("53+1d8"),
    casts("ACmi ACcb", 350),
    atFlyers("chaos 40+1d5", FROST_BOLT),
  ),
  tusker(
    "nmgd",
    10,
    "Tusked Tyrant",
    look("MagnataurBlue", "BlueMagnataur"),
    size(1.45, 3),
    body(2100, 3),
    hits("75+1d10"),
    casts("ACmi ACcb ACtc", 500),
    atFlyers("chaos 60+1d8", FROST_BOLT),
  ),
  statue("nsgg", 9, "Siege Statue", size(1.5, 2.5), body(1900, 5), hits("28+1d5")),
  treant("nepl", 5, "Plague Sapling", size(1.4, 1.5), casts("Aenr Aap3"), hits("31+1d5")),
  treant("nenc", 1, "Blighted Sapling", size(0.9)),
  treant("nenp", 3, "Poison Sapling", size(1.25, 1.35), body(290, 0), hits("17+1d4"), casts("Aenr ACvs")),
];

export const GIANTS = [...OGRES_AND_BEARS, ...APES, ...COLOSSI];
