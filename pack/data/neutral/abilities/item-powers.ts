// What items do, where no unit does the same.

import { ANY_RANGE, FOES, FRIENDS, LIVING_FRIENDS } from "../../common/ability-kinds.ts";
import { type AbilityValues, type DataSlots, data, itemAbility, lasts } from "../../source/index.ts";
import { aimed, around, costs, DISPELLABLE, flies, GROUND_FOES, leaves } from "./spell-source.ts";

function power(id: string, code: string, name: string, ...parts: readonly AbilityValues[]) {
  return itemAbility(id, { code, name }, ...parts);
}

/** Abilities of one code that differ only in one figure, listed by id. */
function amounts(
  code: string,
  name: string,
  slots: (amount: number) => DataSlots,
  byId: Record<string, number>,
) {
  return Object.entries(byId).map(([id, amount]) => power(id, code, name, data(slots(amount))));
}

const agility = (amount: number): DataSlots => ({ "A agility": amount });
const intelligence = (amount: number): DataSlots => ({ "B intelligence": amount });
const strength = (amount: number): DataSlots => ({ "C strength": amount });
const everything = (amount: number): DataSlots => ({
  ...agility(amount),
  ...intelligence(amount),
  ...strength(amount),
});
const plain = (amount: number): DataSlots => ({ "A amount": amount });

const WHILE_CARRIED = [
  amounts("AIab", "Agility", agility, { AIa1: 1, AIa3: 3, AIa4: 4, AIa6: 6 }),
  amounts("AIab", "Intelligence", intelligence, { AIi1: 1, AIi3: 3, AIi4: 4, AIi6: 6 }),
  amounts("AIab", "Strength", strength, { AIs1: 1, AIs3: 3, AIs4: 4, AIs6: 6 }),
  amounts("AIab", "All Attributes", everything, { AIx1: 1, AIx2: 2, AIx5: 5 }),
  amounts("AIat", "Damage", plain, {
    AItg: 1,
    AIth: 2,
    AIat: 3,
    AIti: 4,
    AItj: 5,
    AIt6: 6,
    AItk: 7,
    AItl: 8,
    AIt9: 9,
    AItn: 10,
    AItc: 12,
    AItf: 15,
    AItx: 20,
  }),
  amounts("AIde", "Armour", plain, {
    AId1: 1,
    AId2: 2,
    AId3: 3,
    AId4: 4,
    AId5: 5,
    AId7: 7,
    AId8: 8,
    AId0: 10,
  }),
  amounts("AIas", "Attack Speed", plain, { AIsx: 0.15, AIs2: 0.2 }),
  amounts("AIml", "Life", plain, { AIlz: 50, AIlf: 150, AIl1: 200, AIl2: 300 }),
  amounts("AImm", "Mana", plain, { AImv: 75, AImz: 100, AImb: 150, AIbm: 250 }),
  amounts("Arel", "Life Regeneration", plain, { Arll: 1, Arel: 2 }),
  amounts("AIrm", "Mana Regeneration", plain, { AIrn: 0.25, AIrm: 0.5 }),
  power("AIms", "AIms", "Speed", data(plain(60))),
  power("AIsi", "AIsi", "Sight", data(plain(500))),
  power("AIuv", "Ault", "Night Sight", leaves("Bult")),
  power("AIsr", "AIsr", "Spell Resistance", data({ "B reduction": 0.33 })),
  power(
    "AIdd",
    "AIdd",
    "Guard",
    { targets: "vuln invu" },
    data({
      "A pierceTaken": 0.7,
      "B damageDealt": 1,
      "E magicTaken": 1,
      "G deflectedPierce": 1,
      "H deflectedSpells": 1,
    }),
  ),
  power("ANss", "ANss", "Spell Shield", costs(0, 40), leaves("BNss")),
  power(
    "AIcf",
    "AIcf",
    "Flames",
    around(GROUND_FOES, 160),
    lasts(1),
    leaves("BIcf"),
    data({ "A damage": 10 }),
  ),
  power("AIva", "AIva", "Life Steal", { targets: "air ground enemy" }, data({ "A share": 0.5 })),
  power(
    "AIob",
    "AIob",
    "Frost Attack",
    { targets: "air ground ward" },
    lasts(3, 1),
    leaves("Bfro"),
    flies("Weapons\\LichMissile\\LichMissile", 0),
    data({ "A damage": 6, "E weapon": 2 }),
  ),
  power(
    "AIft",
    "AIob",
    "Frost Edge",
    { targets: "ground ward" },
    lasts(3, 1),
    leaves("Bfro"),
    data({ "A damage": 5 }),
  ),
  power(
    "AIdf",
    "AIsb",
    "Grave Attack",
    { targets: "air ground ward", unitTypes: "ANbs" },
    data({ "A damage": 6, "B unitChance": 100, "C heroChance": 100, "D summonedChance": 100, "E weapon": 2 }),
  ),
  power(
    "AIrc",
    "AIrc",
    "Second Life",
    { effects: "XOre" },
    data({ "A delay": 7, "B life": 500, "C mana": -1 }),
  ),
  power("AIfm", "AIfm", "Flag", {
    targetArt: "Objects\\InventoryItems\\HumanCaptureFlag\\HumanCaptureFlag.mdl",
    targetAttachment: "hand,right",
  }),
].flat();

