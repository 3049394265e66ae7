// Creeps that walk on two legs and carry tools.

import { bounty, health } from "../../source/index.ts";
import {
  auto,
  body,
  bolts,
  type CreepPart,
  casts,
  family,
  has,
  hire,
  hits,
  look,
  MEDIUM,
  NO_CORPSE,
  priced,
  regains,
  SLIM,
  SWIMS,
  size,
  strikes,
  TINY,
  throws,
  timed,
  WAKEFUL,
} from "./creep-source.ts";
import {
  ARROW,
  AXE,
  DARK_BOLT,
  FIREBALL,
  FROST_BOLT,
  HOLY_BOLT,
  QUILL,
  SPARK,
  SPEAR,
  WATER,
} from "./missiles.ts";

const FROST_MAGE = [casts("ACf2"), auto("AUfu")];
const HEALS = auto("Anhe");
const SLOWS = auto("Aslo");

const bandit = family(look("Bandit"), WAKEFUL, SLIM, has("Ashm"));
const brigand = family(look("BanditSpearThrower"), WAKEFUL, SLIM, throws(SPEAR, 900));
const wizard = family(look("BanditMage"), timed(0.55, 0.85), MEDIUM);
const cultist = family(look("units\\undead\\Acolyte"), SLIM, bolts(DARK_BOLT), timed(0.53, 0.47));
const warlock = family(look("OrcWarlock"), bolts(DARK_BOLT), size(1.25, 1.25));
const outcast = family(WAKEFUL, timed(0.33, 0.64));
const outcastMage = family(look("units\\other\\DranaiMage"), WAKEFUL, bolts(SPARK, 1200), timed(0.59, 0.58));

const OUTLAWS = [
  bandit("nban", 1, "Bandit"),
  bandit("nrog", 3, "Rogue", size(1.3), hire(150, 0, 2, 60)),
  bandit("nenf", 5, "Enforcer", size(1.45), body(500, 1), hits("28+1d6"), has("Ashm ACev")),
  bandit("nbld", 7, "Bandit Lord", look("BanditLord"), size(1.3, 1.25), casts("Ashm ACav ACds")),
  brigand("nbrg", 2, "Brigand", size(1.1), has("Ashm")),
  brigand(
    "nass",
    4,
    "Assassin",
    size(1.3),
    body(450, 1, 300),
    MEDIUM,
    hits("24+1d6"),
    has("Ashm ACvs"),
    hire(250, 30, 3, 110),
  ),
  family(look("HumanMage"), SLIM, MEDIUM, bolts(HOLY_BOLT, 1200))(
    "nwiz",
    1,
    "Apprentice Wizard",
    body(180, 0),
  ),
  wizard("nwzr", 3, "Hedge Wizard", size(0.9, 1.5), body(340, 0), bolts(FROST_BOLT), ...FROST_MAGE),
  wizard("nwzg", 5, "Outlaw Wizard", size(1.1, 1.5), bolts(SPARK, 1200), hits("29+1d10"), casts("ACpu ACls")),
  wizard(
    "nwzd",
    8,
    "Dark Wizard",
    size(1.2, 1.5),
    health(1200, 4, "large"),
    regains(1),
    bolts(FIREBALL),
    strikes({ range: 500 }),
    casts("ACrd ACba ACpy"),
    auto("Arai"),
  ),
  cultist("nhfp", 1, "Fallen Priest", size(1.1), MEDIUM),
  cultist("nhdc", 3, "Deceiver", size(1.2, 1.1), body(300, 0), casts("ACcs"), auto("Acrs")),
  cultist("nhhr", 5, "Heretic", size(1.5, 1.25), casts("ACrd ACca"), auto("Arai")),
  warlock(
    "nsrn",
    6,
    "Storm Cultist",
    body(675, 2),
    TINY,
    timed(0.53, 0.47),
    casts("ACbl ACcl", 350),
    auto("Ablo"),
  ),
  warlock("nsrw", 9, "Storm Warlock", size(1.5), body(1500, 2), hits("73+2d8"), casts("ACmo ACad", 500)),
  outcast(
    "ndrp",
    2,
    "Outcast Netter",
    look("units\\other\\DranaiWhite"),
    size(0.9),
    body(325, 1),
    has("ACen"),
  ),
  outcast("ndrw", 3, "Outcast Watcher", look("units\\other\\Dranai")),
  outcast("ndrf", 1, "Outcast Guard", look("units\\other\\Dranai"), size(0.8, 0.85), body(240, 1), TINY),
  outcast(
    "ndrd",
    5,
    "Outcast Slayer",
    look("units\\other\\DranaiWhite"),
    size(1.15, 1.25),
    body(525, 0, 320),
    hits("18+1d3"),
    casts("ACim", 300),
    hire(260, 40, 4, 330),
  ),
  outcastMage(
    "ndrm",
    2,
    "Outcast Disciple",
    size(0.8, 0.85),
    body(280, 0),
    MEDIUM,
    TINY,
    hits("21+1d5"),
    casts("Anh1"),
    HEALS,
    hire(155, 15, 2, 135),
  ),
  outcastMage(
    "ndrs",
    6,
    "Outcast Seer",
    size(1.1, 1.25),
    body(775, 0),
    regains(1),
    hits("35+1d7"),
    casts("ACsw ACba AChv", 500),
    SLOWS,
  ),
];

