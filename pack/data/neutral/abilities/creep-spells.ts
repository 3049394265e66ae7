// Spells that no race has, what the neutral buildings do, and the two blanks on which custom maps build.

import { LIVING_FOES } from "../../common/ability-kinds.ts";
import {
  ability,
  autocast,
  button,
  data,
  heroAbility,
  icon,
  itemAbility,
  lasts,
  named,
} from "../../source/index.ts";
import {
  aimed,
  around,
  costs,
  FIRST,
  FOES_AND_WALLS,
  flies,
  GROUND_FOES,
  kind,
  leaves,
  like,
  ON_ITEM,
  skill,
  ULTIMATE,
} from "./spell-source.ts";

const slam = kind(
  "ACtc",
  "Slam",
  "Deals {damage} damage to ground units nearby, and slows them.",
  button(1, 2, "C"),
  { order: "creepthunderclap", icon: icon("GolemThunderclap", "quake-stomp", "stone") },
  costs(90, 6),
  around("ground neutral", 250),
  lasts(4, 2),
  leaves("BCtc"),
  data({ "A damage": 70, "C moveSlow": 0.25, "D attackSlow": 0.25 }),
);
const BOLT = { ...costs(75, 8), ...aimed(LIVING_FOES, 800), ...lasts(2), ...data({ "A damage": 100 }) };
const firebolt = kind(
  "ANfb",
  "Firebolt",
  "Deals {damage} damage to a foe, and stuns it for {duration} seconds.",
  button(0, 2, "F"),
  BOLT,
  { order: "firebolt", icon: icon("FireBolt", "fireball", "fire") },
  flies("Weapons\\FireBallMissile\\FireBallMissile", 1000),
);
const finger = kind(
  "ANfd",
  "Killing Touch",
  "Deals {damage} damage to a unit or building.",
  button(3, 2, "F"),
  { order: "fingerofdeath", icon: icon("CorpseExplode", "pointing", "blood"), lightning: "AFOD" },
  costs(0, 15),
  aimed("air ground nonhero structure", 800),
  data({ "A boltDelay": 0.25, "B boltTime": 1, "C damage": 500 }),
);
const monsoon = kind(
  "ANmo",
  "Monsoon",
  "For {duration} seconds, lightning strikes foes in an area for {damage} damage.",
  button(0, 2, "N"),
  { order: "monsoon", icon: icon("Monsoon") },
  costs(75, 10),
  aimed(FOES_AND_WALLS, 500, 300),
  lasts(15),
  leaves("ANmd", "XNmo"),
  data({ "A damage": 20, "B interval": 1.5, "C buildingFactor": 0.35 }),
);
const explode = kind(
  "Asds",
  "Explode",
  "Dies in a blast that deals up to {damage} damage.",
  button(0, 2, "B"),
  autocast("selfdestruct", "SelfDestruct", "unlit-bomb", "fire"),
  lasts(0.1),
  data({ "A radius": 100, "C outerRadius": 250 }),
);
const WIND_UP = {
  targets: `${GROUND_FOES} structure debris`,
  ...data({ "E buildingFactor": 1, "F explodesOnDeath": true }),
};

const ATTACKS = [
  slam("ACtc"),
  slam("ACt2", FIRST),
  ability(
    "ACtb",
    named("Hurl Boulder", "Deals {damage} damage to a foe, and stuns it for {duration} seconds."),
    button(0, 2, "B"),
    BOLT,
    leaves("BPSE"),
    { order: "creepthunderbolt", icon: icon("GolemStormBolt", "falling-boulder", "stone") },
    flies("Weapons\\RockBoltMissile\\RockBoltMissile", 1000),
  ),
  firebolt("ANfb", skill(), lasts([2, 3, 4]), data({ "A damage": [100, 150, 200] })),
  firebolt("ACfb"),
  firebolt("Awfb"),
  finger("ANfd", ULTIMATE),
  finger("Afod"),
  finger("ACf3", button(2, 1, "F"), costs(50, 5), data({ "C damage": 250 })),
  monsoon("ANmo", skill(), { range: [500, 300, 300], area: [300, 400, 500] }, lasts([12, 15, 15])),
  monsoon("ACmo"),
  explode(
    "Asds",
    { targets: "ground structure debris tree ward" },
    data({ "B damage": 250, "D outerDamage": 100, "E buildingFactor": 3 }),
  ),
  explode("Asdg", WIND_UP, data({ "B damage": 30, "D outerDamage": 12 })),
  explode("Asd2", WIND_UP, data({ "B damage": 60, "D outerDamage": 22 })),
  explode("Asd3", WIND_UP, data({ "B damage": 80, "D outerDamage": 30 })),
  ability(
    "ACdv",
    named("Swallow", "Swallows a unit of up to level {highestLevel}, and digests it."),
    button(0, 2, "D"),
    { order: "creepdevour", icon: icon("RedDragonDevour", "swallower", "blood") },
    aimed(`${GROUND_FOES} nonhero organic`, 100),
    leaves("Bdig Bdvv"),
    data({ "A highestLevel": 5 }),
  ),
  ability(
    "ANpa",
    named("Parasite", "A foe takes {damage} damage a second, and hatches a servant if it dies."),
    button(0, 2, "T"),
    autocast("parasite", "Parasite", "leeching-worm", "poison"),
    costs(50, 5),
    aimed(`${LIVING_FOES} nonhero`, 700),
    lasts(30, 0),
    leaves("BNpa BNpm"),
    { castTime: 90, unitTypes: "ncfs" },
    data({ "A damage": 5, "D stacking": 8, "E count": 1 }),
  ),
  heroAbility(
    "ANbr",
    named("Battle Cry", "Friends nearby deal {damage} more damage for {duration} seconds."),
    skill(4),
    button(2, 2, "R"),
    { order: "battleroar", icon: icon("BattleRoar", "shouting", "blood") },
    costs(50, 25),
    around("air ground friend self", 650),
    lasts(10),
    leaves("BNbr"),
    data({ "A damage": [10, 20, 30, 40] }),
  ),
];