const FOR_GOOD = [
  amounts("AIam", "Gain Agility", agility, { AIam: 1, AIgm: 2 }),
  amounts("AIim", "Gain Intelligence", intelligence, { AIim: 1, AItm: 2 }),
  amounts("AIsm", "Gain Strength", strength, { AIsm: 1, AInm: 2 }),
  power("AIxm", "AIxm", "Gain All Attributes", data(everything(1))),
  power("AIaa", "AIaa", "Gain Damage", data(plain(3))),
  power("AImh", "AImi", "Gain Life", data(plain(50))),
  power("AIem", "AIem", "Gain Experience", data(plain(100))),
  power("AIlm", "AIlm", "Gain a Level", data(plain(1))),
  power("AIgo", "AIgo", "Gain Gold", data(plain(250))),
  power("AIlu", "AIlu", "Gain Lumber", data(plain(250))),
  power("Aret", "Aret", "Unlearn Skills"),
].flat();

const DRAUGHT = { cooldown: 40, range: 100 };
const RESTORES_ALL = { ...costs(0, 40), ...data({ "A life": 300, "B mana": 150 }) };

function slowCure(id: string, seconds: number, life: number, mana: number) {
  const figures = data({ "A life": life, "B mana": mana, "D needsNoTarget": true, "E endsWhenHit": true });
  return power(id, "AIrg", "Recover", lasts(seconds), leaves("BIrg BIrl BIrm"), figures);
}

function healAll(id: string, life: number) {
  return power(id, "AIha", "Heal All", aimed(LIVING_FRIENDS, 250, 800), data({ "A life": life }));
}

const CURES = [
  power("AIh2", "AIhe", "Heal", DRAUGHT, data({ "A life": 500 })),
  power("AIhx", "AIhe", "Heal", { range: 100 }, data({ "A life": 50 })),
  power("AIm2", "AIma", "Restore Mana", DRAUGHT, data({ "A mana": 300 })),
  power("AIre", "AIre", "Restore", DRAUGHT, data({ "A life": 500, "B mana": 200 })),
  power("AIra", "AIra", "Restore All", RESTORES_ALL, aimed(LIVING_FRIENDS, 250, 600)),
  power("APra", "AIra", "Restore All", RESTORES_ALL, aimed(LIVING_FRIENDS, 250, 1200)),
  power("APmr", "AImr", "Restore All Mana", aimed(LIVING_FRIENDS, 1200, 1200), data({ "A mana": 125 })),
  healAll("APh1", 125),
  healAll("APh2", 250),
  healAll("APh3", 400),
  slowCure("AIp1", 30, 100, 25),
  slowCure("AIp2", 30, 150, 50),
  slowCure("AIp3", 30, 200, 75),
  slowCure("AIpr", 45, 0, 200),
  power(
    "AIrs",
    "AIrs",
    "Resurrect",
    { order: "resurrection" },
    aimed("air ground dead friend", 400, 900),
    data({ "A count": 6 }),
  ),
];

