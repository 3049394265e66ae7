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

const byTier = tiered("etoa", "etoe");

export const NIGHT_ELF_UPGRADES = [
  byTier(
    "Resm",
    improving("Moon Blades", "More damage for Archers, Huntresses and Glaive Throwers."),
    { ...button(0, 0, "M"), ...price(125, 75, 60), ...priceStep(50, 100, 15), upgradeClass: "melee" },
    { icon: gradedIcons("StrengthOfTheMoon", "crescent-blade", "moon") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Resw",
    improving("Wild Claws", "More damage for Dryads, giants and beasts."),
    { ...button(1, 0, "W"), ...price(100, 75, 60), ...priceStep(75, 100, 15), upgradeClass: "ranged" },
    { icon: gradedIcons("StrengthOfTheWild", "flat-paw-print", "nature") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Rema",
    improving("Moon Armour", "More armour for Archers and Huntresses."),
    { ...button(0, 1, "A"), ...price(150, 75, 60), ...priceStep(50, 75, 15), upgradeClass: "armor" },
    { icon: gradedIcons("MoonArmor", "chest-armor", "moon") },
    BETTER_ARMOR,
  ),
  byTier(
    "Rerh",
    improving("Thick Hides", "More armour for Dryads, giants and beasts."),
    { ...button(1, 1, "R"), ...price(150, 50, 60), ...priceStep(50, 100, 15), upgradeClass: "armor" },
    { icon: gradedIcons("ReinforcedHides", "animal-hide", "nature") },
    BETTER_ARMOR,
  ),
  skill("Reuv", named("Night Sight", "Your units see as far by night as by day."), {
    ...button(2, 0, "U"),
    ...price(50, 50, 45),
    icon: icon("Ultravision", "beast-eye", "moon"),
  }),
  skill(
    "Rews",
    named("Deep Wells", "Moon Wells hold more mana, and refill faster."),
    {
      ...button(3, 0, "E"),
      ...price(75, 150, 30),
      icon: icon("WellSpring", "well", "water"),
      requires: "etoe",
    },
    effect("mana", 125),
    effect("manaRegeneration", 0.52),
  ),
  skill(
    "Renb",
    named("Nature's Blessing", "Ancients and Tree Warriors walk faster and have more armour."),
    { ...button(2, 0, "N"), ...price(150, 200, 60), requires: "etoa" },
    { icon: icon("NaturesBlessing", "oak-leaf", "nature") },
    effect("moveSpeed", 40),
    BETTER_ARMOR,
  ),
  backpacks("Repm", "eden"),

  skill(
    "Reib",
    named("Long Bows", "Archers shoot farther."),
    { ...button(0, 1, "I"), ...price(50, 100, 35), requires: "etoa" },
    { icon: icon("ImprovedBows", "bow-arrow", "nature") },
    effect("attackRange", 200, 200),
  ),
  skill(
    "Remk",
    named("Marksmanship", "Archers gain 3 damage."),
    { ...button(0, 2, "M"), ...price(100, 175, 40), requires: "edob etoe" },
    { icon: icon("Marksmanship", "archery-target", "moon") },
    effect("attackDamage", 3),
  ),
  skill("Resc", named("Sentinel", "A Huntress can send her owl to keep watch from a tree."), {
    ...button(1, 1, "S"),
    ...price(100, 100, 20),
    icon: icon("Sentinel"),
    requires: "edob etoa",
  }),
  skill(
    "Remg",
    named("Whirling Glaive", "The blade of a Huntress bounces once more."),
    { ...button(1, 2, "G"), ...price(100, 150, 35), requires: "edob etoe" },
    { icon: icon("UpgradeMoonGlaive", "shuriken", "moon") },
    effect("attackTargets", 1),
  ),
  skill(
    "Repb",
    named("Piercing Blades", "The shots of Glaive Throwers cut through ranks and trees."),
    { ...button(2, 2, "P"), ...price(125, 100, 60), requires: "etoa edob" },
    { icon: icon("VorpalBlades", "circular-sawblade", "moon") },
    effect("attackSpill", 200),
    effect("enableAttacks", 2),
  ),

  skill("Resi", named("Abolish Magic", "Teaches Dryads to lift spells from friend and foe."), {
    ...button(0, 2, "S"),
    ...price(50, 50, 45),
    icon: icon("DryadDispelMagic", "magic-swirl", "nature"),
  }),
  casterTraining(
    "Redc",
    { pupil: "Bear Druid", spells: ["Rejuvenation", "Bear Form"], masterNeeds: "etoe", life: 75 },
    { ...button(1, 2, "L"), time: 25, timePerLevel: 10 },
    { icon: rankedIcons("DOCAdeptTraining DOCMasterTraining", "bear-face", "nature") },
    BETTER_WEAPONS,
  ),
  skill(
    "Reeb",
    named("Mark of the Bear", "Bear Druids can roar as bears."),
    { ...button(1, 1, "M"), ...price(25, 100, 20), requires: "Redc", requiredLevels: 2 },
    { icon: icon("EnchantedBears", "bear-head", "arcane") },
  ),
  skill(
    "Rehs",
    named("Hardened Skin", "Every blow does less to a Mountain Giant."),
    { ...button(2, 1, "H"), ...price(100, 175, 40), requires: "etoe eden" },
    { icon: icon("HardenedSkin", "rock-golem", "stone") },
  ),
  skill(
    "Rers",
    named("Resistant Skin", "Mountain Giants shake off spells as heroes do."),
    { ...button(2, 2, "T"), ...price(50, 100, 75), requires: "etoe eden" },
    { icon: icon("ResistantSkin", "magic-shield", "stone") },
  ),

  skill("Reht", named("Hippogryph Taming", "Lets Archers ride Hippogryphs."), {
    ...button(0, 2, "I"),
    ...price(75, 75, 30),
    icon: icon("TameHippogriff", "saddle", "nature"),
  }),
  casterTraining(
    "Redt",
    { pupil: "Crow Druid", spells: ["Crow Form", "Cyclone"], masterNeeds: "etoe" },
    { ...button(1, 2, "A"), icon: rankedIcons("DOTAdeptTraining DOTMasterTraining", "raven", "storm") },
  ),
  skill(
    "Reec",
    named("Mark of the Crow", "Crow Druids can cast Faerie Fire as crows."),
    { ...button(1, 1, "M"), ...price(25, 100, 20), requires: "Redt", requiredLevels: 2 },
    { icon: icon("EnchantedCrows", "crow-dive", "arcane") },
  ),
  skill(
    "Recb",
    named("Corrosive Breath", "Chimaeras spit acid at buildings from afar."),
    { ...button(0, 2, "B"), ...price(125, 225, 40), icon: icon("CorrosiveBreath", "acid-blob", "poison") },
    effect("enableAttacks", 3),
  ),
];
