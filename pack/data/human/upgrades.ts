import {
  BETTER_ARMOR,
  BETTER_WEAPONS,
  backpacks,
  casterTraining,
  skill,
  tiered,
} from "../common/upgrade-kinds.ts";
import { button, effect, icon, named, price, priceStep, rankedIcons, upgrade } from "../source/index.ts";

const byTier = tiered("hkee", "hcas");

export const HUMAN_UPGRADES = [
  byTier(
    "Rhme",
    named(["Iron Swords", "Steel Swords", "Star-metal Swords"], "More damage for swordsmen and riders."),
    { ...button(0, 0, "S"), ...price(100, 50, 60), ...priceStep(75, 125, 15), upgradeClass: "melee" },
    { icon: rankedIcons("SteelMelee ThoriumMelee ArcaniteMelee", "broadsword", "steel") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Rhra",
    named(["Black Powder", "Fine Powder", "Charmed Powder"], "More damage for guns, mortars and machines."),
    { ...button(1, 0, "G"), ...price(100, 50, 60), ...priceStep(75, 125, 15), upgradeClass: "ranged" },
    { icon: rankedIcons("HumanMissileUpOne HumanMissileUpTwo HumanMissileUpThree", "powder", "fire") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Rhar",
    named(["Iron Plate", "Steel Plate", "Star-metal Plate"], "More armour for swordsmen and machines."),
    { ...button(0, 1, "P"), ...price(125, 75, 60), ...priceStep(25, 100, 15), upgradeClass: "armor" },
    { icon: rankedIcons("HumanArmorUpOne HumanArmorUpTwo HumanArmorUpThree", "breastplate", "steel") },
    BETTER_ARMOR,
  ),
  byTier(
    "Rhla",
    named(
      ["Studded Leather", "Boiled Leather", "Dragon Leather"],
      "More armour for gunners and flying riders.",
    ),
    { ...button(1, 1, "A"), ...price(100, 100, 60), ...priceStep(50, 75, 15), upgradeClass: "armor" },
    { icon: rankedIcons("LeatherUpgradeOne LeatherUpgradeTwo LeatherUpgradeThree", "leather-armor", "wood") },
    BETTER_ARMOR,
  ),
  byTier(
    "Rhac",
    named(["Dressed Stone", "Fine Masonry", "Charmed Masonry"], "More armour and life for buildings."),
    { ...button(1, 0, "M"), ...price(100, 25, 60), ...priceStep(25, 25, 15), upgradeClass: "armor" },
    { icon: rankedIcons("StoneArchitecture ArcaniteArchitecture ImbuedMasonry", "stone-wall", "stone") },
    BETTER_ARMOR,
    effect("lifeFactor", 0.1, 0.1),
  ),
  skill(
    "Rhlh",
    named(["Sharp Axes", "Keen Axes"], "Peasants carry 10 more lumber."),
    { ...button(0, 0, "L"), ...price(100, 0, 60), ...priceStep(100, 0, 15), requires: ["hkee", "hcas"] },
    { icon: rankedIcons("HumanLumberUpgrade1 HumanLumberUpgrade2", "axe-in-stump", "wood") },
    effect("lumberCapacity", 10, 10),
  ),
  backpacks("Rhpm", "hvlt"),

  skill("Rhde", named("Defend", "Teaches Footmen to raise their shields against arrows."), {
    ...button(0, 2, "D"),
    ...price(150, 100, 45),
    icon: icon("Defend"),
  }),
  skill(
    "Rhri",
    named("Long Rifles", "Riflemen shoot farther."),
    { ...button(1, 2, "L"), ...price(75, 125, 30), requires: "hkee" },
    { icon: icon("DwarvenLongRifle", "musket", "wood") },
    effect("attackRange", 200, 200),
  ),
  skill(
    "Rhan",
    named("War Mounts", "Knights and flying riders gain 150 life."),
    { ...button(2, 2, "A"), ...price(125, 175, 40), requires: "hlum hcas hbla" },
    { icon: icon("AnimalWarTraining", "horse-head", "gold") },
    effect("life", 150),
  ),

  casterTraining(
    "Rhpt",
    { pupil: "Priest", spells: ["Dispel Magic", "Inner Fire"], masterNeeds: "hcas" },
    { ...button(1, 2, "T"), icon: rankedIcons("PriestAdept PriestMaster", "spell-book", "holy") },
  ),
  casterTraining(
    "Rhst",
    { pupil: "Sorceress", spells: ["Invisibility", "Polymorph"], masterNeeds: "hcas" },
    { ...button(0, 2, "O"), icon: rankedIcons("SorceressAdept SorceressMaster", "crystal-wand", "arcane") },
  ),
  upgrade("Rhse", named("Magic Sentry", "Towers see invisible units."), {
    ...button(2, 2, "M"),
    ...price(50, 50, 30),
    icon: icon("MagicalSentry", "all-seeing-eye", "arcane"),
  }),
  skill("Rhss", named("Control Magic", "Teaches Spell Breakers to take over summoned units."), {
    ...button(2, 1, "G"),
    ...price(75, 75, 45),
    icon: icon("ControlMagic"),
    requires: "hvlt hcas",
  }),

  skill(
    "Rhgb",
    named("Bombs", "Flying Machines can attack the ground."),
    { ...button(0, 2, "B"), ...price(150, 100, 35), requires: "hcas" },
    { icon: icon("HumanArtilleryUpOne", "unlit-bomb", "steel") },
    effect("enableAttacks", 3),
  ),
  skill(
    "Rhfc",
    named("Flak Cannons", "The shots of Flying Machines burst among other flyers."),
    { ...button(0, 1, "C"), ...price(100, 150, 40), requires: "hcas" },
    { icon: icon("FlakCannons", "cannon-shot", "fire") },
  ),
  skill("Rhfl", named("Flare", "Mortar Teams can light up a distant place."), {
    ...button(1, 2, "R"),
    ...price(50, 50, 30),
    icon: icon("Flare"),
    requires: "hkee",
  }),
  skill(
    "Rhfs",
    named("Shrapnel", "Mortar shells do more harm to lightly armoured units."),
    { ...button(1, 1, "S"), ...price(50, 100, 40), requires: "hcas" },
    { icon: icon("FragmentationBombs", "fragmented-meteor", "fire") },
  ),
  skill(
    "Rhrt",
    named("Barrage", "Siege Engines fire rockets at flyers."),
    { ...button(2, 2, "G"), ...price(50, 150, 40), requires: "hcas", appliesToAll: true },
    { icon: icon("ScatterRockets", "missile-swarm", "fire") },
    effect("unitAvailable", 1, 0, "hmtt"),
    effect("unitAvailable", -1, 0, "hrtt"),
  ),

  skill(
    "Rhhb",
    named("Storm Hammers", "A Gryphon Rider's hammer also hits those behind its target."),
    { ...button(1, 2, "H"), ...price(125, 225, 45), requires: "hcas" },
    { icon: icon("StormHammer", "thor-hammer", "storm") },
    effect("attackSpill", 200),
  ),
  skill("Rhcd", named("Cloud", "Teaches Skyhawk Riders to blind towers with fog."), {
    ...button(0, 2, "C"),
    ...price(50, 100, 35),
    icon: icon("CloudOfFog"),
    requires: "hcas hvlt",
  }),
];
