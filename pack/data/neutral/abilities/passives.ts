// Auras, and other abilities that need no casting.

import { FOES, FRIENDS, LIVING_FRIENDS } from "../../common/ability-kinds.ts";
import { ability, button, data, heroAbility, icon, lasts, named, passiveIcon } from "../../source/index.ts";
import {
  aimed,
  around,
  costs,
  FIRST,
  GROUND_FOES,
  kind,
  leaves,
  like,
  ON_ITEM,
  SECOND,
  skill,
  THIRD,
} from "./spell-source.ts";

function aura(code: string, name: string, tip: string, buff: string) {
  return kind(code, name, `Friends nearby ${tip}.`, THIRD, around(FRIENDS, 900), leaves(buff));
}

const aim = aura("AEar", "Aura of Aim", "deal {bonus%} more damage from afar", "BEar");
const clarity = aura("AHab", "Aura of Clarity", "regain {mana} more mana a second", "BHab");
const armor = aura("AHad", "Aura of Armour", "have {armor} more armour", "BHad");
const command = aura("AOac", "Aura of Command", "deal {bonus%} more damage", "BOac");
const haste = aura("AOae", "Aura of Haste", "move {moveBonus%} and attack {attackBonus%} faster", "BOae");
const vigour = aura(
  "AUau",
  "Aura of Vigour",
  "move {moveBonus%} faster and regain {life} more life a second",
  "BUau",
);
const thirst = aura(
  "AUav",
  "Aura of Thirst",
  "heal by {share%} of the damage that they deal hand to hand",
  "BUav",
);

const AIM = data({ "A bonus": 0.1, "C ranged": true });
const COMMAND = {
  icon: passiveIcon("GnollCommandAura", "rally-the-troops", "blood"),
  ...data({ "A bonus": 0.1, "B melee": true, "C ranged": true }),
};
const HASTE = data({ "A moveBonus": 0.1, "B attackBonus": 0.05 });
const VIGOUR = data({ "A moveBonus": 0.1, "B life": 0.5 });
const FOUNTAIN = {
  ...around("air ground organic vuln invu", 500),
  ...data({ "A share": 0.01, "B isShare": true }),
};

const AURAS = [
  aim("ACat", AIM),
  aim("AIar", ON_ITEM, AIM),
  clarity("ACba", FIRST, data({ "A mana": 1 })),
  clarity("AIba", ON_ITEM, data({ "A mana": 0.75 })),
  armor("ACav", data({ "A armor": 3 })),
  armor("AIad", ON_ITEM, data({ "A armor": 1 })),
  command("ACac", FIRST, COMMAND),
  command("AIcd", ON_ITEM, COMMAND),
  haste("SCae", HASTE),
  haste("AIae", ON_ITEM, HASTE),
  haste(
    "AOr2",
    skill(4),
    data({ "A moveBonus": [0.1, 0.2, 0.3, 0.4], "B attackBonus": [0.05, 0.1, 0.15, 0.25] }),
  ),
  vigour("ACua", FIRST, VIGOUR),
  vigour("AIau", ON_ITEM, VIGOUR),
  thirst("ACvp", { targets: LIVING_FRIENDS }, data({ "A share": 0.2 })),
  thirst("AIav", ON_ITEM, { targets: LIVING_FRIENDS }, data({ "A share": 0.15 })),
  aura(
    "AEah",
    "Aura of Thorns",
    "return {share%} of the blows that they take hand to hand",
    "BEah",
  )("ACah", data({ "A share": 0.1, "B isShare": true })),
  like("ACnr", "Aoar", "Healing Waters", "All nearby regain {share%} of their life a second.", FOUNTAIN, {
    icon: passiveIcon("HealingWaters", "fountain", "blood"),
  }),
  like("ANre", "Aarm", "Enchanted Waters", "All nearby regain {share%} of their mana a second.", FOUNTAIN, {
    icon: passiveIcon("EnchantedWaters", "fountain", "arcane"),
  }),
];

const dodge = kind("AEev", "Evasion", "Dodges {chance%} of attacks.", THIRD, data({ "A chance": 0.15 }));
const bash = kind(
  "AHbh",
  "Bash",
  "Has a {chance}% chance to stun its target and deal {damage} more damage.",
  SECOND,
  { targets: "ground" },
  lasts(2),
  leaves("BPSE"),
);
const spikes = kind(
  "AUts",
  "Spiked Shell",
  "Returns {share%} of the blows that it takes hand to hand.",
  THIRD,
  leaves("BUts"),
  data({ "A share": 0.3, "B taken": 1 }),
);
const immunity = kind("Amim", "Spell Immunity", "Spells cannot touch it.", button(3, 1));
const brood = kind("Aspd", "Brood", "Two young crawl from its corpse.", data({ "A count": 2 }));
const blast = kind(
  "Adda",
  "Blast",
  "Explodes when it dies.",
  { targets: "ground structure debris enemy" },
  lasts(0.3),
  data({ "B damage": 700, "C outerRadius": 400, "D outerDamage": 300 }),
);
const POISONS = { targets: "air ground organic", ...leaves("Bpoi Bpsd") };
const BURNING = {
  ...named("Ever Burning", "Burns foes nearby for {damage} a second."),
  ...FIRST,
  ...lasts(1),
  icon: passiveIcon("Immolation", "fire-ring", "fire"),
  ...around(`${GROUND_FOES} organic`, 220),
  ...data({ "A damage": 10 }),
};

