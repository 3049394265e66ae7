// Harmless animals and townsfolk.

import { FLYER, health, sight, type UnitValues, unit } from "../../source/index.ts";
import { has, look, regains, SWIMS, size, TINY } from "./creep-source.ts";

const HARMLESS: UnitValues = {
  ...health(15, 0, "medium"),
  ...TINY,
  ...regains(0.5),
  race: "critters",
  speed: 100,
};
const BIRD: UnitValues = { ...FLYER, ...TINY, ...size(1.2, 0.8) };
const QUICK: UnitValues = { speed: 190 };
const AFLOAT: UnitValues = { moveType: "float" };

function critter(id: string, name: string, model: string, ...parts: readonly UnitValues[]) {
  const art = look(`units\\critters\\${model}`);
  return unit(id, { name }, art, HARMLESS, size(1, 0.9), has("Awan"), ...parts, sight(350, 350));
}

function villager(id: string, name: string, model: string, life: number) {
  const art = look(`units\\critters\\${model}`);
  return unit(id, { name }, art, HARMLESS, QUICK, size(1.2), sight(600, 600), { life, race: "commoner" });
}

export const CRITTERS = [
  critter("nshe", "Sheep", "Sheep", size(1.2)),
  critter("nsha", "Sheep", "Sheep", size(1.2), SWIMS),
  critter("nshw", "Sheep", "Sheep", size(1.2), AFLOAT),
  critter("nshf", "Flying Sheep", "FlyingSheep", BIRD),
  critter("npig", "Pig", "Pig"),
  critter("nfbr", "Wild Boar", "Felboar"),
  critter("nder", "Stag", "BlackStagMale", size(1.5, 1.1), QUICK),
  critter("ndog", "Dog", "BrownWolf", QUICK),
  critter("nech", "Chicken", "EasterChicken"),
  critter("necr", "Rabbit", "EasterRabbit"),
  critter("nrac", "Raccoon", "Raccoon"),
  critter("nrat", "Rat", "Rat"),
  critter("nfro", "Frog", "Frog"),
  critter("nskk", "Skink", "Skink", { speed: 200 }),
  critter("ncrb", "Crab", "SpiderCrab"),
  critter("nhmc", "Hermit Crab", "HermitCrab"),
  critter("nsea", "Seal", "Seal"),
  critter("npng", "Penguin", "Penguin", SWIMS),
  critter("npnw", "Penguin", "Penguin", AFLOAT),
  critter("nalb", "Albatross", "Albatross", BIRD),
  critter("nsno", "Snowy Owl", "SnowOwl", BIRD),
  critter("nvul", "Vulture", "Vulture", BIRD),
  villager("nvil", "Villager", "VillagerMan", 60),
  villager("nvl2", "Villager", "VillagerMan1", 60),
  villager("nvlw", "Villager", "VillagerWoman", 60),
  villager("nvlk", "Child", "VillagerKid", 15),
  villager("nvk2", "Child", "VillagerKid1", 15),
];
