import { OBJECT_GROUPS } from "../data/objects.ts";
import { withEmitters } from "../effects/emitters.ts";
import type { Actor } from "../kit/actor.ts";
import { stillModel } from "../kit/model.ts";
import { AURAS } from "./auras.ts";
import * as human from "./human.ts";
import * as humanHeroes from "./human-heroes.ts";
import * as nightElf from "./night-elf.ts";
import * as nightElfHeroes from "./night-elf-heroes.ts";
import * as orc from "./orc.ts";
import * as orcHeroes from "./orc-heroes.ts";
import * as wards from "./orc-wards.ts";
import { arrow } from "./parts/weapons.ts";
import { unitModel } from "./repertoire.ts";
import * as undead from "./undead.ts";
import * as undeadHeroes from "./undead-heroes.ts";
import * as workers from "./workers.ts";

/** By the stock folder under `units`, then by the name that a model's own folder and its file share. */
const RECIPES: Readonly<Record<string, Readonly<Record<string, () => Actor>>>> = {
  human: {
    Peasant: workers.peasant,
    Militia: workers.militia,
    Footman: human.footman,
    Rifleman: human.rifleman,
    Knight: human.knight,
    Priest: human.priest,
    Sorceress: human.sorceress,
    BloodElfSpellThief: human.spellBreaker,
    MortarTeam: human.mortarTeam,
    WarWagon: human.siegeEngine,
    Gyrocopter: human.flyingMachine,
    GryphonRider: human.gryphonRider,
    BloodElfDragonHawk: human.skyhawkRider,
    WaterElemental: human.waterElemental,
    phoenix: human.phoenix,
    HeroPaladin: humanHeroes.paladin,
    HeroArchMage: humanHeroes.archmage,
    HeroMountainKing: humanHeroes.mountainKing,
    HeroBloodElf: humanHeroes.bloodMage,
  },
  orc: {
    Peon: workers.peon,
    Grunt: orc.grunt,
    HeadHunter: orc.headhunter,
    Shaman: orc.shaman,
    WitchDoctor: orc.witchDoctor,
    WolfRider: orc.raider,
    Tauren: orc.minotaur,
    spiritwalker: orc.spiritWalker,
    KotoBeast: orc.drumBeast,
    catapult: orc.demolisher,
    WyvernRider: orc.windRider,
    BatTroll: orc.batRider,
    Spiritwolf: orc.spiritWolf,
    SentryWard: wards.sentryWard,
    HealingWard: wards.healingWard,
    StasisTotem: wards.stasisTrap,
    SerpentWard: wards.serpentWard,
    HeroBladeMaster: orcHeroes.bladeMaster,
    HeroFarSeer: orcHeroes.farSeer,
    HeroTaurenChieftain: orcHeroes.minotaurChieftain,
    HeroShadowHunter: orcHeroes.shadowHunter,
  },
  undead: {
    Acolyte: workers.acolyte,
    Ghoul: workers.ghoul,
    CryptFiend: undead.cryptFiend,
    Gargoyle: undead.gargoyle,
    Abomination: undead.abomination,
    MeatWagon: undead.meatWagon,
    Necromancer: undead.necromancer,
    Banshee: undead.banshee,
    Shade: undead.shade,
    Skeleton: undead.skeletonWarrior,
    SkeletonMage: undead.skeletonMage,
    FrostWyrm: undead.frostWyrm,
    ObsidianStatue: undead.obsidianStatue,
    scarab: undead.carrionBeetle,
    Locust: undead.locust,
    PlagueCloud: undead.plagueCloud,
    HeroDeathKnight: undeadHeroes.deathKnight,
    HeroLich: undeadHeroes.lich,
    HeroDreadLord: undeadHeroes.dreadLord,
    HeroCryptLord: undeadHeroes.cryptLord,
  },
  nightelf: {
    Wisp: workers.wisp,
    Archer: nightElf.archer,
    Huntress: nightElf.huntress,
    Dryad: nightElf.dryad,
    Ballista: nightElf.glaiveThrower,
    Hippogryph: nightElf.hippogryph,
    RiddenHippogryph: nightElf.hippogryphRider,
    Chimaera: nightElf.chimaera,
    FaerieDragon: nightElf.faerieDragon,
    DruidoftheClaw: nightElf.bearDruid,
    DruidoftheTalon: nightElf.crowDruid,
    MountainGiant: nightElf.mountainGiant,
    Ent: nightElf.treeWarrior,
    Vengeance: nightElf.spiritOfVengeance,
    SpiritOfVengeance: nightElf.avatarOfVengeance,
    OwlSCOUT: nightElf.owlScout,
    HeroDemonHunter: nightElfHeroes.demonHunter,
    HeroKeeperoftheGrove: nightElfHeroes.groveKeeper,
    HeroMoonPriestess: nightElfHeroes.moonPriestess,
    herowarden: nightElfHeroes.warden,
  },
};

export function buildUnitModels(): Map<string, Uint8Array> {
  // Stouter than the one on a string, to be seen in flight.
  const missile = stillModel("Arrow", arrow(60, 2.4).at(-40, 0, 0));
  const models = new Map([["Abilities\\Weapons\\Arrow\\ArrowMissile.mdx", missile]]);
  const rows = Object.values(OBJECT_GROUPS).flat();
  for (const [race, recipes] of Object.entries(RECIPES)) {
    for (const [name, recipe] of Object.entries(recipes)) {
      const path = `units\\${race}\\${name}\\${name}`;
      const users = rows.filter(({ values }) => String(values.model).toLowerCase() === path.toLowerCase());
      if (users.length === 0) throw new Error(`no unit uses the model ${path}`);
      models.set(`${path}.mdx`, withEmitters(unitModel(name, recipe(), users), AURAS[name] ?? []));
    }
  }
  return models;
}