const gnoll = family(look("Gnoll"), SLIM);
const gnollArcher = family(look("GnollArcher"), throws(ARROW, 1500), timed(0.4, 0.3));
const kobold = family(look("Kobold"), SLIM, timed(0.38, 0.6));
const boarfolk = family(look("RazorMane"), SLIM, timed(0.5, 0.3));
const satyr = family(look("Satyr"));
const satyrMage = family(look("SatyrTrickster"), SLIM, bolts(DARK_BOLT, 1500));

const SCAVENGERS = [
  gnoll("ngno", 1, "Gnoll"),
  gnoll("ngnb", 3, "Gnoll Brute", size(1.3), hire(215, 20, 2, 60)),
  gnollArcher("ngna", 1, "Gnoll Archer", size(0.9)),
  gnollArcher("ngns", 3, "Gnoll Poisoner", size(1.3), body(320, 1), MEDIUM, hits("20+1d9"), has("ACvs")),
  family(look("GnollWarden"), throws(SPARK, 1200))(
    "ngnw",
    3,
    "Gnoll Mystic",
    size(1.5),
    health(330, 0, "medium"),
    hits("20+1d9"),
    casts("ACpu"),
    hire(215, 20, 2, 180),
  ),
  family(look("GnollOverseer", "GnollKing"))(
    "ngnv",
    5,
    "Gnoll Packleader",
    size(1.75),
    body(750, 3),
    has("ACac"),
    hire(305, 35, 4, 440),
  ),
  kobold("nkob", 1, "Kobold", size(0.85), hire(90, 0, 1, 60)),
  kobold("nkot", 3, "Kobold Digger", size(1.25), body(325, 1), MEDIUM, has("ACbh")),
  kobold("nkol", 5, "Kobold Foreman", size(1.6), body(650, 3), has("ACac ACbh")),
  kobold(
    "nkog",
    3,
    "Kobold Stonecaller",
    look("KoboldGeomancer"),
    size(1.4),
    health(300, 0, "medium"),
    bolts(FIREBALL),
    casts("ACsw ACdm"),
    SLOWS,
    hire(255, 30, 2, 440),
  ),
  boarfolk("nrzs", 1, "Boarfolk Scout", size(1.2)),
  boarfolk("nrzt", 1, "Boarfolk Quiller", look("Bristleback", "Razorback"), size(1.1), throws(QUILL, 1500)),
  boarfolk("nrzb", 3, "Boarfolk Brute", size(1.6)),
  boarfolk(
    "nrzm",
    5,
    "Boarfolk Healer",
    look("RazorManeChief"),
    size(1.3),
    casts("AChw ACs9"),
    hire(350, 60, 4, 440),
  ),
  boarfolk("nrzg", 7, "Boarfolk Chief", look("RazorManeChief"), size(1.8), casts("ACah ACtb")),
  satyr("nsty", 1, "Satyr", size(1.15)),
  satyr("nstl", 5, "Satyr Reaver", size(1.8), casts("Ambd ACrd"), auto("Arai")),
  satyr(
    "nsth",
    9,
    "Satyr Lord",
    look("satyrhellcaller", "Satyr"),
    size(1.05, 1.25),
    body(1100, 4, 320),
    regains(1),
    hits("48+1d7"),
    casts("ACbl ACua ACad", 500),
    auto("Ablo"),
  ),
  satyrMage("nsat", 1, "Satyr Piper", casts("ACpu")),
  satyrMage(
    "nsts",
    3,
    "Satyr Hexer",
    size(1.6),
    health(340, 0, "medium"),
    casts("ACcs Ashm"),
    auto("Acrs"),
    hire(255, 30, 2, 330),
  ),
];

