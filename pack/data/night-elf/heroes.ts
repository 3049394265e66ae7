import { heroTiers } from "../common/unit-kinds.ts";
import {
  artIn,
  attributes,
  button,
  casting,
  HITS_GROUND,
  hero,
  homing,
  named,
  splash,
  swing,
  type UnitValues,
  type Weapon,
  weapon,
} from "../source/index.ts";
import { HEALS_AT_NIGHT } from "./units.ts";

const art = artIn("units\\nightelf");

const USUAL: UnitValues = {
  ...HEALS_AT_NIGHT,
  ...heroTiers("etoa", "etoe"),
  speed: 320,
  turnRate: 0.4,
  walkAnimationSpeed: 300,
  acquisitionRange: 650,
  abilities: "AInv Ault",
  upgrades: "Reuv",
};

/** A blade that is thrown only when an orb lets it reach flyers. */
function orbShot(model: string): Weapon {
  return { ...homing(model, 900), ...HITS_GROUND, weaponType: "normal" };
}

const DEMON_HUNTER = [
  named("Demon Hunter", "A duellist who burns mana, dodges blows and can become a demon himself."),
  { heroNames: ["Tharion Blindfire", "Kessith the Marked", "Veyl Cinderglaive", "Orrin Nightscar"] },
  { ...USUAL, ...button(0, 2, "D"), turnRate: 0.5, castBackswing: 0.47 },
  { heroAbilities: "AEmb AEim AEev AEme" },
];

export const NIGHT_ELF_HEROES = [
  hero(
    "Edem",
    ...DEMON_HUNTER,
    attributes("AGI", [19, 2.4], [22, 1.5], [16, 2.1]),
    { ...art("HeroDemonHunter"), selectionScale: 1.5, deathTime: 5, countsAs: "Edmm" },
    weapon("hero 0+2d12", 100, swing(1.7, 0.3, 0.6), orbShot("DemonHunterMissile")),
  ),
  hero(
    "Edmm",
    ...DEMON_HUNTER,
    attributes("AGI", [26, 2.4], [20, 1.5], [16, 2.1]),
    { ...art("HeroDemonHunter", "Metamorphosis"), lifeRegeneration: 1, formationRank: 2, launchZ: 160 },
    { walkAnimationSpeed: 350, selectionScale: 2, animationTags: "alternateex" },
    weapon(
      "chaos 0+2d12",
      600,
      swing(1.6, 0.26, 0.64),
      homing("DemonHunterMissile", 900),
      splash([50, 150, 250], [0.5, 0.25], "ground structure debris air enemy"),
    ),
  ),
  hero(
    "Ekee",
    named("Grove Keeper", "A forest spirit who roots foes, wakes trees to fight and heals an army."),
    { heroNames: ["Aldervane", "Rowanthar", "Oaken Thessal", "Brambleroth"] },
    { ...USUAL, ...art("HeroKeeperOfTheGrove", "KeeperOfTheGrove"), ...button(1, 2, "K") },
    attributes("INT", [16, 1.8], [15, 1.5], [18, 2.7]),
    { moveType: "horse", formationRank: 2, nightSight: 900, acquisitionRange: 600, ...casting(0.7, 0.8) },
    { walkAnimationSpeed: 240, selectionScale: 2.25, heroAbilities: "AEer AEfn AEah AEtq" },
    weapon("hero 0+2d4", 600, swing(2.18, 0.4, 0.77), homing("KeeperGroveMissile", 900, 0.1)),
  ),
  hero(
    "Emoo",
    named("Moon Priestess", "A mounted archer who sharpens every bow, and can bring down the stars."),
    { heroNames: ["Ysolde Palebow", "Neriah Duskwater", "Saelith Dewlight", "Ilvane the Watchful"] },
    { ...USUAL, ...art("HeroMoonPriestess", "PriestessOfTheMoon"), ...button(2, 2, "P") },
    attributes("AGI", [18, 1.9], [19, 1.5], [15, 2.6]),
    { moveType: "horse", formationRank: 2, ...casting(0.5, 0.83), launchZ: 100, selectionScale: 2.25 },
    { abilities: "Ashm AInv Ault", heroAbilities: "AHfa AEst AEar AEsf" },
    weapon("hero 0+2d6", 600, swing(2.46, 0.3, 0.7), homing("MoonPriestessMissile", 900, 0.15)),
  ),
  hero(
    "Ewar",
    named("Warden", "An assassin who blinks into a fight, poisons her mark and is gone."),
    { heroNames: ["Kerrith Ironveil", "Sabrine Hushblade", "Ondra the Gaoler", "Mirrael Thornlock"] },
    { ...USUAL, ...art("HeroWarden"), ...button(0, 1, "W") },
    attributes("AGI", [18, 2.4], [20, 1.6], [15, 2]),
    { ...casting(0.5, 0.83), launchZ: 80, selectionScale: 1.5, deathTime: 1 },
    { abilities: "Ashm AInv Ault", heroAbilities: "AEbl AEfk AEsh AEsv" },
    weapon("hero 0+2d11", 100, swing(2.05, 0.3, 0.7), orbShot("WardenMissile")),
  ),
];
