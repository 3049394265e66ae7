import { effectPath, STAND_IN_COLORS } from "../../host-ts/render/effects/effect-stand-ins.ts";
import { circle, curve, turned } from "../buildings/parts.ts";
import type { Placement } from "../buildings/pieces.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, gem, lump, plate } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, type Shape } from "../kit/shape.ts";
import { times, type Vector } from "../kit/space.ts";
import type { Effect } from "./effect.ts";
import { boulderWake, breakerWake, cometWake, shaftWake } from "./wakes.ts";

// A missile flies along X, and is centred on the origin.

const ROLL: Vector = [360, 0, 0];
const TUMBLE: Vector = [0, 360, 0];
const WHIRL: Vector = [0, 0, 360];

function turning(turn: Vector): (phase: number) => Placement {
  return (phase) => ({ turn: times(turn, phase) });
}

function forward(shape: Shape): Shape {
  return shape.turn(0, 90, 0);
}

/** A ball of magic with a tail, and sparks that wind round it. */
function comet(head: Swatch, tail: Swatch, size = 10): Effect {
  const body = turned(tail, 5, [-4.4, 0], [-0.7, 0.85, head], [0.4, 0.9], [1.1, 0]);
  const sparks = group(gem(head, 3, 0.2, 0.5).at(0.9, 0, -2), gem(head, 3, 0.15, 0.4).at(-0.7, 0, -3.2));
  const shape = forward(group(body, sparks)).scale(size).toned(0.25);
  return { shape, seconds: 0.4, stand: turning(ROLL), bursts: true, emitters: cometWake(head, tail, size) };
}

function spear(length: number, point: Swatch, fletching: Swatch): Effect {
  const shape = group(
    beam("wood", [0, 0, -0.5], [0, 0, 0.32], 0.022, 0.022, 3),
    gem(point, 4, 0.05, 0.14).at(0, 0, 0.38),
    turned(fletching, 3, [-0.52, 0.045], [-0.26, 0]),
  );
  return {
    shape: forward(shape).scale(length).toned(0.2),
    seconds: 1,
    bursts: true,
    emitters: shaftWake(point, length),
  };
}

function boulder(swatch: Swatch, radius: number, burst: Swatch = swatch): Effect {
  const shape = lump(swatch, radius, new Random(swatch));
  return {
    shape,
    seconds: 0.8,
    stand: turning(TUMBLE),
    bursts: true,
    emitters: boulderWake(swatch, burst, radius),
  };
}

function glaive(swatch: Swatch, radius: number): Effect {
  const blade = curve(
    swatch,
    [
      [0, 0, 0],
      [radius * 0.9, -radius * 0.2, 0],
      [radius * 0.8, radius * 0.7, 0],
    ],
    radius * 0.2,
    0,
    3,
  );
  return {
    shape: circle(3, blade).scale(1, 1, 0.5).toned(0.3),
    seconds: 0.3,
    stand: turning(WHIRL),
    bursts: true,
    emitters: shaftWake(swatch, radius * 4),
  };
}

const AXE: Effect = {
  shape: group(
    beam("wood", [0, 0, -22], [0, 0, 20], 2.5),
    plate("blade", 4, [
      [0, 8],
      [17, 0],
      [20, 12],
      [17, 24],
      [0, 18],
    ]),
  ).turn(35, 0, 0),
  seconds: 0.35,
  stand: turning(TUMBLE),
  bursts: true,
  emitters: shaftWake("blade", 70),
};

const BULLET = comet("yellow", "orange", 3.5);
const SHELL = boulder("black", 11, "orange");