const colossus = kind(
  "ANin",
  "Falling Colossus",
  "A burning giant lands, stuns foes, and fights for {summonedLife} seconds.",
  button(3, 2, "N"),
  { order: "inferno", icon: icon("Infernal"), unitTypes: "ninf" },
  aimed(`${GROUND_FOES} structure debris`, 900, 250),
  lasts(4, 2),
  leaves("BNin"),
  data({ "A damage": 50, "C fallTime": 1 }),
);
const colossi = kind(
  "ANrc",
  "Burning Sky",
  "{count} burning giants fall on an area.",
  skill(),
  button(1, 2, "R"),
  {
    order: "rainofchaos",
    icon: icon("InfernalStone", "meteor-impact", "poison"),
    range: 1000,
    area: 900,
    effects: "XErc",
  },
  costs(0, 120),
  lasts([1, 0.8, 0.6], 0),
  data({ "A ability": "ANin", "B count": [2, 3, 4] }),
);
const servants = kind(
  "ANwm",
  "Call from the Tide",
  "Calls {count} servants for {duration} seconds.",
  button(2, 2, "W"),
  { order: "wateryminion", icon: icon("MurgulTideWarrior"), area: 200 },
  lasts(60),
  leaves("BNwm"),
  data({ "A count": 2 }),
);
const corpses = kind(
  "ACad",
  "Wake the Dead",
  "{count} corpses nearby fight again for {duration} seconds.",
  button(3, 2, "D"),
  { order: "animatedead", icon: icon("AnimateDead") },
  aimed("air ground dead", 400, 900),
  leaves("BUan"),
  data({ "A count": 6 }),
);

const SUMMONS = [
  colossus("ANin", ULTIMATE, costs(175, 180), data({ "B summonedLife": 360 })),
  colossus("AIin", ON_ITEM, { code: "AUin" }, costs(0, 20), data({ "B summonedLife": 180 })),
  colossi("ANrc"),
  colossi("ANr3", FIRST),
  servants("ANwm", skill(), costs(75, 20), { unitTypes: ["ncfs", "ntws", "nsns"] }),
  servants("Aslp", skill(1), costs(75, 30), { unitTypes: "nlps" }),
  corpses("ACad", costs(250, 240), lasts(120)),
  corpses("AIan", ON_ITEM, { code: "AIan" }, lasts(40), data({ "B invulnerable": true })),
  heroAbility(
    "ANdp",
    named("Demon Gate", "Opens a gate for {fewest} to {most} demons."),
    button(0, 2, "D"),
    { order: "darkportal", icon: icon("Dizzy", "magic-portal", "shadow"), range: 800 },
    costs(0, 100),
    lasts(1, 0),
    data({ "A demons": "nbal,nfel", "B fewest": [3, 3, 5], "C most": [5, 6, 6] }),
  ),
  like("Sca5", "Acha", "Corruption", "Turns a Peon into a Red Orc Peon.", { unitTypes: "ncpn" }),
];

const customer = kind(
  "Aneu",
  "Choose Customer",
  "Chooses which unit nearby does the buying.",
  button(0, 0),
  { order: "neutralinteract", icon: icon("SelectHeroOn", "shop", "gold"), range: 350 },
  data({ "A radius": 450 }),
);

const SERVICES = [
  customer("Aneu", data({ "B customers": 1, "C showsButton": true, "D showsMarker": true })),
  customer("Ane2", data({ "B customers": 16 })),
  ability("Asid", named("Sell Items")),
  ability("Asud", named("Sell Units")),
  ability("Aawa", named("Revive at Once"), { order: "awaken" }),
  ability("Awrp", named("Way Gate"), data({ "A width": 400, "B height": 400 })),
  ability(
    "Andt",
    named("Scout", "Shows an area for {duration} seconds, for {gold} gold."),
    button(0, 0, "R"),
    { order: "neutralspell", icon: icon("Reveal"), area: 900, effects: "Xbdt" },
    lasts(6),
    data({ "A gold": 50, "C detects": 3 }),
  ),
  like(
    "Ahr3",
    "Ahrl",
    "Gather",
    "Fells trees.",
    aimed("tree alive dead", 116, 900),
    lasts(1.35, 0),
    data({ "A damageToTree": 10, "B lumberCapacity": 200 }),
  ),
];

const BLANKS = [
  heroAbility(
    "ANcl",
    named("Channel", "Does nothing of itself; a map's script gives it an effect."),
    button(2, 0),
    { order: "channel", icon: icon("DeathPact"), range: 500 },
    data({
      "A followThrough": 180,
      "B targetKind": 0,
      "C options": 0,
      "D artTime": 0.98,
      "E blocksOthers": true,
      "F order": "channel",
    }),
  ),
  itemAbility(
    "Aspb",
    named("Spell Book", "Holds further spells."),
    { order: "spellbook", icon: icon("SpellBookBLS", "spell-book", "arcane") },
    data({
      "A spells": "AEer,Adis,Aroa",
      "B sharesCooldown": true,
      "C fewest": 3,
      "D most": 3,
      "E order": "spellbook",
    }),
  ),
];

export const CREEP_SPELLS = [ATTACKS, SUMMONS, SERVICES, BLANKS].flat();
