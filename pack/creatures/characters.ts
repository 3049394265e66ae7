// People of the campaigns who are one of the four races' figures in other colours.
import type { Actor } from "../kit/actor.ts";
import * as human from "../units/human.ts";
import * as humanHeroes from "../units/human-heroes.ts";
import * as nightElf from "../units/night-elf.ts";
import * as nightElfHeroes from "../units/night-elf-heroes.ts";
import * as orc from "../units/orc.ts";
import * as orcHeroes from "../units/orc-heroes.ts";
import * as undead from "../units/undead.ts";
import * as workers from "../units/workers.ts";
import type { Recipes } from "./recipes.ts";
import { recolored } from "./recolored.ts";

function reddened(actor: Actor): Actor {
  return recolored(actor, { orcSkin: "red", steel: "obsidian", darkSteel: "obsidian" });
}

/** They keep the timing of the figure that they are made from. */
export const CHARACTERS: Recipes = {
  TheCaptain: () => recolored(human.footman(), { steel: "gold", gold: "white" }),
  "Arthas ArthaswithSword HeroPaladinBoss2 Proudmoore": () =>
    recolored(humanHeroes.paladin(), { gold: "steel", fur: "hair" }),
  LordGarithos: () => recolored(human.knight(), { steel: "gold", horse: "obsidian" }),
  Jaina: () => recolored(human.sorceress(), { violet: "white", white: "violet" }),
  "ChaosGrunt ChaosWarlord": () => reddened(orc.grunt()),
  ChaosPeon: () => reddened(workers.peon()),
  ChaosWolfRider: () => reddened(orc.raider()),
  "ChaosHellscream HeroChaosBladeMaster": () => reddened(orcHeroes.bladeMaster()),
  Shandris: () => recolored(nightElf.archer(), { leaf: "navy", leather: "moonstone" }),
  "assassin watcher": () => recolored(nightElfHeroes.warden(), { teal: "obsidian", white: "violet" }),
  CorruptedEnt: () =>
    recolored(nightElf.treeWarrior(), {
      bark: "obsidian",
      darkWood: "black",
      broadleaf: "purple",
      broadleafTop: "violet",
    }),
  Kelthuzad: () => recolored(undead.necromancer(), { purple: "crimson", venom: "glow" }),
};