/** The three troll tribes differ in little but their colour and their high priests' spells. */
function trolls(
  tribe: string,
  ids: string,
  speeds: readonly [trapper: number, berserker: number, priest: number],
) {
  const [plain, priest, trapper, berserker, highPriest, warlord] = ids.split(" ");
  const trapperModel = tribe === "Ice" ? "IceTroll" : `${tribe}TrollTrapper`;
  const troll = family(look(`${tribe}Troll`), throws(AXE, 1200));
  const caster = family(
    look(`${tribe}TrollShadowPriest`),
    SLIM,
    bolts(tribe === "Ice" ? FROST_BOLT : FIREBALL),
    HEALS,
  );
  const name = `${tribe} Troll`;
  return (own: Readonly<Record<string, readonly CreepPart[]>>) => [
    troll(plain, 2, name),
    troll(
      trapper,
      3,
      `${name} Trapper`,
      look(trapperModel),
      body(400, 1, speeds[0]),
      MEDIUM,
      has("ACen"),
      ...(own[trapper] ?? []),
    ),
    troll(
      berserker,
      4,
      `${name} Berserker`,
      size(1.3, 1.5),
      body(450, 1, speeds[1]),
      MEDIUM,
      hire(245, 30, 3, 220),
    ),
    troll(warlord, 6, `${name} Warlord`, look(trapperModel), size(1.55, 2), body(750, 2, 320), has("ACat")),
    caster(
      priest,
      2,
      `${name} Priest`,
      body(240, 0),
      casts("Anh1"),
      priced(195, 10, 2),
      ...(own[priest] ?? []),
    ),
    caster(
      highPriest,
      4,
      `${name} High Priest`,
      size(1.25, 1.5),
      body(450, 0, speeds[2]),
      MEDIUM,
      ...own[highPriest],
    ),
  ];
}

const TROLLS = [
  trolls(
    "Forest",
    "nftr nfsp nftt nftb nfsh nftk",
    [270, 270, 270],
  )({
    nfsp: [casts("Anh1 ACdm"), hire(195, 10, 2, 120)],
    nfsh: [casts("Anh2 ACif ACd2"), hire(305, 40, 4, 440)],
  }),
  trolls(
    "Dark",
    "ndtr ndtp ndtt ndtb ndth ndtw",
    [300, 270, 270],
  )({
    ndtt: [body(340, 1), hits("20+1d9")],
    ndth: [casts("Anh2 ACsl")],
  }),
  trolls(
    "Ice",
    "nitr nitp nitt nits nith nitw",
    [270, 300, 300],
  )({
    nitt: [hire(200, 20, 2, 60)],
    nith: [casts("Anh2 ACf2 ACd2")],
  }),
].flat();

const fishman = family(SLIM, timed(0.66, 0.3));
const reefman = family(look("MurgulTideWarrior"), SLIM, SWIMS, timed(0.6, 0.7));
const REEF_MAGE = [look("MurgulShadowCaster"), bolts(WATER), MEDIUM];
const REEF_RUNNER = [size(0.8, 0.8), body(240, 2), hits("9+1d2"), timed(0.38, 0.6)];
const REEF_SNARER = [
  ...REEF_MAGE,
  size(1.1, 1.1),
  body(375, 2),
  hits("27+1d10", { range: 500 }),
  casts("ACsw ACdm"),
  SLOWS,
];
const walrus = family(look("tuskarLord", "TuskaarBlack"), timed(0.36, 0.64), size(1, 1.66));
const walrusHunter = family(
  look("tuskarRanged", "TuskaarNomad"),
  bolts(SPEAR, 1200),
  timed(0.3, 0.7),
  strikes({ range: 500 }),
  size(1, 1.66),
);