const TRAITS = [
  dodge("ACev"),
  dodge("ACes", data({ "A chance": 1 })),
  dodge("AIev", ON_ITEM),
  bash("ACbh", THIRD, data({ "A chance": 15, "C damage": 25 })),
  bash("ANbh", lasts(2, 1), data({ "A chance": 25, "C damage": 25 })),
  bash("ANb2", data({ "A chance": 35, "C damage": 50 })),
  like(
    "ACct",
    "AOcr",
    "Savage Bite",
    "Has a {chance}% chance to deal {factor} times the damage.",
    THIRD,
    { targets: FOES },
    data({ "A chance": 20, "B factor": 2 }),
  ),
  like(
    "ACpv",
    "Awar",
    "Crush",
    "Has a {chance}% chance to deal {damage} damage to foes nearby.",
    FIRST,
    { targets: GROUND_FOES },
    data({ "A chance": 20, "B damage": 40, "C radius": 150, "D outerRadius": 250 }),
  ),
  like(
    "ACvs",
    "Aven",
    "Venom",
    "Its attacks deal {damage} poison damage a second for {duration} seconds.",
    THIRD,
    POISONS,
    lasts(20, 10),
    data({ "A damage": 2, "D stacking": 1 }),
  ),
  ability(
    "Apoi",
    named("Poison Sting", "Its attacks deal {damage} poison damage a second for {duration} seconds."),
    FIRST,
    { icon: passiveIcon("PoisonSting", "scorpion-tail", "poison") },
    POISONS,
    lasts(10),
    data({ "A damage": 4, "D stacking": 1 }),
  ),
  like(
    "Afbb",
    "Afbk",
    "Mana Bite",
    "Each hit burns up to {mana} mana, and deals as much damage.",
    SECOND,
    { targets: FOES },
    data({ "A mana": 20, "B ratio": 1, "C heroMana": 6, "D heroRatio": 1 }),
  ),
  like("Amgr", "Amgl", "Bouncing Blade", "Its blade bounces on to further foes.", SECOND),
  like(
    "Ansk",
    "Assk",
    "Hard Skin",
    "Each hit deals {ignored} less damage, down to {least}.",
    THIRD,
    { targets: "enemy ally" },
    data({ "A chance": 100, "B least": 3, "C ignored": 12, "D ranged": true, "E melee": true }),
  ),
  spikes("ANth"),
  spikes("ANt2"),
  immunity("ACmi"),
  immunity("ACm2"),
  immunity("AImx", ON_ITEM, data({ "A magicFactor": 10 })),
  like("ACrk", "Arsk", "Resistant Skin", "Spells treat it as a hero.", button(2, 1)),
  like("ACsk", "Arsk", "Resistant Skin", "Spells treat it as a hero.", button(2, 1)),
  ability("Apig", BURNING, leaves("Bpig")),
  ability("ANpi", BURNING, leaves("BNpi")),
  like(
    "ANtr",
    "Atru",
    "True Sight",
    "Sees invisible units nearby.",
    FIRST,
    aimed("vuln invu", 900),
    data({ "A detects": 3 }),
  ),
  ability("Agho", named("Unseen"), data({ "A acquiresTargets": true, "B immuneToMorphs": true })),
  ability(
    "Ahid",
    named("Hide", "Fades from sight while it stands still."),
    button(2, 1, "I"),
    { order: "ambush", icon: icon("Ambush") },
    data({ "A fadeTime": 0.1, "B duskTime": 2.5, "C actionTime": 0.5 }),
  ),
  brood("Aspd", data({ "B young": "nspr" })),
  brood("Assp", { code: "Assp" }, data({ "B young": "nspd" })),
  brood("Aspt", data({ "B young": "nhyh" })),
  brood("Aspy", data({ "B young": "nhyd" })),
  blast("Amnx", data({ "A radius": 150 })),
  blast("Amnz", data({ "A radius": 200 })),
  ability("Amin", named("Trigger Plate"), { range: 200 }, data({ "A armingTime": 10, "B fadeTime": 2 })),
  ability(
    "Achd",
    named("Crash"),
    { targets: "air ground ward vuln invu" },
    costs(50),
    lasts(60, 30),
    data({ "A moveSlowSteps": 10, "B attackSlowSteps": 10 }),
  ),
  ability("Arng", named("Revenge")),
  ability("Awan", named("Wander")),
  heroAbility(
    "Aamk",
    named("Training", "Adds {strength} to every attribute."),
    skill(4),
    button(1, 1, "U"),
    { order: "attributemodskill", icon: passiveIcon("StatUp", "upgrade", "gold") },
    data({ "A agility": [3, 6, 9, 12], "B intelligence": [3, 6, 9, 12], "C strength": [3, 6, 9, 12] }),
  ),
];

export const PASSIVES = [...AURAS, ...TRAITS];
