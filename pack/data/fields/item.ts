import { listFields } from "./field-spec.ts";

/** Items share the units' metadata table, and its ids for name, tips, button and requirements. */
export const ITEM_GROUPS = {
  ItemData: {
    itemClass: "icla class",
    level: "ilev Level",
    unclassifiedLevel: "ilvo oldLevel",
    priority: "ipri prio",
    abilities: "iabi abilList*",
    cooldownGroup: "icid cooldownID",
    ignoresCooldown: "iicd ignoreCD",
    charges: "iuse uses",
    stackLimit: "ista stackMax",
    usable: "iusa usable",
    perishable: "iper perishable",
    usedOnPickUp: "ipow powerup",
    droppable: "idro droppable",
    dropsOnDeath: "idrp drop",
    transformable: "imor morph",
    isRandomChoice: "iprn pickRandom",
    gold: "igol goldcost",
    lumber: "ilum lumbercost",
    sellable: "isel sellable",
    pawnable: "ipaw pawnable",
    stockLimit: "isto stockMax",
    stockInterval: "istr stockRegen",
    stockDelay: "isst stockStart",
    startingStock: "isit stockInitial",
    life: "ihtp HP",
    material: "iarm armor",
    model: "ifil file",
    modelScale: "isca scale",
    selectionSize: "issc selSize",
    red: "iclr colorR",
    green: "iclg colorG",
    blue: "iclb colorB",
  },
  Profile: {
    icon: "iico Art[0]",
    description: "ides Description[0]",
  },
} as const;

export const ITEM_FIELDS = listFields(ITEM_GROUPS);
