import {
  ANY_RANGE,
  aura,
  CHANNELLED,
  FOES,
  FRIENDS,
  LIVING_FOES,
  passiveSkill,
  SEES_ALL,
  shoots,
  skillButton,
  spell,
  status,
  summonedStatus,
} from "../common/ability-kinds.ts";
import {
  areaEffect,
  buff,
  data,
  heroAbility,
  icon,
  lasts,
  named,
  passiveIcon,
  ultimate,
} from "../source/index.ts";

const BLADE_MASTER = [
  heroAbility(
    "AOwk",
    named("Wind Walk", "Goes unseen and {speed%} faster. The blow that ends it deals {damage} more damage."),
    { ...skillButton(0, "W"), ...spell("windwalk", 75, 5), ...lasts([20, 35, 50]) },
    { icon: icon("WindWalkOn", "sprint", "storm"), targets: FOES, buffs: "BOwk" },
    data({ "A fadeTime": 0.6, "B speed": [0.1, 0.4, 0.7], "C damage": [40, 70, 100], "D backstabs": true }),
  ),
  status("BOwk", "Wind Walk", "It is unseen and fast.", "WindWalkOn"),
  heroAbility(
    "AOmi",
    named("Mirror Image", "Sheds all spells, and hides among harmless copies: {count} of them."),
    { ...skillButton(1, "R"), ...spell("mirrorimage", 125, 3, 128), ...lasts(60), area: 1000 },
    { icon: icon("MirrorImage", "two-shadows", "storm"), buffs: "BOmi" },
    shoots("Abilities\\Spells\\Orc\\MirrorImage\\MirrorImageMissile", 1000),
    data({ "A count": [1, 2, 3], "C damageTaken": 2, "D delay": 0.5 }),
  ),
  status("BOmi", "Mirror Image", "It is a copy, and does no harm.", "MirrorImage"),
  heroAbility(
    "AOcr",
    named("Critical Strike", "Each blow has a {chance}% chance to deal {factor} times its damage."),
    { ...passiveSkill(2, "C"), icon: passiveIcon("CriticalStrike", "saber-slash", "blood"), targets: FOES },
    data({ "A chance": 15, "B factor": [2, 3, 4] }),
  ),
  ultimate(
    "AOww",
    named(
      "Blade Storm",
      "Whirls for {duration} seconds, dealing {damage} damage a second to the foes around.",
    ),
    { ...skillButton(3, "B"), ...spell("whirlwind", 200, 180), ...lasts(7, 5), area: 200, buffs: "BOww" },
    { icon: icon("Whirlwind", "sword-spin", "fire"), targets: "ground structure debris enemy neutral" },
    data({ "A damage": 110 }),
  ),
  buff("BOww", named("Blade Storm")),
];

const FAR_SEER = [
  heroAbility(
    "AOcl",
    named("Chain Lightning", "A bolt of {damage} damage leaps through {count} foes, weaker at each leap."),
    { ...skillButton(0, "C"), ...spell("chainlightning", 120, 9, 700), area: 500, targets: LIVING_FOES },
    { icon: icon("ChainLightning", "chain-lightning", "storm") },
    { animationTags: "spell chain", lightning: "CLPB CLSB" },
    shoots("Abilities\\Spells\\Orc\\LightningBolt\\LightningBoltMissile", 1500),
    data({ "A damage": [85, 125, 180], "B count": [4, 6, 8], "C loss": 0.15 }),
  ),
  heroAbility(
    "AOfs",
    named("Far Sight", "Shows a place anywhere, and the invisible in it, out to {area}."),
    { ...skillButton(1, "F"), ...spell("farsight", [75, 60, 50], 0, ANY_RANGE), ...lasts(8) },
    { icon: icon("FarSight", "third-eye", "water"), area: [600, 1800, 4000], effects: "Xbdt" },
    data({ "A detects": SEES_ALL }),
  ),
  heroAbility(
    "AOsf",
    named("Spirit Wolves", "Summons {count} wolves to fight for {duration} seconds."),
    { ...skillButton(2, "T"), ...spell("spiritwolf", 75, 30, 800), ...lasts(60), area: 200 },
    { icon: icon("SpiritWolf"), unitTypes: ["osw1", "osw2", "osw3"], buffs: "BOsf" },
    data({ "B count": 2 }),
  ),
  summonedStatus("BOsf", "Spirit Wolf", "SpiritWolf"),
  ultimate(
    "AOeq",
    named("Earthquake", "Deals {damage} damage a second to buildings, and slows units by {slowing%}."),
    { ...skillButton(3, "E"), ...spell("earthquake", 150, 90, 1000), ...lasts(25, 20), area: 250 },
    { icon: icon("Earthquake", "earth-crack", "wood"), targets: "ground structure debris tree" },
    { buffs: "BOeq BOea", effects: "XOeq", animationTags: "spell looping" },
    data({ "A delay": 0.5, "B damage": 50, "C slowing": 0.75, "D finalArea": 250 }),
  ),
  status("BOeq", "Earthquake", "It moves slowly.", "Earthquake"),
  buff("BOea", named("Shaking the Earth")),
  areaEffect("XOeq", named("Earthquake")),
];