const SHORE_FOLK = [
  fishman("nmrl", 1, "Fishman", look("Murloc"), hits("8+1d2")),
  fishman(
    "nmrr",
    2,
    "Fishman Netter",
    look("MurlocWarrior", "Murloc"),
    size(1.3),
    hits("5+1d5"),
    has("ACen"),
    hire(150, 10, 2, 110),
  ),
  fishman(
    "nmrm",
    3,
    "Fishman Lurker",
    look("MurlocNightcrawler"),
    size(1.6),
    hits("9+1d2"),
    has("ACvs Ashm"),
  ),
  fishman(
    "nmfs",
    3,
    "Fishman Biter",
    look("MurlocFlesheater"),
    size(1.55),
    hits("12+1d2"),
    has("ACcn"),
    hire(140, 0, 2, 60),
  ),
  fishman("nmmu", 6, "Fishman Hulk", look("MurlocMutant"), size(2), hits("24+1d5"), casts("ACcr")),
  reefman("nmcf", 1, "Reefman Runner", ...REEF_RUNNER),
  reefman(
    "nmbg",
    2,
    "Reefman Mender",
    look("MurgulBloodGill"),
    size(0.9, 0.9),
    health(300, 2, "medium"),
    throws(WATER, 900),
    casts("Anh1"),
    HEALS,
  ),
  reefman("nmtw", 3, "Reefman Warrior"),
  reefman("nmsn", 4, "Reefman Snarer", ...REEF_SNARER, hire(215, 20, 3, 440)),
  reefman("nmrv", 6, "Reefman Raider", look("MurgulReaver"), size(1.5, 1.45), body(1000, 2), has("ACac")),
  reefman(
    "nmsc",
    7,
    "Reefman Hexer",
    ...REEF_MAGE,
    size(1.55, 1.5),
    health(1000, 2, "large"),
    { speed: 270 },
    casts("AChx ACcs", 400),
    auto("Acrs"),
  ),
  reefman("ncfs", 2, "Tide Servant", ...REEF_RUNNER, NO_CORPSE, bounty(3, 1, 3)),
  reefman("ntws", 2, "Tide Soldier", body(400, 1), hits("13+1d2"), NO_CORPSE),
  reefman("nsns", 3, "Tide Adept", ...REEF_SNARER, NO_CORPSE, bounty(9, 2, 3)),
  walrus(
    "ntkf",
    2,
    "Walrusfolk Fighter",
    look("tuskar", "TuskaarBrown"),
    size(0.75, 1.25),
    body(250, 1, 300),
    SLIM,
    hits("13+1d2"),
  ),
  walrus(
    "ntkh",
    3,
    "Walrusfolk Healer",
    size(0.75, 1.25),
    health(300, 0, "medium"),
    TINY,
    hits("22+1d5", { cooldown: 1.8, range: 125 }),
    casts("ACdm Anh1", 200),
    HEALS,
  ),
  walrus("ntkw", 4, "Walrusfolk Warrior", body(475, 1, 300), hits("20+1d5")),
  walrus("ntkc", 7, "Walrusfolk Chief", size(1.25, 2), body(950, 4), hits("43+1d6"), has("ACac")),
  walrusHunter("ntka", 2, "Walrusfolk Harpooner", size(0.75, 1.25), SLIM, hits("22+1d5")),
  walrusHunter(
    "ntkt",
    4,
    "Walrusfolk Trapper",
    health(475, 1, "medium"),
    hits("27+1d7", { cooldown: 1.6 }),
    has("ACen"),
  ),
  walrusHunter(
    "ntks",
    5,
    "Walrusfolk Shaman",
    health(475, 0, "medium"),
    TINY,
    hits("33+1d7", { range: 600 }),
    casts("ACif", 300),
    auto("Ainf"),
  ),
];

const centaur = family(look("Centaur"), { speed: 350 }, timed(0.5, 0.3));
const centaurArcher = family(look("CentaurArcher"), { speed: 350 }, throws(ARROW, 900));
const khan = family(look("CentaurKhan"), regains(1));

const CENTAURS = [
  centaur("ncer", 2, "Centaur", size(1.1)),
  centaur("ncen", 4, "Centaur Lancer", size(1.45, 1.25), hire(195, 0, 3, 60)),
  centaurArcher("ncea", 2, "Centaur Archer", size(1, 1.25)),
  centaurArcher(
    "ncim",
    4,
    "Centaur Firebow",
    size(1.35, 1.25),
    body(350, 1),
    hits("24+1d6"),
    casts("ACsa", 200),
  ),
  khan(
    "ncks",
    5,
    "Centaur Sorcerer",
    size(1.3, 1.4),
    { speed: 350 },
    bolts(FIREBALL),
    casts("ACbl ACdm"),
    auto("Ablo"),
  ),
  khan("ncnk", 8, "Centaur Chief", size(1.75, 1.85), body(900, 4), NO_CORPSE, casts("SCae ACrn Awrs")),
];

export const TRIBES = [...OUTLAWS, ...SCAVENGERS, ...TROLLS, ...SHORE_FOLK, ...CENTAURS];
