import {
  CHANNELLED,
  chases,
  DISPELLABLE,
  FOES,
  FRIENDS,
  LIVING_FOES,
  morph,
  shoots,
  spell,
  status,
  summonedStatus,
  taughtBy,
} from "../common/ability-kinds.ts";
import {
  type AbilityValues,
  ability,
  autocast,
  buff,
  button,
  data,
  GROUND_TARGETS,
  icon,
  lasts,
  named,
  passiveIcon,
  undo,
} from "../source/index.ts";

const REPLENISH: AbilityValues = {
  ...lasts(1),
  targets: `${FRIENDS} organic`,
  castTime: 6,
  area: 700,
  data: { "E mostCharged": 5 },
};

const CASTER_SPELLS = [
  ability(
    "Arai",
    named("Raise Dead", "Raises two skeletons from a corpse."),
    { ...button(0, 2, "R"), ...spell("raisedead", 75, 8, 600), ...lasts(40), levelCount: 2, area: 900 },
    autocast("raisedead", "RaiseDead", "raise-skeleton", "poison"),
    { tip: "Raise Dead", targets: "dead", unitTypes: "uske", buffs: "Brai" },
    data({ "A firstCount": [2, 1], "B secondCount": [0, 1], "C first": "uske", "D second": ["", "uskm"] }),
  ),
  summonedStatus("Brai", "Raised", "SkeletonWarrior"),
  ability(
    "Auhf",
    named(
      "Unholy Frenzy",
      "A unit attacks {attack%} faster and loses {damage} life a second, for {duration} seconds.",
    ),
    { ...button(1, 2, "U"), ...spell("unholyfrenzy", 50, 1, 500), ...taughtBy("Rune", 1), ...lasts(45) },
    { icon: icon("UnholyFrenzy", "burning-skull", "blood"), targets: "air ground organic", buffs: "BUhf" },
    data({ "A attack": 0.75, "B damage": 4 }),
  ),
  status("BUhf", "Unholy Frenzy", "It attacks faster, and is losing life.", "UnholyFrenzy"),
  ability(
    "Acri",
    named("Cripple", "A foe moves {move%} slower, attacks {attack%} slower and deals {damage%} less."),
    { ...button(2, 2, "C"), ...spell("cripple", 175, 10, 600), ...taughtBy("Rune", 2), ...lasts(60, 10) },
    { icon: icon("Cripple", "broken-bone", "shadow"), targets: LIVING_FOES, buffs: "Bcri" },
    data({ "A move": 0.75, "B attack": 0.5, "C damage": 0.5 }),
  ),
  status("Bcri", "Cripple", "It is slow and weak.", "Cripple"),

  ability(
    "Acrs",
    named("Curse", "A foe misses {chance%} of its attacks for {duration} seconds."),
    { ...button(0, 2, "C"), ...spell("curse", 40, 1, 700), ...lasts(120, 60) },
    autocast("curse", "Curse", "cursed-star", "shadow"),
    { targets: LIVING_FOES, buffs: "Bcrs" },
    data({ "A chance": 0.33 }),
  ),
  status("Bcrs", "Curse", "It often misses.", "Curse"),
  ability(
    "Aam2",
    named("Anti-magic Shell", "Shields a friend from {shield} damage by spells."),
    { code: "Aams", ...button(1, 2, "N"), ...spell("antimagicshell", 75, 0, 500), ...taughtBy("Ruba", 1) },
    { icon: icon("AntiMagicShell", "energy-shield", "poison"), ...lasts(90), targets: FRIENDS },
    { buffs: "Bams Bam2" },
    data({ "C shield": 300 }),
  ),
  status("Bams", "Anti-magic Shell", "Spells do not affect it.", "AntiMagicShell"),
  status("Bam2", "Anti-magic Shell", "A shell takes the damage of spells for it.", "AntiMagicShell"),
  ability(
    "Aps2",
    named("Possession", "Gives up her own being to make a foe on the ground yours for good."),
    { ...button(2, 2, "O"), ...spell("possession", 250, 0, 350), ...taughtBy("Ruba", 2), ...lasts(4.5) },
    { icon: icon("Possession", "soul", "frost"), targets: "ground nonhero enemy organic neutral" },
    { buffs: "Bpos Bpoc" },
    chases("Abilities\\Spells\\Undead\\Possession\\PossessionMissile", 1500),
    data({ "A creepLevel": 5, "B damageTaken": 1.66, "C shieldsTarget": true, "D targetIsImmune": true }),
  ),
  status("Bpos", "Possession", "It is being taken over.", "Possession"),
  buff("Bpoc", named("Possessing")),

  ability(
    "Arpl",
    named("Restore Life", "Restores {life} life to the friends nearby."),
    { ...REPLENISH, ...button(0, 2, "B"), ...spell("replenishlife", 2, 1, 250), buffs: "Brpl" },
    autocast("replenishlife", "ReplenishHealth", "heart-drop", "poison"),
    data({ "A life": 10 }),
  ),
  status("Brpl", "Restore Life", "It is being healed.", "ReplenishHealth"),
  ability(
    "Arpm",
    named("Restore Mana", "Restores {mana} mana to the friends nearby."),
    { ...REPLENISH, ...button(1, 2, "C"), ...spell("replenishmana", 2, 1, 250), buffs: "Brpm" },
    autocast("replenishmana", "ReplenishMana", "water-drop", "water"),
    data({ "B mana": 3 }),
  ),
  status("Brpm", "Restore Mana", "It is regaining mana.", "ReplenishMana"),
  ability(
    "Arpb",
    named("Replenish", "Restores {life} life and {mana} mana to the friends nearby."),
    { ...REPLENISH, ...button(0, 2, "R"), ...spell("replenish", 6, 1, 250), buffs: "Brpb" },
    autocast("replenish", "ReplenishHealth"),
    data({ "A life": 25, "B mana": 25 }),
  ),
  status("Brpb", "Replenish", "It is regaining life and mana.", "ReplenishHealth"),
  ability(
    "Aabr",
    named("Mending Aura"),
    { targets: "ground air organic vuln invu friend neutral", area: 700, buffs: "Babr" },
    data({ "A life": 0.004, "B isShare": true }),
  ),
  status("Babr", "Mending Aura", "It heals faster.", "ReplenishHealth"),
  ability(
    "Aave",
    named("Destroyer Form", "Breaks out of the stone for good, as a flyer that feeds on magic."),
    { ...button(3, 2, "T"), order: "sphinxform", icon: icon("Destroyer"), requires: "Rusp" },
    { castTime: 1, duration: 1.1 },
    morph("uobs", "ubsp", 31),
    data({ "C climbTime": 1, "E regeneration": 8 }),
  ),
  ability(
    "Advm",
    named("Devour Magic", "Eats the spells in an area, gaining {life} life and {mana} mana for each unit."),
    { ...button(0, 2, "D"), ...spell("devourmagic", 0, 7, 600), area: 200, targets: DISPELLABLE },
    { icon: icon("DevourMagic", "vortex", "shadow"), missileArc: 0.1 },
    chases("Abilities\\Spells\\Undead\\DevourMagic\\DevourMagicBirthMissile", 1200),
    data({ "A life": 50, "B mana": 75, "E toSummoned": 180, "F sparesFriendlyBuffs": true }),
  ),
  ability(
    "Afak",
    named("Orb of Ruin", "Each shot spends mana to deal {damage} more damage, and to splash."),
    { ...button(1, 2, "O"), manaCost: 25, range: 450, area: 150, targets: `${FOES} structure` },
    { icon: icon("OrbOfDeathOn", "unstable-orb", "shadow"), offIcon: icon("OrbOfDeathOff") },
    { animationTags: "attack" },
    chases("Abilities\\Spells\\Undead\\OrbOfDeath\\AnnihilationMissile", 1500),
    data({ "A damage": 20, "B medium": 0.45, "C small": 0.25, "D fullRadius": 1, "E halfRadius": 75 }),
  ),
  ability(
    "Aabs",
    named("Absorb Mana", "Takes all the mana of one of your units."),
    { ...button(2, 1, "B"), ...spell("absorbmana", 0, 0, 900), targets: "player vuln invu" },
    { icon: icon("AbsorbMagic", "implosion", "water") },
    chases("Abilities\\Spells\\Undead\\AbsorbMana\\AbsorbManaBirthMissile", 1500),
    data({ "B mostMana": 99999 }),
  ),
];

