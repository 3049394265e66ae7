import {
  BETTER_ARMOR,
  BETTER_WEAPONS,
  backpacks,
  casterTraining,
  improving,
  skill,
  tiered,
} from "../common/upgrade-kinds.ts";
import { button, effect, gradedIcons, icon, named, price, priceStep, rankedIcons } from "../source/index.ts";

const byTier = tiered("unp1", "unp2");

export const UNDEAD_UPGRADES = [
  byTier(
    "Rume",
    improving("Unholy Strength", "More damage for Ghouls, Abominations, Meat Wagons and skeletons."),
    { ...button(0, 0, "S"), ...price(125, 50, 60), ...priceStep(75, 100, 15), upgradeClass: "melee" },
    { icon: gradedIcons("UnholyStrength", "bone-knife", "shadow") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Rura",
    improving("Creature Attack", "More damage for Crypt Fiends and all that fly."),
    { ...button(1, 0, "A"), ...price(150, 50, 60), ...priceStep(50, 75, 15), upgradeClass: "ranged" },
    { icon: gradedIcons("CreatureAttack", "fangs", "poison") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Ruar",
    improving("Unholy Armour", "More armour for Ghouls, Abominations and skeletons."),
    { ...button(0, 1, "U"), ...price(125, 50, 60), ...priceStep(75, 100, 15), upgradeClass: "armor" },
    { icon: gradedIcons("UnholyArmor", "ribcage", "shadow") },
    BETTER_ARMOR,
  ),
  byTier(
    "Rucr",
    improving("Creature Carapace", "More armour for Crypt Fiends and all that fly."),
    { ...button(1, 1, "C"), ...price(150, 75, 60), ...priceStep(50, 125, 15), upgradeClass: "armor" },
    { icon: gradedIcons("CreatureCarapace", "dorsal-scales", "poison") },
    BETTER_ARMOR,
  ),
  backpacks("Rupm", "utom"),

  skill("Ruac", named("Cannibalize", "Teaches Ghouls and Abominations to heal by eating corpses."), {
    ...button(0, 1, "C"),
    ...price(75, 0, 30),
    icon: icon("Cannibalize"),
  }),
  skill(
    "Rugf",
    named("Ghoul Frenzy", "Ghouls run and attack faster."),
    { ...button(0, 2, "Z"), ...price(100, 150, 45), requires: "ugrv unp2" },
    { icon: icon("GhoulFrenzy", "claw-slashes", "blood") },
    effect("attackSpeed", 0.25),
    effect("moveSpeed", 80),
  ),
  skill(
    "Ruwb",
    named("Web", "Teaches Crypt Fiends to drag flyers to the ground."),
    { ...button(1, 2, "W"), ...price(150, 150, 30), requires: "ugrv unp1" },
    { icon: icon("Web", "spider-web", "bone") },
  ),
  skill("Rubu", named("Burrow", "Teaches Crypt Fiends to hide and heal underground."), {
    ...button(1, 1, "B"),
    ...price(75, 75, 45),
    icon: icon("CryptFiendBurrow"),
    requires: "unp1 ugrv",
  }),
  skill("Rusf", named("Stone Form", "Teaches Gargoyles to land and heal as statues."), {
    ...button(2, 2, "S"),
    ...price(75, 150, 40),
    icon: icon("StoneForm"),
    requires: "ugrv unp2",
  }),

  casterTraining(
    "Rune",
    { pupil: "Necromancer", spells: ["Unholy Frenzy", "Cripple"], masterNeeds: "unp2" },
    { ...button(0, 2, "E"), time: 30 },
    { icon: rankedIcons("NecromancerAdept NecromancerMaster", "skull-staff", "poison") },
  ),
  casterTraining(
    "Ruba",
    { pupil: "Banshee", spells: ["Anti-magic Shell", "Possession"], masterNeeds: "unp2" },
    { ...button(1, 2, "A"), icon: rankedIcons("BansheeAdept BansheeMaster", "haunting", "frost") },
  ),
  skill(
    "Rusl",
    named("Lasting Bones", "Raised skeletons last 15 seconds longer."),
    { ...button(2, 2, "S"), ...price(50, 75, 15), icon: icon("SkeletalLongevity", "sands-of-time", "bone") },
    effect("raisedDuration", 15),
  ),
  skill(
    "Rusm",
    named("Skeletal Mastery", "One of each two raised skeletons is a mage."),
    { ...button(2, 1, "M"), ...price(125, 150, 30), icon: icon("SkeletonMage"), requires: "unp2" },
    effect("abilityLevel", 1, 1, "Arai"),
  ),

  skill(
    "Rupc",
    named("Disease Cloud", "Abominations and the shots of Meat Wagons spread disease."),
    { ...button(1, 2, "D"), ...price(100, 200, 45), requires: "unp2" },
    { icon: icon("PlagueCloud", "poison-cloud", "poison") },
  ),
  skill(
    "Ruex",
    named("Exhume Corpses", "Meat Wagons slowly fill with corpses."),
    { ...button(0, 2, "E"), ...price(75, 50, 20), requires: "unp1" },
    { icon: icon("ExhumeCorpses", "grave-flowers", "bone") },
  ),
  skill("Rusp", named("Destroyer Form", "Lets Obsidian Statues become Destroyers."), {
    ...button(2, 2, "T"),
    ...price(75, 150, 60),
    icon: icon("Destroyer"),
    requires: "unp2 utom",
  }),
  skill("Rufb", named("Freezing Breath", "Frost Wyrms stop the buildings that they hit from working."), {
    ...button(0, 2, "B"),
    ...price(150, 275, 60),
    icon: icon("FreezingBreath", "dragon-breath", "frost"),
  }),
];
