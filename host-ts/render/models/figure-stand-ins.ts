// Chooses a unit or building of the pack for a stock one that it lacks. Maps write paths in any case, so the patterns
// match the words run together, and in each list the first that matches wins.
import type { ModelName } from "../stand-ins.ts";

type Choices = readonly (readonly [name: RegExp, model: string])[];

/** Where the pack keeps the models that only ever stand in. */
export function figurePath(name: string): string {
  return `Warflow\\Figures\\${name}.mdx`;
}

/** A stock model has a folder of its own name. A bare name is one of the pack's own figures. */
function pathOf(root: string, model: string): string {
  const [folder, name] = model.split("/");
  return name ? `${root}\\${folder}\\${name}\\${name}.mdx` : figurePath(model);
}

const UNITS: Choices = [
  [/ship|barge/, "creeps/UndeadTransportShip"],
  [/wagon|cart/, "Wagon"],
  [/horse/, "PackHorse"],
  [/serpent/, "WingedSerpent"],
  [/snapdragon/, "ReefLizard"],
  [/dragonspawn/, "creeps/DragonSpawnBlue"],
  [/turtle/, "creeps/DragonSeaTurtle"],
  [/dragon|drake/, "ShadowDragon"],
  [/wyvern/, "orc/WyvernRider"],
  [/ko[td]o|shoveler/, "PackBeast"],
  [/mammoth/, "creeps/Mammoth"],
  [/worm/, "Worm"],
  [/forgotten/, "Horror"],
  [/unbroken|faceless/, "creeps/FacelessOne"],
  [/archnathid|ling$/, "creeps/Archnathid"],
  [/ogre/, "creeps/Ogre"],
  [/mur(gul|loc)/, "creeps/MurgulReaver"],
  [/mutant|abomination/, "undead/Abomination"],
  [/reject/, "creeps/Zombie"],
  [/eredar|jaeden/, "DemonSorcerer"],
  [/warlock/, "creeps/OrcWarlock"],
  [/mannoroth|pitlord/, "demon/HeroPitLord"],
  [/royalguard|lisk$/, "naga/NagaMyrmidon"],
  [/summoner/, "naga/NagaSiren"],
  [/vashj/, "naga/HeroNagaSeawitch"],
  [/burningarcher/, "creeps/SkeletonArcher"],
  [/sylvan[au]s/, "creeps/BansheeRanger"],
  [/peasant|worker/, "human/Peasant"],
  [/woman/, "critters/VillagerWoman"],
  [/paladin|uther/, "human/HeroPaladin"],
  [/archmage/, "human/HeroArchMage"],
  [/kael/, "human/HeroBloodElf"],
  [/rexxar/, "creeps/Beastmaster"],
  [/chieftain/, "orc/HeroTaurenChieftain"],
  [/hellscream/, "orc/HeroBladeMaster"],
  [/anubarak/, "undead/HeroCryptLord"],
  [/lich/, "undead/HeroLich"],
  [/thuzad/, "undead/Necromancer"],
  [/nostag|^furion/, "nightelf/DruidoftheTalon"],
  [/furion/, "nightelf/HeroKeeperoftheGrove"],
  [/illidan/, "nightelf/HeroDemonHunter"],
  [/wisp/, "nightelf/Wisp"],
  [/lure|ward$|cube/, "orc/SentryWard"],
];

const BUILDINGS: Choices = [
  [/ruined/, "Ruin"],
  [/citybuildinglarge/, "Manor"],
  [/citybuilding/, "TownHouse"],
  [/granary|warehouse|pigfarm/, "Barn"],
  [/magetower/, "human/ArcaneSanctum"],
  [/elven.*tower/, "other/ElvenGuardFireTower"],
  [/tower/, "other/TowerDefenseTower"],
  [/elven/, "ElvenHouse"],
  [/tent/, "Tepee"],
  [/trollhut|chieftainhut/, "StiltHut"],
  [/hut|dens/, "other/GnollHut"],
  [/nest/, "Nest"],
  [/dragon/, "Roost"],
  [/vault|treasure/, "Vault"],
  [/cage/, "Cage"],
  [/generator/, "Generator"],
  [/book/, "Lectern"],
  [/frostmourne|^horn/, "Relic"],
  [/portal|gate/, "Portal"],
  [/fountain/, "other/FountainOfPower"],
  [/stand$/, "other/Merchant"],
  [/obelisk/, "other/SacrificialAltar"],
  [/ziggurat/, "undead/Ziggurat"],
  [/protector/, "nightelf/AncientProtector"],
  [/ancient/, "nightelf/AncientOfWar"],
  [/moonwell/, "nightelf/MoonWell"],
  [/treeof/, "nightelf/TreeofLife"],
  [/coral|altarofdepths/, "SeaPool"],
  [/tidal/, "SeaSpire"],
];

/** By the stock folder: the unit and the building that serve where the name tells nothing. */
const PLAINEST = new Map([
  ["human", ["human/Footman", "human/Farm"]],
  ["orc", ["orc/Grunt", "orc/TrollBurrow"]],
  ["undead", ["undead/Ghoul", "undead/Crypt"]],
  ["nightelf", ["nightelf/Archer", "nightelf/HuntersHall"]],
  ["naga", ["naga/NagaMyrmidon", "SeaTemple"]],
  ["demon", ["DemonSorcerer", "Portal"]],
  ["creeps", ["creeps/Gnoll", "other/GnollHut"]],
  ["critters", ["critters/Sheep", "Barn"]],
  ["other", ["creeps/Bandit", "TownHouse"]],
]);

/** Every model that a name can lead to, but for a first edition. */
export const FIGURE_STAND_INS = [
  ...UNITS.map(([, model]) => pathOf("units", model)),
  ...BUILDINGS.map(([, model]) => pathOf("buildings", model)),
  ...[...PLAINEST.values()].flatMap(([unit, building]) => [
    pathOf("units", unit),
    pathOf("buildings", building),
  ]),
];

export function figureStandIn({ folders, words }: ModelName): string | undefined {
  const [root, group, ownFolder] = folders;
  const plainest = PLAINEST.get(group);
  if (!plainest || !ownFolder || (root !== "units" && root !== "buildings")) return undefined;
  // A model's second edition, such as Priest_V1, lies beside its first.
  if (words.at(-1) === "v") return pathOf(root, `${group}/${ownFolder}`);
  const [choices, plain] = root === "units" ? [UNITS, plainest[0]] : [BUILDINGS, plainest[1]];
  const name = words.join("");
  return pathOf(root, choices.find(([pattern]) => pattern.test(name))?.[1] ?? plain);
}
