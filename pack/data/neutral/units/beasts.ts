// Creeps on four legs or more, and those that fly.

import {
  FLYER,
  HITS_AIR,
  HITS_GROUND,
  health,
  homing,
  splash,
  swing,
  type Weapon,
  weapon,
} from "../../source/index.ts";
import {
  auto,
  BULKY,
  body,
  bolts,
  type CreepPart,
  casts,
  family,
  has,
  hire,
  hits,
  LIGHT,
  LONG_ARMS,
  look,
  MEDIUM,
  NO_CORPSE,
  regains,
  SLIM,
  SWIMS,
  size,
  strikes,
  TINY,
  throws,
  timed,
  UNARMED,
  WAKEFUL,
} from "./creep-source.ts";
import {
  ACID,
  DRAGON_FIRE,
  FIREBALL,
  FROST_BREATH,
  LIGHTNING,
  QUILL,
  SPARK,
  VENOM_BREATH,
  WATER,
} from "./missiles.ts";

const SPLASHED = "ground structure debris enemy";
const BLAST = splash([50, 150, 250], [0.5, 0.25], SPLASHED);
const CRACKLE = splash([75, 150, 225], [0.5, 0.25], SPLASHED);

const wolf = family({ speed: 350 }, timed(0.33, 0.64));
const GIANT_WOLF = [{ collisionRadius: 47 }, strikes({ range: 90 }), has("ACct")];
const DIRE_WOLF = [BULKY, strikes({ range: 90 }), casts("ACct ACro")];
const mammoth = family(look("Mammoth"), timed(0.5, 0.7));
const lizard = family(
  look("ThunderLizard"),
  BULKY,
  bolts(LIGHTNING, 1500),
  strikes(CRACKLE, { range: 500 }),
  timed(0.5, 0.56),
);
const salamander = family(
  look("ThunderLizardSalamander"),
  BULKY,
  bolts(FIREBALL),
  strikes(BLAST, { range: 500 }),
  timed(0.5, 0.64),
);

const HUNTERS = [
  wolf("nwlt", 2, "Timber Wolf", look("TimberWolf"), size(0.75, 1.1)),
  wolf("nwlg", 4, "Giant Wolf", look("TimberWolf"), size(1.1, 1.2), ...GIANT_WOLF),
  wolf("nwld", 6, "Dire Wolf", look("DireWolf"), size(1.2, 1.3), ...DIRE_WOLF),
  wolf("nwwf", 2, "Snow Wolf", look("WhiteWolf", "TimberWolf"), size(1, 1.25)),
  wolf("nwwg", 4, "Giant Snow Wolf", look("WhiteWolf", "TimberWolf"), size(1.2, 1.5), ...GIANT_WOLF),
  wolf("nwwd", 6, "Dire Snow Wolf", look("WhiteWolf", "TimberWolf"), size(1.45, 2), ...DIRE_WOLF),
  wolf(
    "nspp",
    2,
    "Spirit Boar",
    look("SpiritPig", "Razorback"),
    body(200, 0),
    TINY,
    WAKEFUL,
    NO_CORPSE,
    hits("10+1d2", { cooldown: 1, range: 90 }),
  ),
  family(look("PolarBear", "FrostBear"), BULKY, SWIMS, LONG_ARMS, timed(0.63, 0.67))(
    "nplg",
    6,
    "Giant Polar Bear",
    size(1.3, 2.4),
    body(900, 3, 320),
    hits("33+1d5"),
  ),
  mammoth("nmam", 3, "Mammoth", size(0.85, 1.75), body(450, 0, 300), hits("13+1d3")),
  mammoth("nmit", 5, "Bull Mammoth", size(1.05, 2.1), body(925, 1, 300), BULKY),
  lizard(
    "nltl",
    2,
    "Spark Lizard",
    size(0.85, 2.5),
    body(280, 0),
    hits("14+1d8", { cooldown: 1.5, range: 600 }),
    casts("Alit ACpu"),
  ),
  lizard(
    "nthl",
    6,
    "Storm Lizard",
    size(1.15, 2.5),
    hits("26+1d8"),
    casts("Alit ACt2"),
    hire(365, 150, 6, 440),
  ),
  lizard("nstw", 9, "Tempest Lizard", size(1.4, 3), regains(1.5), casts("Alit ACls ACcl Advc ACdv")),
  salamander("nslh", 3, "Young Salamander", size(0.6, 2.5), hits("20+1d8", { range: 400 })),
  salamander("nslr", 5, "Salamander", size(0.95, 2.5), hits("29+1d10"), casts("ACim ACfb")),
  salamander(
    "nslv",
    7,
    "Old Salamander",
    look("ThunderLizardVizier"),
    size(1.1, 2.5),
    casts("ACbl Ambd ACdm"),
    auto("Ablo"),
  ),
  salamander(
    "nsll",
    10,
    "Salamander Lord",
    size(1.25, 2.5),
    body(1800, 6, 270),
    regains(2),
    hits("43+3d8", { cooldown: 1.4 }),
    casts("ACim ACrf Advc ACdv", 700),
  ),
];