const CHIEFTAIN = [
  heroAbility(
    "AOsh",
    named("Shockwave", "Deals {damage} damage to the foes on the ground in a line."),
    { ...skillButton(0, "W"), ...spell("shockwave", 100, 8, 700), area: 125, targets: "ground structure" },
    { icon: icon("ShockWave", "wave-strike", "fire"), buffs: "BOsh", animationTags: "attack slam" },
    shoots("Abilities\\Spells\\Orc\\Shockwave\\ShockwaveMissile", 1050),
    data({ "A damage": [75, 130, 200], "B mostDamage": [900, 1560, 2400] }),
    data({ "C distance": 800, "D finalArea": 125 }),
  ),
  buff("BOsh", named("Shockwave")),
  heroAbility(
    "AOws",
    named("War Stomp", "Deals {damage} damage to the foes around, and stuns them for {duration} seconds."),
    { ...skillButton(1, "T"), ...spell("stomp", 90, 6), ...lasts([3, 4, 5], [2, 3, 4]) },
    { icon: icon("WarStomp", "quake-stomp", "wood"), area: [250, 300, 350], targets: "ground organic" },
    { buffs: "BPSE", animationTags: "spell slam" },
    data({ "A damage": [25, 50, 75] }),
  ),
  heroAbility(
    "AOae",
    named("Endurance Aura", "Friends nearby move {move%} and attack {attack%} faster."),
    { ...passiveSkill(2, "E"), ...aura("BOae"), icon: passiveIcon("Command", "bull-horns", "gold") },
    data({ "A move": [0.1, 0.2, 0.3], "B attack": [0.05, 0.1, 0.15] }),
  ),
  status("BOae", "Endurance Aura", "It moves and attacks faster.", "Command"),
  ultimate(
    "AOre",
    named("Reincarnation", "When killed he rises again, once in {cooldown} seconds."),
    { ...passiveSkill(3, "R"), icon: passiveIcon("Reincarnation", "ankh", "gold") },
    { castTime: 3, cooldown: 240, effects: "XOre" },
    data({ "A delay": 7 }),
  ),
  areaEffect("XOre", named("Reincarnation")),
];

const SHADOW_HUNTER = [
  heroAbility(
    "AOhw",
    named("Healing Wave", "A wave of {life} healing leaps through {count} friends, weaker at each leap."),
    { ...skillButton(0, "E"), ...spell("healingwave", 90, 9, 700), area: 500, targets: `${FRIENDS} organic` },
    { icon: icon("HealingWave", "heart-plus", "nature"), animationTags: "spell throw" },
    { lightning: "HWPB HWSB" },
    data({ "A life": [130, 215, 300], "B count": [3, 4, 5], "C loss": 0.25 }),
  ),
  heroAbility(
    "AOhx",
    named("Hex", "Turns a foe into a critter for {duration} seconds, or a hero for {heroDuration}."),
    { ...skillButton(1, "X"), ...spell("hex", 70, 7, 800), ...lasts([15, 30, 45], [4, 5, 6]) },
    { icon: icon("Hex", "frog", "poison"), targets: LIVING_FOES, buffs: "BOhx" },
    data({ "A creepLevel": 99, "B ground": "npig,nsea,ncrb,nhmc,nrat,nfro,nech,necr,nrac" }),
    data({ "C air": "nalb,nvul,nsno", "D amphibious": "nsha,npng", "E water": "nshw,npnw" }),
  ),
  status("BOhx", "Hex", "It is a critter.", "Hex"),
  heroAbility(
    "AOsw",
    named("Serpent Ward", "Plants a ward that spits at ground and air for {duration} seconds."),
    { code: "AOwd", ...skillButton(2, "W"), ...spell("ward", 30, 6.5, 500), ...lasts(40) },
    { icon: icon("SerpentWard"), unitTypes: ["osp1", "osp2", "osp3"], buffs: "BOwd" },
    data({ "A count": 1 }),
  ),
  summonedStatus("BOwd", "Serpent Ward", "SerpentWard"),
  ultimate(
    "AOvd",
    named(
      "Spirit Dance",
      "While he dances, for up to {duration} seconds, nothing can harm the friends around him.",
    ),
    { ...skillButton(3, "V"), ...spell("voodoo", 200, 180), ...lasts(30), ...CHANNELLED, area: 800 },
    { icon: icon("BigBadVoodooSpell", "voodoo-doll", "shadow") },
    { targets: "air ground friend vuln invu", buffs: "BOvd BOvc" },
  ),
  status("BOvd", "Spirit Dance", "Nothing can harm it.", "BigBadVoodooSpell"),
  buff("BOvc", named("Dancing")),
];

export const ORC_HERO_ABILITIES = [...BLADE_MASTER, ...FAR_SEER, ...CHIEFTAIN, ...SHADOW_HUNTER];