function cannibalize(id: string, lifePerSecond: number) {
  return ability(
    id,
    named("Cannibalize", "Eats a corpse, and heals {life} life a second."),
    { code: "Acan", ...button(0, 2, "C"), ...spell("cannibalize", 0, 0, 50), ...lasts(33), ...CHANNELLED },
    { icon: icon("Cannibalize", "meat", "blood"), requires: "Ruac", targets: "ground dead organic" },
    data({ "A life": lifePerSecond, "B mostLife": 800 }),
  );
}

function burrow(id: string, above: string, below: string, ...parts: readonly AbilityValues[]) {
  return ability(
    id,
    named("Burrow", "Hides underground, where it heals but cannot attack."),
    { code: "Abur", ...button(3, 2, "B"), order: "burrow", duration: 1.45, requires: "Rubu" },
    { icon: icon("CryptFiendBurrow", "dig-hole", "wood") },
    undo("unburrow", "Unburrow", "Comes up to fight.", icon("CryptFiendUnBurrow", "earth-spit", "wood")),
    morph(above, below, 1),
    ...parts,
  );
}

const NEEDS_NO_RESEARCH = { requires: "_" };
const DISEASE = { name: "Disease Cloud", icon: passiveIcon("PlagueCloud"), requires: "Rupc" };
const DISEASE_AURA: AbilityValues = {
  ...DISEASE,
  code: "Aapl",
  longTip: "Living foes that come near lose {damage} life a second for {sickness} seconds.",
  targets: "ground enemy organic neutral",
  data: { "A sickness": 120, "B damage": 1 },
};
const FROST_ATTACK = {
  ...named("Frost Attack", "Its hits slow their target for {duration} seconds."),
  ...lasts(5),
  targets: "air ground",
  buffs: "Bfro",
};
const FROST_SHOT = {
  icon: passiveIcon("Frost"),
  ...shoots("Abilities\\Weapons\\ZigguratFrostMissile\\ZigguratFrostMissile"),
};
const SACRIFICE = {
  ...named("Sacrifice", "An Acolyte goes into the Sacrificial Pit, and a Shade comes out."),
  order: "sacrifice",
  icon: icon("Sacrifice", "sacrificial-dagger", "shadow"),
};