const spider = family(look("Spider"), timed(0.5, 0.3));
const spiderkin = family(look("Nerubian"), { speed: 320 });
const SPINNER = [
  throws("CryptFiendMissile", 500),
  strikes(HITS_GROUND, { range: 600 }),
  timed(0.64, 0.36),
  { acquisitionRange: 700 },
];
const scorpion = family(look("Archnathid", "Arachnathid"), BULKY, timed(0.53, 0.47));
const SMALL_SCORPION = [size(0.65, 1.4), hire(95, 5, 1, 440), has("Abu5")];

const CRAWLERS = [
  spider("nspr", 1, "Spider", size(0.5, 1.1)),
  spider("nspb", 1, "Black Spider", look("SpiderBlack"), size(1, 1.1)),
  spider("nspg", 1, "Forest Spider", look("SpiderGreen"), size(0.6, 1.5)),
  spider(
    "nssp",
    3,
    "Spitting Spider",
    look("SpiderBlue"),
    size(1, 1.5),
    bolts(ACID, 1200),
    hits("24+1d8"),
    timed(0.4, 0.3),
    has("ACvs"),
  ),
  spider("nsgt", 4, "Giant Spider", size(1.25, 1.5), body(550, 1, 300), has("ACvs ACen")),
  spider(
    "nsbm",
    6,
    "Spider Mother",
    look("SpiderBlue"),
    size(1.5, 1.5),
    { speed: 320 },
    has("ACvs ACen Aspd"),
  ),
  spiderkin("nspd", 1, "Spiderling", size(0.6, 1.5), { speed: 270 }, MEDIUM),
  spiderkin("nnwa", 3, "Crypt Crawler", size(1.2, 1.75), has("Assp"), hire(215, 0, 2, 60)),
  spiderkin(
    "nnwl",
    3,
    "Crypt Weaver",
    look("NerubianSpiderLord"),
    size(1, 2),
    body(350, 0),
    ...SPINNER,
    casts("ACwb ACrd Aspa"),
    auto("Aweb"),
    hire(200, 35, 3, 220),
  ),
  spiderkin(
    "nnws",
    5,
    "Crypt Stalker",
    look("NerubianSpiderLord"),
    size(1.55, 1.8),
    body(750, 3),
    BULKY,
    has("Assp"),
  ),
  spiderkin(
    "nnwq",
    7,
    "Crypt Queen",
    look("NerubianQueen"),
    size(1.6, 2),
    BULKY,
    ...SPINNER,
    casts("ACua ACca ACrd Aspa"),
    auto("Arai"),
  ),
  scorpion(
    "nanm",
    1,
    "Barbed Scorpion",
    ...SMALL_SCORPION,
    body(200, 1, 300),
    MEDIUM,
    throws(QUILL, 1500),
    strikes({ range: 600 }),
    { acquisitionRange: 650 },
  ),
  scorpion("nbnb", 1, "Buried Scorpion", ...SMALL_SCORPION, body(200, 1, 0), regains(10), UNARMED),
  scorpion(
    "nanw",
    3,
    "Giant Scorpion",
    look("ArchnathidGreen", "ArachnathidGreen"),
    size(0.9, 1.6),
    body(375, 2, 300),
  ),
];

const crab = family(look("SpiderCrabCreep", "SpinyCrab"));
const lobster = family(look("Lobstrokkred", "LobstrokkRed"), SLIM);
const blueLobster = family(look("Lobstrokkblue", "LobstrokkBlue"), MEDIUM, SLIM);
const PRAWN = [size(0.55, 1.4), body(170, 6), timed(0.38, 0.6)];
const turtle = family(SWIMS, { speed: 270, armor: 4 }, has("ANth"));
const SPITS_WATER = [throws(WATER, 1300), timed(0.5, 0.3), MEDIUM];
const hydra = family(look("Hydra"), SWIMS, BULKY, { speed: 270 }, throws(ACID, 900), timed(0.7, 0.3));

