import type { DataSet } from "../../host-ts/io/objects/data-set.ts";
import type { PackObject } from "./object-rows.ts";

/** By unit id. Weapon fields end in the weapon's number. */
export type UnitDifferences = Readonly<Record<string, PackObject["values"]>>;

/** Custom maps keep the balance of an early patch, so that later ones do not change them. */
const CUSTOM_MAPS: UnitDifferences = {
  hkni: { life: 800, damageBase1: 25, cooldown1: 1.5, rangeSlack1: 250 },
  earc: { life: 310 },
};

const REIGN_OF_CHAOS: UnitDifferences = {
  hfoo: { gold: 160, repairGold: 160, defenseType: "medium" },
  hkni: { gold: 290, repairGold: 290, life: 800, armor: 6, damageBase1: 19, cooldown1: 1.36 },
  earc: { gold: 150, repairGold: 150, life: 260, defenseType: "small", damageBase1: 18, damageSides1: 4 },
};

/** Where the other data sets differ from Frozen Throne melee. */
export const DATA_SET_UNITS: Readonly<Partial<Record<DataSet, UnitDifferences>>> = {
  Custom_V1: CUSTOM_MAPS,
  Custom_V0: REIGN_OF_CHAOS,
  Melee_V0: REIGN_OF_CHAOS,
};