/** By the stock path under the weapons folder. A bare name is both a folder and its file. */
const WEAPONS: Record<string, Effect> = {
  FireBallMissile: comet("yellow", "orange", 12),
  BloodElfMissile: comet("venom", "orange", 12),
  BoatMissile: SHELL,
  DragonHawkMissile: spear(60, "yellow", "gold"),
  GryphonRiderMissile: comet("white", "glow", 14),
  "GyroCopter\\GyroCopterImpact": BULLET,
  "GyroCopter\\GyroCopterMissile": boulder("black", 8, "orange"),
  PriestMissile: comet("white", "yellow", 8),
  "Mortar\\MortarMissile": SHELL,
  "SteamTank\\SteamTankImpact": SHELL,
  "PhoenixMissile\\Phoenix_Missile": comet("yellow", "orange", 15),
  "Rifle\\RifleImpact": BULLET,
  RocketMissile: comet("steel", "orange", 7),
  SorceressMissile: comet("white", "glow", 8),
  BloodElfSpellThiefMISSILE: glaive("gold", 20),
  WaterElementalMissile: comet("glow", "water", 13),
  GuardTowerMissile: spear(72, "blade", "linen"),
  CannonTowerMissile: boulder("black", 14, "orange"),

  FarseerMissile: comet("white", "glow"),
  ShadowHunterMissile: glaive("bone", 22),
  DemolisherMissile: boulder("darkStone", 20, "orange"),
  WitchDoctorMissile: comet("venom", "teal", 8),
  HunterMissile: spear(88, "blade", "red"),
  "Axe\\AxeMissile": AXE,
  SerpentWardMissile: comet("orange", "red", 7),
  BatTrollMissile: comet("orange", "yellow", 8),
  "WyvernSpear\\WyvernSpearMissile": spear(84, "venom", "tawny"),

  DemonHunterMissile: comet("venom", "purple", 14),
  KeeperGroveMissile: comet("venom", "leafTop"),
  MoonPriestessMissile: spear(66, "glow", "white"),
  WardenMissile: glaive("steel", 20),
  GlaiveMissile: glaive("blade", 38),
  ChimaeraAcidMissile: comet("venom", "venom", 16),
  ChimaeraLightningMissile: comet("glow", "violet", 15),
  DruidoftheTalonMissile: comet("glow", "teal", 8),
  DryadMissile: spear(74, "venom", "leafTop"),
  FaerieDragonMissile: comet("pink", "violet", 8),
  SentinelMissile: glaive("blade", 22),
  SpiritOfVengeanceMissile: comet("violet", "navy", 12),
  VengeanceMissile: comet("violet", "navy", 8),
  AncientProtectorMissile: boulder("stone", 20),

  LichMissile: comet("glow", "ice", 11),
  BansheeMissile: comet("white", "violet", 9),
  AvengerMissile: comet("venom", "obsidian", 13),
  CryptFiendMissile: comet("deadSkin", "obsidian", 9),
  FrostWyrmMissile: comet("white", "ice", 18),
  GargoyleMissile: comet("venom", "kelp", 8),
  LocustMissile: comet("venom", "kelp", 4),
  MeatwagonMissile: boulder("flesh", 17, "crimson"),
  NecromancerMissile: comet("venom", "purple", 8),
  SkeletalMageMissile: comet("venom", "purple", 7),
  ZigguratFrostMissile: comet("glow", "ice", 12),
  ZigguratMissile: comet("venom", "kelp", 12),

  Banditmissile: spear(76, "blade", "wood"),
  BristleBackMissile: spear(40, "bone", "darkLeather"),
  HarpyMissile: comet("white", "teal", 7),
  "RedDragonBreath\\RedDragonMissile": comet("orange", "red", 17),
  GreenDragonMissile: comet("venom", "leaf", 17),
  "ColdArrow\\ColdArrowMissile": spear(62, "glow", "ice"),
  RockBoltMissile: boulder("stone", 22),

  "PhoenixMissile\\Phoenix_Missile_mini": comet("yellow", "orange", 8),
  DemolisherFireMissile: boulder("orange", 20, "yellow"),
  "SearingArrow\\SearingArrowMissile": spear(66, "orange", "yellow"),
};

/** A row of comets abreast, for what sweeps over the ground. */
function breaker(head: Swatch, tail: Swatch): Effect {
  const { shape } = comet(head, tail, 20);
  const row = [-2, -1, 0, 1, 2].map((place) => shape.at(-14 * place * place, 42 * place, 0));
  return {
    shape: group(...row),
    seconds: 0.3,
    stand: (phase) => ({ scale: [1 + 0.15 * wave(phase), 1, 1] }),
    bursts: true,
    emitters: breakerWake(head, tail),
  };
}

function net(swatch: Swatch): Effect {
  const strand = group(beam(swatch, [0, 0, 6], [36, 0, 0], 2), beam(swatch, [24, 0, 2], [12, 21, 2], 2));
  return { shape: circle(6, strand), seconds: 0.6, stand: turning(WHIRL) };
}

const HAMMER: Effect = {
  shape: group(beam("wood", [0, 0, -26], [0, 0, 12], 3), beam("glow", [-17, 0, 18], [17, 0, 18], 11)),
  seconds: 0.35,
  stand: turning(TUMBLE),
  bursts: true,
  emitters: cometWake("white", "glow", 14),
};