const SEA_BEASTS = [
  crab("nscb", 1, "Shore Crab", size(1, 1.2), SLIM),
  crab("nsc2", 3, "Giant Crab", size(1.2, 1.5)),
  crab("nsc3", 5, "King Crab", size(1.35, 1.72), body(850, 3)),
  lobster("nlpr", 1, "Prawn", ...PRAWN),
  lobster("nlps", 1, "Summoned Prawn", ...PRAWN, NO_CORPSE),
  lobster("nlpd", 2, "Pool Lobster", size(0.6, 1.65), body(210, 6), hits("7+1d6")),
  lobster("nlsn", 5, "Giant Lobster", size(0.8, 1.9), body(620, 6), hits("25+1d5"), hire(315, 0, 4, 260)),
  lobster(
    "nlkl",
    7,
    "Lobster Lord",
    look("Lobstrokkgreen", "LobstrokkGreen"),
    size(1, 2.5),
    body(800, 6, 270),
    BULKY,
    has("ACce ACav"),
  ),
  blueLobster(
    "nltc",
    2,
    "Lobster Mender",
    size(0.57, 1.5),
    body(240, 6),
    throws(WATER, 900),
    casts("Anh1 ACf2", 300),
    auto("Anhe"),
  ),
  blueLobster(
    "nlds",
    5,
    "Lobster Seer",
    size(0.8, 1.75),
    body(480, 6),
    bolts(WATER),
    casts("Aenw Aslp", 300),
    hire(500, 100, 4, 440),
  ),
  turtle(
    "ntrh",
    1,
    "Young Sea Turtle",
    look("SeaTurtleRange", "SeaTurtleGreen"),
    size(0.4, 1.5),
    body(220, 0),
    ...SPITS_WATER,
  ),
  turtle(
    "ntrs",
    2,
    "Sea Turtle",
    look("SeaTurtle", "SeaTurtleGreen"),
    size(0.5, 2),
    { life: 250 },
    hits("5+1d5"),
  ),
  turtle(
    "ntrt",
    4,
    "Giant Sea Turtle",
    look("GiantSeaTurtleRange", "SeaTurtleGreen"),
    size(0.8, 2.5),
    { life: 375 },
    BULKY,
    ...SPITS_WATER,
    hire(295, 35, 3, 60),
  ),
  turtle(
    "ntrg",
    7,
    "Ancient Sea Turtle",
    look("GiantSeaTurtle", "SeaTurtleGreen"),
    size(1, 3),
    { life: 1250 },
    BULKY,
    hits("38+1d8"),
  ),
  turtle(
    "ntrd",
    10,
    "Dragon Turtle",
    look("DragonSeaTurtle", "SeaTurtleRed"),
    size(1.2, 4),
    { life: 2000, collisionRadius: 64 },
    hits("64+1d19"),
    LONG_ARMS,
    casts("ACc2 ACdv Advc ANt2"),
  ),
  hydra(
    "nhyh",
    3,
    "Young Hydra",
    size(0.75, 1.5),
    health(350, 0, "medium"),
    { collisionRadius: 32 },
    regains(4),
    has("Aspo"),
  ),
  hydra("nhyd", 6, "Hydra", size(1.1, 2.5), body(575, 0), regains(10), hits("25+1d6"), has("Aspo Aspt")),
  hydra(
    "nehy",
    7,
    "Old Hydra",
    size(1.2, 2.5),
    body(850, 0),
    regains(15),
    hits("34+1d10", BLAST, { range: 600 }),
    casts("ACff", 400),
    auto("Afae"),
  ),
  hydra(
    "nahy",
    10,
    "Ancient Hydra",
    size(1.55, 3),
    body(1600, 2),
    regains(25),
    hits("75+2d11", { cooldown: 1.5 }),
    casts("Aspo Awrh ACdv Advc Aspy"),
  ),
];

const WINGED = { ...FLYER, daySight: 1400, speed: 350 };
const harpy = family(look("Harpy"), WINGED, { collisionRadius: 32 }, bolts("HarpyMissile", 1500));
const HARPY_WITCH = [look("HarpyWitch"), bolts(SPARK, 1200)];
const CLOSE = strikes({ range: 500 });

