import {
  ANY_RANGE,
  CHANNELLED,
  chases,
  DISPELLABLE,
  FOES,
  FRIENDS,
  LIVING_FOES,
  SEES_ALL,
  spell,
  status,
  taughtBy,
  trueSight,
} from "../common/ability-kinds.ts";
import {
  ability,
  areaEffect,
  autocast,
  buff,
  button,
  data,
  icon,
  lasts,
  named,
  passiveIcon,
  undo,
} from "../source/index.ts";

const FEEDBACK = {
  ...named("Feedback", "Each hit burns up to {unitMana} mana, and does as much harm."),
  ...button(3, 2),
  icon: passiveIcon("FeedBack", "bolt-spell-cast", "arcane"),
  targets: FOES,
};

const CASTER_SPELLS = [
  ability(
    "Ahea",
    named("Heal", "Restores {life} life to a friend."),
    { ...button(0, 2, "E"), ...spell("heal", 5, 1, 250), ...autocast("heal", "Heal", "healing", "holy") },
    { targets: `${FRIENDS} organic nonancient neutral`, buffs: "Bhea" },
    data({ "A life": 25 }),
  ),
  status("Bhea", "Heal", "It is being healed.", "Heal"),
  ability(
    "Adis",
    named("Dispel Magic", "Lifts all spells in an area, and deals {damage} damage to summoned units."),
    { ...button(1, 2, "D"), ...spell("dispel", 75, 0, 500), ...taughtBy("Rhpt", 1) },
    { icon: icon("DispelMagic", "sparkles", "holy"), targets: DISPELLABLE, area: 200 },
    data({ "B damage": 200 }),
  ),
  ability(
    "Ainf",
    named("Inner Fire", "Gives a friend {damage%} more damage and {armor} armour for {duration} seconds."),
    { ...button(2, 2, "F"), ...spell("innerfire", 35, 1, 500), ...taughtBy("Rhpt", 2), ...lasts(60) },
    autocast("innerfire", "InnerFire", "fire-silhouette", "holy"),
    { targets: "air ground friend neutral self", buffs: "Binf" },
    data({ "A damage": 0.1, "B armor": 5, "C autocastRange": 500 }),
  ),
  status("Binf", "Inner Fire", "It has more damage and armour.", "InnerFire"),

  ability(
    "Aslo",
    named("Slow", "A foe moves {move%} and attacks {attack%} slower for {duration} seconds."),
    { ...button(0, 2, "W"), ...spell("slow", 50, 1, 700), ...autocast("slow", "Slow", "snail", "arcane") },
    { ...lasts(60, 10), targets: "air ground enemy", buffs: "Bslo" },
    data({ "A move": 0.6, "B attack": 0.25 }),
  ),
  status("Bslo", "Slow", "It moves and attacks slowly.", "Slow"),
  ability(
    "Aivs",
    named("Invisibility", "Hides a friend for {duration} seconds, or until it attacks or casts."),
    { ...button(1, 2, "I"), ...spell("invisibility", 50, 0, 300), ...taughtBy("Rhst", 1), ...lasts(120) },
    { icon: icon("Invisibility", "invisible", "frost"), buffs: "Binv" },
    { targets: "air ground organic friend nonsapper neutral" },
  ),
  status("Binv", "Invisibility", "Foes cannot see it until it attacks or casts.", "Invisibility"),
  ability(
    "Aply",
    named("Polymorph", "Turns a foe other than a hero into a sheep for {duration} seconds."),
    { ...button(2, 2, "O"), ...spell("polymorph", 220, 3, 500), ...taughtBy("Rhst", 2), ...lasts(60) },
    { icon: icon("Polymorph", "sheep", "arcane"), targets: `${LIVING_FOES} nonhero`, buffs: "Bply" },
    data({
      "A creepLevel": 5,
      "B ground": "nshe",
      "C air": "nshf",
      "D amphibious": "nsha",
      "E water": "nshw",
    }),
  ),
  status("Bply", "Polymorph", "It is a sheep.", "Polymorph"),

  ability(
    "Asps",
    named("Spell Steal", "Moves a helpful spell from a foe to a friend, or a harmful one the other way."),
    { ...button(0, 2, "T"), ...spell("spellsteal", 75, 3, 700), area: 700 },
    autocast("spellsteal", "SpellSteal", "magic-palm", "arcane"),
    { targets: `${FRIENDS} enemy neutral`, missileArc: 0.15 },
    chases("Abilities\\Spells\\Human\\SpellSteal\\SpellStealMissile", 1000),
  ),
  ability(
    "Acmg",
    named("Control Magic", "Takes over a summoned unit, for mana equal to {manaPerLife%} of its life."),
    { ...button(1, 2, "C"), ...spell("controlmagic", 25, 5, 700), ...lasts(60), requires: "Rhss" },
    { icon: icon("ControlMagic", "puppet", "arcane"), targets: `${LIVING_FOES} ward`, buffs: "Bcmg" },
    data({ "A creepLevel": 5, "B manaPerLife": 0.45, "C byCurrentLife": true }),
  ),
  status("Bcmg", "Control Magic", "It has changed sides.", "ControlMagic"),
  ability(
    "Afbk",
    FEEDBACK,
    data({ "A unitMana": 20, "B unitFactor": 1, "C heroMana": 4, "D heroFactor": 1 }),
  ),
];

