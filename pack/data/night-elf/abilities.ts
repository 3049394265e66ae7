import {
  ANY_RANGE,
  DISPELLABLE,
  FOES,
  FRIENDS,
  morph,
  shoots,
  spell,
  status,
  taughtBy,
} from "../common/ability-kinds.ts";
import {
  ALL_TARGETS,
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

const ROAR = [
  named("Roar", "Friends nearby deal {damage%} more damage for {duration} seconds."),
  { code: "Aroa", ...button(0, 2, "R"), ...spell("roar", 100, 0), ...lasts(45), area: 500, buffs: "Broa" },
  { icon: icon("BattleRoar", "shouting", "blood"), targets: "air ground friend self" },
  { animationTags: "spell slam", ...data({ "A damage": 0.25 }) },
];

const FAERIE_FIRE = [
  named("Faerie Fire", "A foe loses {armor} armour, and stays in your sight, for {duration} seconds."),
  { code: "Afae", ...button(0, 2, "R"), ...spell("faeriefire", 45, 1, 700), ...lasts(90, 60) },
  autocast("faeriefire", "FaerieFire", "fairy", "arcane"),
  { targets: FOES, buffs: "Bfae", ...data({ "A armor": 4 }) },
];

const CASTER_SPELLS = [
  ability(
    "Aadm",
    named(
      "Abolish Magic",
      "Lifts harmful spells from a friend or helpful ones from a foe, and harms the summoned.",
    ),
    { ...button(0, 2, "B"), ...spell("autodispel", 50, 0, 500), requires: "Resi", targets: DISPELLABLE },
    autocast("autodispel", "DryadDispelMagic"),
    data({ "B toSummoned": 300 }),
  ),

  ability("Aroa", ...ROAR),
  ability("Ara2", ...ROAR, { requires: "Reeb" }),
  status("Broa", "Roar", "It deals more damage.", "BattleRoar"),
  ability(
    "Arej",
    named("Rejuvenation", "Heals a friend by {life} over {duration} seconds."),
    { ...button(1, 2, "E"), ...spell("rejuvination", 125, 1, 400), ...taughtBy("Redc", 1), ...lasts(12) },
    { icon: icon("Rejuvenation", "vine-flower", "nature"), targets: `${FRIENDS} organic neutral` },
    { buffs: "Brej" },
    data({ "A life": 400, "C allowedWhenFull": 3 }),
  ),
  status("Brej", "Rejuvenation", "It is healing.", "Rejuvenation"),
  ability(
    "Abrf",
    named("Bear Form", "Becomes a bear, which fights well but casts little."),
    { ...button(3, 2, "F"), ...spell("bearform", 25, 0), ...taughtBy("Redc", 2), duration: 1.45 },
    { icon: icon("BearForm") },
    undo("unbearform", "Druid Form", "Becomes a druid again.", icon("DruidOfTheClaw")),
    morph("edoc", "edcm", 1),
  ),

  ability("Afae", ...FAERIE_FIRE),
  ability("Afa2", ...FAERIE_FIRE, { requires: "Reec" }, data({ "B alwaysAutocasts": true })),
  status("Bfae", "Faerie Fire", "It has less armour, and cannot hide.", "FaerieFire"),
  ability(
    "Acyc",
    named("Cyclone", "Whirls a foe out of the fight for {duration} seconds."),
    { ...button(1, 2, "C"), ...spell("cyclone", 150, 5, 600), ...taughtBy("Redt", 2), ...lasts(20, 6) },
    { icon: icon("Cyclone", "tornado", "storm"), targets: "ground enemy neutral organic" },
    { buffs: "Bcyc Bcy2" },
    data({ "A dispellable": true }),
  ),
  status("Bcyc", "Cyclone", "It can do nothing, and nothing can reach it.", "Cyclone"),
  status("Bcy2", "Cyclone", "It can do nothing, and nothing can reach it.", "Cyclone"),
  ability(
    "Arav",
    named("Crow Form", "Becomes a crow, which attacks other flyers."),
    { ...button(3, 2, "F"), ...spell("ravenform", 50, 0), ...taughtBy("Redt", 1), icon: icon("RavenForm") },
    undo("unravenform", "Druid Form", "Lands as a druid again.", icon("DruidOfTheTalon")),
    { castTime: 1.05, duration: 0.6 },
    morph("edot", "edtm", 5),
    data({ "C climbTime": 1, "D landingDelay": 1 }),
  ),

  ability(
    "Apsh",
    named("Phase Shift", "Slips out of the world for {duration} seconds when it is struck."),
    { ...button(0, 2, "E"), ...spell("phaseshift", 20, 6.5), ...lasts(1.5), buffs: "Bpsh" },
    autocast("phaseshift", "PhaseShift", "fairy-wings", "arcane"),
  ),
  status("Bpsh", "Phase Shift", "Nothing can reach it.", "PhaseShift"),
  ability(
    "Amfl",
    named("Mana Flare", "Foes nearby take {unitFactor} damage for each point of mana that they spend."),
    { ...button(1, 2, "F"), ...spell("manaflareon", 50, 20, 200), ...lasts(30), castTime: 0.75, area: 750 },
    { icon: icon("ManaFlare", "explosion-rays", "water"), targets: "air ground enemy", buffs: "Bmfl Bmfa" },
    undo("manaflareoff", "Stop Mana Flare", "Ends the flare.", icon("ManaFlareOff")),
    data({ "A unitFactor": 3, "B heroFactor": 1, "C mostToUnit": 90, "D mostToHero": 50 }),
    data({ "E armor": 12, "F splashesOnlyCasters": true }),
  ),
  status("Bmfl", "Mana Flare", "It punishes those who cast spells nearby.", "ManaFlare"),
  status("Bmfa", "Mana Flare", "Casting a spell will harm it.", "ManaFlare"),
];

const MOUNTING = {
  ...button(0, 2, "U"),
  code: "Acoi",
  order: "coupletarget",
  icon: icon("HippogriffRider"),
  requires: "Reht",
  targets: "vuln invu",
  cooldown: 30,
  area: 900,
  unitTypes: "ehpr",
};

const WARRIOR_SKILLS = [
  ability("Ault", named("Night Sight"), { requires: "Reuv" }),
  ability(
    "Ashm",
    named("Hide", "By night she is unseen while she stands still and holds her fire."),
    { ...button(2, 1, "I"), order: "ambush", icon: icon("Ambush", "hooded-figure", "moon") },
    data({ "A fadeTime": 1.5, "B duskTime": 2.5, "C actionTime": 0.5 }),
  ),
  ability(
    "Adtn",
    named("Detonate", "Bursts, lifting the spells around it, burning {mana} mana and harming the summoned."),
    { ...button(1, 2, "D"), ...spell("detonate", 0, 0, 100), area: 300, targets: DISPELLABLE },
    { icon: icon("WispSplode", "bright-explosion", "frost") },
    data({ "A mana": 50, "B toSummoned": 225 }),
  ),
  ability(
    "Aegr",
    named("Moon's Grace", "Takes only {pierce%} damage from arrows, and {magic%} from spells and magic."),
    { code: "AIdd", ...button(1, 2), icon: passiveIcon("ElunesBlessing", "moon", "moon") },
    { targets: "vuln invu" },
    data({ "A pierce": 0.65, "B dealt": 1, "E magic": 0.8, "G deflectedArrows": 1, "H deflectedSpells": 1 }),
  ),
  ability(
    "Aco2",
    named("Mount Hippogryph", "Rides a Hippogryph nearby."),
    { ...MOUNTING, range: ANY_RANGE },
    data({ "A partner": "ehip" }),
  ),
  ability(
    "Aco3",
    named("Pick Up Archer", "Carries an Archer nearby."),
    MOUNTING,
    data({ "A partner": "earc", "B movesToPartner": true }),
  ),
  ability(
    "Adec",
    named("Dismount", "Sets the Archer down."),
    { ...button(0, 2, "U"), ...spell("decouple", 0, 30), icon: icon("Archer"), requires: "Reht" },
    data({ "A rider": "earc", "B mount": "ehip" }),
  ),
  ability(
    "Aesn",
    named("Sentinel", "Sends an owl to keep watch from a tree, where it also sees the invisible."),
    { ...button(0, 2, "E"), ...spell("sentinel", 0, 120, 800), requires: "Resc", effects: "XEsn" },
    { icon: icon("Sentinel", "owl", "moon"), targets: "tree vuln invu" },
    shoots("Units\\NightElf\\Owl\\Owl", 1500),
    data({ "A sightInFlight": 100, "B sight": 900, "C height": 275, "D count": 1 }),
  ),
  areaEffect("XEsn", named("Sentinel")),
  ability("Amgl", named("Whirling Glaive", "Her blade bounces once more."), {
    ...button(1, 2),
    icon: passiveIcon("UpgradeMoonGlaive"),
    requires: "Remg",
  }),
  ability("Aimp", named("Piercing Blades", "Its shots cut through ranks and trees."), {
    ...button(0, 2),
    icon: passiveIcon("VorpalBlades"),
    requires: "Repb",
  }),
  ability(
    "Aspo",
    named(
      "Slow Poison",
      "Her hits slow their target, and deal {damage} damage a second for {duration} seconds.",
    ),
    { ...button(1, 2), icon: passiveIcon("SlowPoison", "poison-bottle", "poison"), ...lasts(5, 1) },
    { targets: "air ground organic", buffs: "Bspo Bssd" },
    data({ "A damage": 4, "B move": 0.5, "C attack": 0.25, "D stacking": 1 }),
  ),
  status("Bspo", "Slow Poison", "It is slow, and is losing life.", "SlowPoison"),
  status("Bssd", "Slow Poison", "It is slow, and is losing life.", "SlowPoison"),
  ability(
    "Atau",
    named("Taunt", "Makes the foes nearby attack him."),
    { ...button(0, 2, "T"), ...spell("taunt", 0, 15), area: 450, targets: "air ground enemy vuln invu" },
    { icon: icon("Taunt", "sonic-shout", "stone") },
    data({ "A mostFoes": 10 }),
  ),
  ability(
    "Agra",
    named("War Club", "Pulls up a tree, for {blows} long blows that wreck buildings."),
    { ...button(1, 2, "W"), ...spell("grabtree", 0, 5, 32), targets: "tree", buffs: "Bgra" },
    { icon: icon("GrabTree", "wood-club", "wood"), animationTags: "spell eattree" },
    data({ "A attachDelay": 0.8, "B removeDelay": 2.5, "D enabledWeapon": 1, "E blows": 15 }),
  ),
  buff("Bgra", named("War Club")),
  ability(
    "Assk",
    named("Hardened Skin", "Each attack on him deals {ignored} less damage, though at least {least}."),
    { ...button(2, 2), icon: passiveIcon("HardenedSkin"), requires: "Rehs", targets: "enemy ally" },
    data({ "A chance": 100, "B least": 3, "C ignored": 12, "D ranged": true, "E melee": true }),
  ),
  ability(
    "Acor",
    named("Corrosive Breath", "Spits acid at buildings from afar."),
    { ...button(0, 2), icon: passiveIcon("CorrosiveBreath"), order: "corrosivebreath", requires: "Recb" },
    { ...lasts(5), range: 500, targets: "structure" },
    shoots("Abilities\\Weapons\\ChimaeraAcidMissile\\ChimaeraAcidMissile", 1000),
    data({ "A damage": 50 }),
  ),
  ability(
    "Alit",
    named("Lightning Breath"),
    { targets: ALL_TARGETS, lightning: "CHIM" },
    shoots("Abilities\\Weapons\\ChimaeraLightningMissile\\ChimaeraLightningMissile", 1500),
    data({ "A boltDelay": 0.25, "B boltTime": 0.25 }),
  ),
];

const BUILDING_SKILLS = [
  ability(
    "Aeat",
    named("Eat Tree", "Eats a tree, and heals by {life} over {duration} seconds."),
    { ...button(0, 2, "E"), ...spell("eattree", 0, 0, 32), ...lasts(30), targets: "tree", buffs: "Beat" },
    { icon: icon("EatTree", "stump-regrowth", "nature") },
    data({ "A ripDelay": 0.8, "B eatDelay": 2.5, "C life": 500 }),
  ),
  buff("Beat", named("Eating a Tree")),
  ability("Atol", named("Growing Tree")),
  ability(
    "Ambt",
    named("Replenish", "Spends the well's mana to restore a friend's life and mana. It refills by night."),
    { ...button(0, 0, "R"), ...spell("recharge", 0, 0, ANY_RANGE), area: 400 },
    autocast("recharge", "ManaRecharge", "fountain", "moon"),
    { targets: "air ground invu vuln friend organic" },
    data({ "A manaPerMana": 2, "B manaPerLife": 0.5, "C leastToAutocast": 10 }),
    data({ "D waterHeight": 30, "E refillsOnlyAtNight": true }),
  ),
];

export const NIGHT_ELF_ABILITIES = [...CASTER_SPELLS, ...WARRIOR_SKILLS, ...BUILDING_SKILLS];