const HARPIES = [
  harpy("nhar", 1, "Harpy", size(1, 1.2), body(210, 0, 270)),
  harpy(
    "nhrr",
    3,
    "Harpy Raider",
    size(1.7, 1.2),
    body(340, 1),
    hits("20+1d5", { cooldown: 1.6 }),
    CLOSE,
    hire(215, 20, 2, 360),
  ),
  harpy(
    "nhrw",
    3,
    "Harpy Witch",
    ...HARPY_WITCH,
    size(1, 1.2),
    body(280, 0),
    LIGHT,
    casts("ACff"),
    auto("Afae"),
    hire(240, 30, 2, 640),
  ),
  harpy("nhrh", 5, "Harpy Hag", ...HARPY_WITCH, size(1.7, 1.5), CLOSE, casts("ACcs ACsl"), auto("Acrs")),
  harpy(
    "nhrq",
    7,
    "Harpy Queen",
    look("HarpyQueen"),
    size(2.1, 2),
    body(750, 2),
    hits("23+1d9", CRACKLE),
    CLOSE,
    casts("ACr2 ACcy", 400),
  ),
];

/** A dragon's id, and its damage to the ground and to flyers. */
type Age = readonly [id: string, ground: string, air: string, ...parts: CreepPart[]];

function dragons(
  colour: string,
  model: string,
  breath: Weapon,
  ability: string,
  whelp: Age,
  drake: Age,
  dragon: Age,
) {
  const grow = family(look(model), WINGED, BULKY, UNARMED, has(ability));
  function aged(
    [id, ground, air, ...parts]: Age,
    level: number,
    age: string,
    shot: Weapon,
    ...shared: CreepPart[]
  ) {
    const attack = level === 10 ? "chaos" : "pierce";
    const weapons = [
      weapon(`${attack} ${ground}`, 500, swing(1.8, 0.94, 0.56), breath, shot, HITS_GROUND),
      weapon(`${attack} ${air}`, 300, swing(Number(shot.cooldown ?? 1.8), 0.94, 0.56), breath, HITS_AIR),
    ];
    return grow(id, level, `${colour} ${age}`, ...shared, ...parts, ...weapons);
  }
  const grown = [
    WAKEFUL,
    regains(2),
    has(`Advc ACdv ACmi ${ability}`),
    { speed: 300, moveHeight: 325, stockDelay: 920 },
  ];
  return [
    aged(whelp, 3, "Whelp", { range: 600 }, look(`${model}Welp`, model), size(0.7, 1.75), body(340, 1), {
      acquisitionRange: 600,
    }),
    aged(drake, 6, "Drake", {}, size(1.2, 2), body(950, 2), { moveHeight: 280 }),
    aged(dragon, 10, "Dragon", { ...BLAST, cooldown: 1.5 }, size(1.75, 2.25), ...grown),
  ];
}

const DRAGONS = [
  dragons(
    "Red",
    "RedDragon",
    homing(DRAGON_FIRE, 900),
    "",
    ["nrdk", "24+1d8", "24+1d4", body(400, 1), LIGHT],
    ["nrdr", "35+1d12", "50+1d8"],
    ["nrwm", "45+3d12", "45+3d9"],
  ),
  dragons(
    "Black",
    "BlackDragon",
    homing(DRAGON_FIRE, 900),
    "",
    ["nbdr", "24+1d8", "24+1d4"],
    ["nbdk", "33+1d12", "48+1d8"],
    ["nbwm", "45+3d12", "67+3d9"],
  ),
  dragons(
    "Green",
    "GreenDragon",
    homing(VENOM_BREATH, 1500),
    "",
    ["ngrw", "24+1d8", "24+1d4", LIGHT],
    ["ngdk", "33+1d12", "48+1d8"],
    ["ngrd", "45+3d12", "45+3d9"],
  ),
  dragons(
    "Bronze",
    "BronzeDragon",
    homing(LIGHTNING, 1500),
    "Alit",
    ["nbzw", "24+1d8", "24+1d4"],
    ["nbzk", "33+1d12", "48+1d8"],
    ["nbzd", "45+3d12", "67+3d9"],
  ),
  dragons(
    "Blue",
    "AzureDragon",
    homing(FROST_BREATH, 800),
    "Afrb",
    ["nadw", "22+1d8", "20+1d4"],
    ["nadk", "30+1d12", "40+1d8"],
    ["nadr", "42+3d12", "58+3d9"],
  ),
  family(look("DragonSpawnBlue", "BlueDragonSpawn"), SLIM, timed(0.83, 0.5))(
    "nbdm",
    3,
    "Drakeling",
    size(0.9, 1.8),
    body(370, 1, 300),
    hits("11+1d2"),
    has("ACev"),
    hire(145, 0, 2, 220),
  ),
].flat();

export const BEASTS = [...HUNTERS, ...CRAWLERS, ...SEA_BEASTS, ...HARPIES, ...DRAGONS];