const UNHARMED = { cooldown: 45, targets: "vuln invu", ...leaves("Bvul") };
const SEES_ALL = data({ "A detects": 3 });

const TRICKS = [
  power("AIvu", "AIvu", "Invulnerability", UNHARMED, lasts(15)),
  power("AIvl", "AIvu", "Invulnerability", UNHARMED, lasts(7)),
  power("AIv1", "AIvi", "Invisibility", lasts(120), leaves("Binv")),
  power(
    "AIda",
    "AIda",
    "Protect All",
    aimed(FRIENDS, 250, 600),
    lasts(30),
    leaves("Bdef"),
    data({ "A armor": 2 }),
  ),
  power("ANse", "ANse", "Shield All", around(FRIENDS, 1400), leaves("BNss")),
  power("AIsp", "AIsp", "Sprint", lasts(45), leaves("Bspe"), data({ "A moveBonus": 0.6 })),
  power(
    "APsa",
    "AIsa",
    "Hasten All",
    costs(0, 60),
    around(FRIENDS, 1200),
    lasts(60),
    leaves("Bspe"),
    data({ "A moveBonus": 2 }),
  ),
  power(
    "AIpv",
    "AIpv",
    "Blood Thirst",
    costs(0, 60),
    { targets: "air ground enemy organic" },
    lasts(20),
    leaves("BIpv"),
    data({ "A damage": 12, "B share": 0.75 }),
  ),
  power("APdi", "AIdi", "Dispel All", aimed(DISPELLABLE, 500, 800), data({ "B summonedDamage": 250 })),
  power(
    "AIil",
    "AIil",
    "Illusion",
    aimed("air ground friend self", 500, 200),
    lasts(60),
    leaves("BIil"),
    data({ "A damageDealt": 0, "B damageTaken": 2 }),
  ),
  power(
    "Aste",
    "Aste",
    "Steal Mana",
    costs(0, 10),
    aimed("notself", 650),
    data({ "A mana": 50, "C manaIsShare": true, "D lifeIsShare": true, "E spares": true }),
  ),
  power(
    "AImt",
    "AHmt",
    "Teleport",
    costs(0, 90),
    aimed("ground structure vuln invu player neutral ally", ANY_RANGE, 50),
    data({ "A count": 1, "B delay": 3, "C clusters": true }),
  ),
  power(
    "AIta",
    "AIta",
    "Scry",
    costs(0, 60),
    { range: ANY_RANGE, area: 900 },
    lasts(10),
    leaves("Bdet", "Xbdt"),
    SEES_ALL,
  ),
  power("AIrv", "AIrv", "See Everything", lasts(5), { effects: "Xbdt" }, SEES_ALL),
  power(
    "AIfa",
    "AIfa",
    "Flare",
    { range: ANY_RANGE, area: 1800, effects: "Xfla" },
    lasts(45),
    data({ "A detects": 1, "B delay": 0.8 }),
  ),
  power("Ashs", "Ashs", "Track", aimed(FOES, 800), leaves("Bshs")),
  power("AIpm", "AIpm", "Lay Mine", { range: 100, area: 200, unitTypes: "nglm" }),
];

const CALLING = { cooldown: 20, area: 200, ...leaves("BFig") };
const FIGURINES = {
  AIfd: "nrdr",
  AIff: "nfrl",
  AIfh: "nfel",
  AIfr: "ngst",
  AIfu: "nba2",
  AIir: "nrvi",
  AIuw: "nfra",
};

const SUMMONS = [
  power(
    "AIfs",
    "AIfs",
    "Call Skeletons",
    CALLING,
    lasts(120, 60),
    data({ "A count": 4, "B secondCount": 4, "C unit": "nsce", "D secondUnit": "nsca" }),
  ),
  ...Object.entries(FIGURINES).map(([id, unit]) =>
    power(id, "AIfs", "Call a Servant", CALLING, lasts(180, 0), data({ "A count": 1, "C unit": unit })),
  ),
];

export const ITEM_POWERS = [WHILE_CARRIED, FOR_GOOD, CURES, TRICKS, SUMMONS].flat();