const SOLDIER_SKILLS = [
  ability(
    "Adef",
    named(
      "Defend",
      "Takes {pierce%} damage from arrows and may turn them back, but moves {slowing%} slower.",
    ),
    { ...button(0, 2, "D"), order: "defend", icon: icon("Defend", "shield-bounces", "steel") },
    undo("undefend", "Stop Defending", "Lowers the shield.", icon("DefendStop", "shield-disabled", "stone")),
    { requires: "Rhde", targets: `${FOES} structure debris ward vuln invu` },
    data({ "A pierce": 0.5, "B dealt": 1, "C slowing": 0.3, "E magic": 1, "F deflectChance": 30 }),
    data({ "H deflectedSpells": 1 }),
  ),
  trueSight("Agyv", 900, button(0, 2), { icon: passiveIcon("FlyingMachineTrueSight", "spyglass", "steel") }),
  ability("Agyb", named("Bombs", "Can attack the ground."), {
    ...button(1, 2),
    icon: passiveIcon("HumanArtilleryUpOne"),
    requires: "Rhgb",
  }),
  ability(
    "Aflk",
    named("Flak Cannons", "Its shots burst among the flyers around the target."),
    { ...button(2, 2), icon: passiveIcon("FlakCannons"), requires: "Rhfc" },
    { targets: "air enemy neutral", area: 75 },
    data({ "A mediumRadius": 150, "B smallRadius": 325, "C full": 7, "D medium": 6, "E small": 5 }),
  ),
  ability(
    "Afla",
    named("Flare", "Shows a place anywhere, and the invisible in it, for {duration} seconds."),
    { ...button(0, 2, "F"), ...spell("flare", 0, 120, ANY_RANGE), ...lasts(15), requires: "Rhfl" },
    { icon: icon("Flare", "firework-rocket", "fire"), area: 1800, effects: "Xfla" },
    { animationTags: "spell attack" },
    data({ "A detects": SEES_ALL, "B delay": 0.8 }),
  ),
  areaEffect("Xfla", named("Flare")),
  ability(
    "Afsh",
    named("Shrapnel", "Its shells do more harm to lightly armoured units."),
    { ...button(1, 2), icon: passiveIcon("FragmentationBombs"), requires: "Rhfs" },
    { targets: "ground enemy neutral", area: 100 },
    data({ "A mediumRadius": 275, "B smallRadius": 250, "C full": 25, "D medium": 18, "E small": 12 }),
  ),
  ability("Srtt", named("Fit Rockets"), { code: "Acha", unitTypes: "hrtt", requires: "Rhrt" }),
  ability(
    "Aroc",
    named("Barrage", "Fires rockets at several flyers at once."),
    { ...button(0, 2), icon: passiveIcon("ScatterRockets"), requires: "Rhrt" },
    { ...lasts(1), cooldown: 2, area: 500, targets: "air enemy", missileArc: 0.15 },
    chases("Abilities\\Weapons\\RocketMissile\\RocketMissile", 900),
    data({ "A damage": 25, "B mostDamage": 630, "C mostTargets": 9 }),
  ),
  ability("Asth", named("Storm Hammers", "Its hammer also hits those behind the target."), {
    ...button(0, 2),
    icon: passiveIcon("StormHammer"),
    requires: "Rhhb",
  }),
  ability(
    "Amls",
    named("Shackles", "Holds a flyer still and deals {damage} damage a second, while the rider keeps at it."),
    { ...button(0, 2, "E"), ...spell("magicleash", 75, 30, 550), ...lasts(40, 10) },
    { icon: icon("MagicLariet", "manacles", "gold"), targets: "air enemy organic", buffs: "Bmlc Bmlt" },
    { animationTags: "spell looping", lightning: "LEAS" },
    data({ "A damage": 30 }),
  ),
  buff("Bmlc", named("Shackling")),
  status("Bmlt", "Shackles", "It cannot move or attack, and is losing life.", "MagicLariet"),
  ability(
    "Aclf",
    named("Cloud", "Towers in the fog cannot shoot, for up to {duration} seconds."),
    { ...button(1, 2, "C"), ...spell("cloudoffog", 100, 20, 1000), ...lasts(30), ...CHANNELLED },
    { icon: icon("CloudOfFog", "fog", "storm"), requires: "Rhcd", targets: "vuln invu structure" },
    { area: 300, buffs: "Bclf", effects: "Xclf" },
    data({ "A attacksPrevented": 2 }),
  ),
  status("Bclf", "Cloud", "It cannot shoot.", "CloudOfFog"),
  areaEffect("Xclf", named("Cloud")),
];

const TOWER_SKILLS = [
  trueSight("Adts", 900, {
    ...button(2, 1),
    name: "Magic Sentry",
    icon: passiveIcon("MagicalSentry"),
    requires: "Rhse",
  }),
  ability(
    "Afbt",
    { ...FEEDBACK, code: "Afbk" },
    data({ "A unitMana": 24, "B unitFactor": 1, "C heroMana": 12, "D heroFactor": 1, "E toSummoned": 20 }),
  ),
  ability(
    "AHta",
    named("Reveal", "Shows a place anywhere, and the invisible in it, for {duration} seconds."),
    { code: "AIta", ...button(0, 2, "R"), ...spell("reveal", 0, 180, ANY_RANGE), ...lasts(15) },
    { icon: icon("Reveal", "eye-target", "arcane"), requires: "Rhse", area: 900, effects: "Xbdt" },
    data({ "A detects": SEES_ALL }),
  ),
];

export const HUMAN_ABILITIES = [...CASTER_SPELLS, ...SOLDIER_SKILLS, ...TOWER_SKILLS];
