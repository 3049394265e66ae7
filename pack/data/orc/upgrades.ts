import {
  BETTER_ARMOR,
  BETTER_WEAPONS,
  backpacks,
  casterTraining,
  improving,
  skill,
  tiered,
} from "../common/upgrade-kinds.ts";
import { button, effect, icon, named, price, priceStep, rankedIcons, upgrade } from "../source/index.ts";

const byTier = tiered("ostr", "ofrt");

export const ORC_UPGRADES = [
  byTier(
    "Rome",
    named(["Iron Axes", "Steel Axes", "Black-steel Axes"], "More damage for Grunts, Raiders and Minotaurs."),
    { ...button(0, 0, "M"), ...price(100, 75, 60), ...priceStep(50, 100, 15), upgradeClass: "melee" },
    { icon: rankedIcons("OrcMeleeUpOne OrcMeleeUpTwo OrcMeleeUpThree", "battle-axe", "blood") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Rora",
    named(["Iron Spears", "Steel Spears", "Black-steel Spears"], "More damage for all that throw."),
    { ...button(1, 0, "R"), ...price(100, 100, 60), ...priceStep(50, 100, 15), upgradeClass: "ranged" },
    { icon: rankedIcons("SteelRanged ThoriumRanged ArcaniteRanged", "barbed-spear", "blood") },
    BETTER_WEAPONS,
  ),
  byTier(
    "Roar",
    named(["Iron Armour", "Steel Armour", "Black-steel Armour"], "More armour for all warriors."),
    { ...button(0, 1, "A"), ...price(150, 75, 60), ...priceStep(75, 150, 15), upgradeClass: "armor" },
    { icon: rankedIcons("SteelArmor ThoriumArmor ArcaniteArmor", "spiked-shoulder-armor", "blood") },
    BETTER_ARMOR,
  ),
  byTier(
    "Rosp",
    improving("Spikes", "Buildings wound those who strike them up close."),
    { ...button(2, 0, "S"), ...price(25, 75, 60), ...priceStep(25, 100, 15) },
    {
      icon: rankedIcons(
        "SpikedBarricades ImprovedSpikedBarricades AdvancedSpikedBarricades",
        "stakes-fence",
        "wood",
      ),
    },
    effect("spikeDamage", 4, 6),
  ),
  upgrade(
    "Rorb",
    named("Reinforced Defences", "Burrows and Watch Towers get fortified armour."),
    { ...button(2, 1, "D"), ...price(50, 200, 60), requires: "ofrt" },
    { icon: icon("ReinforcedBurrows", "defensive-wall", "stone") },
    effect("defenseType", 1),
  ),
  skill("Ropg", named("Pillage", "Peons, Grunts and Raiders loot the buildings that they hit."), {
    ...button(2, 0, "G"),
    ...price(75, 25, 45),
    icon: icon("Pillage", "open-treasure-chest", "gold"),
  }),
  backpacks("Ropm", "ovln"),

  skill(
    "Robs",
    named("Brute Strength", "Grunts gain 100 life and 3 damage."),
    {
      ...button(0, 2, "B"),
      ...price(50, 150, 40),
      icon: icon("Berserk", "biceps", "blood"),
      requires: "ostr",
    },
    effect("life", 100),
    effect("attackDamage", 3),
  ),
  skill(
    "Rotr",
    named("Troll Regeneration", "Trolls heal faster."),
    { ...button(1, 1, "R"), ...price(100, 100, 35), requires: "ostr ofor" },
    { icon: icon("Regenerate", "regeneration", "nature") },
    effect("lifeRegeneration", 0.8, 1),
  ),
  skill(
    "Robk",
    named("Berserkers", "Turns Headhunters into Berserkers."),
    { ...button(1, 2, "E"), ...price(75, 175, 40), requires: "ofrt ofor", appliesToAll: true },
    { icon: icon("HeadHunterBerserker") },
    effect("unitAvailable", 1, 0, "ohun"),
    effect("unitAvailable", -1, 0, "otbk"),
  ),
  skill(
    "Robf",
    named("Burning Oil", "The rocks of Demolishers set the ground on fire."),
    { ...button(2, 2, "N"), ...price(50, 150, 30), requires: "ofrt" },
    { icon: icon("FireRocks", "burning-meteor", "fire") },
  ),

  casterTraining(
    "Rost",
    { pupil: "Shaman", spells: ["Lightning Shield", "Bloodlust"], masterNeeds: "ofrt" },
    { ...button(0, 2, "M"), icon: rankedIcons("ShamanAdept ShamanMaster", "wolf-head", "storm") },
  ),
  casterTraining(
    "Rowd",
    { pupil: "Witch Doctor", spells: ["Stasis Trap", "Healing Ward"], masterNeeds: "ofrt" },
    {
      ...button(1, 2, "D"),
      icon: rankedIcons("WitchDoctorAdept WitchDoctorMaster", "tribal-mask", "poison"),
    },
  ),
  casterTraining(
    "Rowt",
    {
      pupil: "Spirit Walker",
      spells: ["Disenchant", "Ancestral Spirit"],
      masterNeeds: "ofrt",
      mana: 150,
      manaRegeneration: 0.42,
      life: 60,
    },
    button(2, 2, "R"),
    { icon: rankedIcons("SpiritWalkerAdeptTraining SpiritWalkerMasterTraining", "dream-catcher", "moon") },
  ),

  skill("Roen", named("Ensnare", "Teaches Raiders to pin a foe down with a net."), {
    ...button(0, 2, "N"),
    ...price(50, 75, 40),
    icon: icon("Ensnare"),
  }),
  skill(
    "Rovs",
    named("Poisoned Spears", "The spears of Wind Riders poison their target."),
    { ...button(1, 1, "E"), ...price(100, 150, 40), requires: "ofrt" },
    { icon: icon("EnvenomedSpear", "spear-feather", "poison") },
  ),
  skill(
    "Rwdm",
    named("Great Drums", "The drums of Drum Beasts add twice as much damage."),
    {
      ...button(2, 2, "D"),
      ...price(100, 150, 40),
      icon: icon("Drum", "drum", "blood"),
      requires: "ofrt ofor",
    },
    effect("auraStrength", 0.1, 0.1, "Aakb"),
  ),
  skill(
    "Rolf",
    named("Liquid Fire", "Bat Riders leave buildings burning and beyond repair for a while."),
    { ...button(2, 1, "L"), ...price(75, 125, 75), requires: "ofrt ovln" },
    { icon: icon("LiquidFire", "molotov", "fire") },
  ),
  skill("Rows", named("Pulverize", "The blows of Minotaurs sometimes crush all around them."), {
    ...button(0, 2, "P"),
    ...price(100, 250, 40),
    icon: icon("Smash", "hammer-drop", "wood"),
  }),
];