const CREATURE_SKILLS = [
  cannibalize("Acan", 10),
  cannibalize("Acn2", 15),
  ability(
    "Aweb",
    named("Web", "Drags a flyer to the ground for {duration} seconds."),
    { ...button(0, 2, "W"), ...spell("web", 0, 12, 400), ...autocast("web", "Web"), ...lasts(12, 7) },
    { requires: "Ruwb", targets: "air enemy neutral", buffs: "Bwea Bweb" },
    chases("Abilities\\Spells\\Undead\\Web\\Webmissile", 1500),
    data({ "A fallTime": 0.6, "B height": 200, "C meleeRange": 128 }),
  ),
  status("Bwea", "Web", "It is held on the ground.", "Web"),
  status("Bweb", "Web", "It cannot move.", "Web"),
  ability(
    "Aspa",
    named("Spiderlings"),
    { targets: `${GROUND_TARGETS} enemy`, ...lasts(1) },
    data({ "A count": 3 }),
  ),
  burrow("Abur", "ucry", "ucrm"),
  burrow("Abu2", "ucs2", "ucsB", NEEDS_NO_RESEARCH),
  burrow("Abu3", "ucs3", "ucsC", NEEDS_NO_RESEARCH),
  ability(
    "Astn",
    named("Stone Form", "Lands as a statue that is hard to harm and heals fast, but cannot attack."),
    { ...button(0, 2, "F"), ...spell("stoneform", 0, 30), icon: icon("StoneForm"), requires: "Rusf" },
    undo("unstoneform", "Gargoyle Form", "Takes to the air again.", icon("Gargoyle")),
    { castTime: 0.7, duration: 0.5 },
    morph("ugar", "ugrm", 7),
    data({ "C climbTime": 0.5, "D landingDelay": 0.5, "E regeneration": 8 }),
  ),
  ability(
    "Aap1",
    DISEASE_AURA,
    { ...button(1, 2), area: 176, unitTypes: "uplg", buffs: "Bapl" },
    data({ "C cloudTime": 10 }),
  ),
  ability(
    "Aap2",
    DISEASE_AURA,
    { ...button(0, 2), area: 250, buffs: "Bapl Bplg" },
    data({ "C cloudTime": -1 }),
  ),
  ability(
    "Apts",
    { ...DISEASE, ...button(2, 2), longTip: "Its shots leave a cloud of disease." },
    { ...lasts(10), unitTypes: "uplg", targets: "ground enemy structure debris tree wall organic neutral" },
  ),
  status("Bapl", "Disease", "It is losing life.", "PlagueCloud"),
  buff("Bplg", named("Disease Cloud")),
  ability(
    "Amel",
    named("Get Corpse", "Loads a corpse from nearby."),
    { ...button(0, 2, "C"), order: "loadcorpse", targets: "ground dead nonhero", area: 600, range: 100 },
    { icon: icon("UndeadLoadOn", "coffin", "bone"), offIcon: icon("UndeadLoadOff") },
  ),
  ability("Amed", named("Drop Corpses", "Tips out all its corpses."), {
    ...button(1, 2, "D"),
    order: "unloadcorpse",
    icon: icon("UndeadUnLoad", "carrion", "bone"),
  }),
  ability(
    "Aexh",
    named("Exhume Corpses", "Gains a corpse every {duration} seconds."),
    { ...button(3, 2), icon: passiveIcon("ExhumeCorpses"), requires: "Ruex", duration: 15 },
    { unitTypes: "ugho" },
    data({ "A mostCorpses": 5 }),
  ),
  ability(
    "Afrz",
    named("Freezing Breath", "A building that it hits stops working for {duration} seconds."),
    { ...button(0, 2), icon: passiveIcon("FreezingBreath"), order: "freezingbreath", requires: "Rufb" },
    { ...lasts(5), area: 100, targets: "structure enemy", buffs: "Bfrz" },
    chases("Abilities\\Spells\\Undead\\FreezingBreath\\FreezingBreathMissile", 900),
  ),
  status("Bfrz", "Frozen", "It has stopped working.", "FreezingBreath"),
  ability("Afrb", FROST_ATTACK, lasts(10), shoots("Abilities\\Weapons\\FrostWyrmMissile\\FrostWyrmMissile")),
  ability("Afra", FROST_ATTACK, FROST_SHOT, button(0, 2)),
  ability("Afr2", FROST_ATTACK, FROST_SHOT, button(1, 2), { code: "Afra" }),
  ability(
    "Agyd",
    named("Yield Corpses"),
    { cooldown: 15, unitTypes: "ugho" },
    data({ "A mostCorpses": 5, "B graveRadius": 200, "C corpseRadius": 250 }),
  ),
  ability("Alam", SACRIFICE, button(3, 2, "C"), { targets: "structure player", requires: "usap" }),
  ability("Asac", SACRIFICE, button(0, 0, "C"), { targets: "ground player organic nonhero", range: 75 }),
];

export const UNDEAD_ABILITIES = [...CASTER_SPELLS, ...CREATURE_SKILLS];