/** By the stock path under the spells folder. */
const SPELLS: Record<string, Effect> = {
  "Human\\SpellSteal\\SpellStealMissile": comet("white", "glow", 9),
  "Human\\StormBolt\\StormBoltMissile": HAMMER,
  "Orc\\Ensnare\\EnsnareMissile": net("straw"),
  "Orc\\MirrorImage\\MirrorImageMissile": comet("white", "ice", 14),
  "Orc\\LightningBolt\\LightningBoltMissile": comet("white", "glow", 12),
  "Orc\\Shockwave\\ShockwaveMissile": breaker("yellow", "orange"),
  "Undead\\Possession\\PossessionMissile": comet("white", "violet", 14),
  "Undead\\DevourMagic\\DevourMagicBirthMissile": comet("violet", "navy"),
  "Undead\\OrbOfDeath\\OrbOfDeathMissile": comet("violet", "purple", 11),
  "Undead\\OrbOfDeath\\AnnihilationMissile": comet("venom", "purple", 15),
  "Undead\\AbsorbMana\\AbsorbManaBirthMissile": comet("glow", "navy"),
  "Undead\\Web\\Webmissile": net("white"),
  "Undead\\FreezingBreath\\FreezingBreathMissile": comet("white", "ice", 20),
  "Undead\\DeathCoil\\DeathCoilMissile": comet("venom", "obsidian", 17),
  "Undead\\CarrionSwarm\\CarrionSwarmMissile": breaker("venom", "obsidian"),
  "NightElf\\FanOfKnives\\FanOfKnivesMissile": spear(40, "blade", "steel"),
  "NightElf\\shadowstrike\\ShadowStrikeMissile": spear(48, "venom", "purple"),
  "NightElf\\SpiritOfVengeance\\SpiritOfVengeanceBirthMissile": comet("violet", "navy", 12),
  "NightElf\\SpiritOfVengeance\\SpiritOfVengeanceOrbs1": comet("violet", "navy", 6),
  "Items\\OrbCorruption\\OrbCorruptionMissile": comet("violet", "crimson", 9),
  "Items\\OrbVenom\\OrbVenomMissile": comet("venom", "kelp", 9),
  "Other\\AcidBomb\\BottleMissile": boulder("venom", 10),
  "Other\\Transmute\\GoldBottleMissile": boulder("gold", 10, "yellow"),
  "Other\\TinkerRocket\\TinkerRocketMissile": comet("steel", "orange", 9),
  "Other\\Stampede\\StampedeMissile": comet("fur", "earth", 30),
  "Other\\BreathOfFire\\BreathOfFireMissile": breaker("orange", "red"),
  "Other\\BreathOfFrost\\BreathOfFrostMissile": breaker("white", "ice"),
  "Other\\StrongDrink\\BrewmasterMissile": boulder("wood", 15, "straw"),
  "Other\\BlackArrow\\BlackArrowMissile": spear(66, "violet", "obsidian"),
  "Other\\CrushingWave\\CrushingWaveMissile": breaker("white", "water"),
};

/** For each colour of stand-in, a bright swatch and a deep one. */
const STAND_IN_SWATCHES: Record<(typeof STAND_IN_COLORS)[number], readonly [Swatch, Swatch]> = {
  ice: ["white", "ice"],
  fire: ["yellow", "orange"],
  blood: ["pink", "crimson"],
  venom: ["venom", "kelp"],
  blue: ["white", "glow"],
  teal: ["glow", "teal"],
  violet: ["pink", "violet"],
  gold: ["white", "yellow"],
  earth: ["clay", "stone"],
  green: ["venom", "leafTop"],
  white: ["white", "steel"],
};

/** The shapes of stand-in that fly. */
const MISSILE_SHAPES = {
  arrow: ([bright, deep]) => spear(66, deep, bright),
  stone: ([, deep]) => boulder(deep === "orange" ? deep : "stone", 18, deep),
  comet: ([bright, deep]) => comet(bright, deep, 11),
} satisfies Record<string, (swatches: readonly [Swatch, Swatch]) => Effect>;

const STAND_INS = Object.entries(MISSILE_SHAPES).flatMap(([shape, make]) =>
  STAND_IN_COLORS.map((color) => [
    effectPath(shape, color).replace(".mdx", ""),
    make(STAND_IN_SWATCHES[color]),
  ]),
);

/** By the stock path, without its extension. */
export const MISSILES: Record<string, Effect> = {
  ...Object.fromEntries(
    Object.entries(WEAPONS).map(([name, effect]) => [
      `Abilities\\Weapons\\${name.includes("\\") ? name : `${name}\\${name}`}`,
      effect,
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(SPELLS).map(([name, effect]) => [`Abilities\\Spells\\${name}`, effect]),
  ),
  ...Object.fromEntries(STAND_INS),
  "Units\\NightElf\\Owl\\Owl": comet("white", "teal", 12),
  "Units\\Human\\HeroBloodElf\\BloodElfBall": comet("venom", "orange", 7),
};
