// The marks that neutral abilities leave. A status wears the icon of the ability that gives it.

import type { ThemeName } from "../../../icons/icon.ts";
import { areaEffect, buff, icon, named } from "../../source/index.ts";

/** Several ids with one text are the sides of one spell, such as its caster and its victims. */
function status(ids: string, name: string, tip: string, iconStem: string, glyph?: string, theme?: ThemeName) {
  return ids.split(" ").map((id) => buff(id, named(name, tip), { icon: icon(iconStem, glyph, theme) }));
}

function summoned(ids: string, iconStem: string) {
  return status(ids, "Summoned", "Lasts only a while, and is hurt by dispels.", iconStem);
}

const HARMS = [
  status("BNab", "Acid", "Has less armour, and takes damage.", "AcidBomb"),
  status("BNba", "Grave Arrow", "Will rise as a skeleton if it dies.", "TheBlackArrowOn"),
  status("BNbf", "Burning", "Takes damage.", "BreathOfFire"),
  status("BCbf", "Frostbitten", "Takes damage.", "BreathOfFrost"),
  status("BCtc", "Shaken", "Moves and attacks more slowly.", "GolemThunderclap"),
  status("BHca Bcsd Bcsi", "Chilled", "Moves and attacks more slowly.", "ColdArrowsOn"),
  status("Bfre", "Frozen", "Cannot act.", "BreathOfFrost"),
  status("BNcs BSTN BNvc", "Stunned", "Cannot act.", "Stun", "knockout", "gold"),
  status("BNdh", "Drenched", "Is slow, often misses, and burns easily.", "StrongDrink"),
  status("BNdo", "Doomed", "Cannot cast, and takes damage until it dies.", "Doom"),
  status("BNht", "Afraid", "Deals less damage.", "HowlOfTerror"),
  status("BNic", "Kindled", "Takes more from each hit, and will burst if it dies.", "IncinerateOn"),
  status("BNpa", "Parasite", "Takes damage, and will hatch a servant if it dies.", "ParasiteOn"),
  status("BNrd BNrf", "Rain of Fire", "Takes damage.", "Fire"),
  status("BNsi", "Silenced", "Cannot cast spells.", "Silence"),
  status("BNso", "Seared", "Takes damage, deals less, and cannot cast.", "SoulBurn"),
  status("BNtm", "Turned to Gold", "Is worth more dead.", "Transmute"),
  status("ANmd", "Monsoon", "Is struck by lightning.", "Monsoon"),
  status("Basl Btdg Btsp Btsa", "Tornado", "Is caught in the wind.", "Tornado"),
  status("Bshs", "Tracked", "An enemy sees what it sees.", "WandOfShadowSight"),
];

const BOONS = [
  status("BNbr", "Battle Cry", "Deals more damage.", "BattleRoar"),
  status("BOac", "Aura of Command", "Deals more damage.", "GnollCommandAura", "rally-the-troops", "blood"),
  status("BNcr", "Battle Tonic", "Moves and attacks faster.", "ChemicalRage"),
  status("Bfzy Buhf", "Frenzy", "Attacks faster.", "FrenzyOn"),
  status("BNeg", "Tinkering", "Has better skills, damage and speed.", "EngineeringUpgrade"),
  status("BNhs", "Healing Spray", "Is being healed.", "HealingSpray"),
  status("BNms", "Mana Shield", "Spends mana instead of life.", "NeutralManaShield"),
  status("BNss", "Spell Shield", "Will stop one hostile spell.", "SpellShieldAmulet"),
  status("BNst", "Stampede", "Is calling a stampede.", "Stampede"),
  status("BNva", "Volcano", "Is raising a volcano.", "Volcano"),
  status("BIcf Bpig BNpi", "Aflame", "Burns foes nearby.", "CloakOfFlames"),
  status(
    "BIpv",
    "Blood Thirst",
    "Deals more damage, and heals by it.",
    "PotionOfVampirism",
    "bleeding-heart",
    "blood",
  ),
  status("Bdef", "Protected", "Has more armour.", "Scroll"),
  status("Bult", "Night Sight", "Sees as far by night as by day.", "Telescope"),
  status("Bvul", "Invulnerable", "Cannot be harmed.", "GreaterInvulneralbility"),
  status("BIil", "Illusion", "Deals no damage, and takes double.", "Wand"),
];

const SUMMONS = [
  summoned("BFig", "StoneToken"),
  summoned("BNcg BNfy", "PocketFactory"),
  summoned("BNdi", "Doom"),
  summoned("BNdm", "TheBlackArrowOn"),
  summoned("BNef", "StormEarth&Fire"),
  summoned("BNlm", "LavaSpawn"),
  summoned("BNpm BNwm", "MurgulTideWarrior"),
  summoned("BNsg", "GrizzlyBear"),
  summoned("BNsq", "QuillBeast"),
  summoned("BNsw", "WarEagle"),
  summoned("BNto", "Tornado"),
];

const AREAS = {
  XErc: "Burning Sky",
  XErf: "Rain of Fire",
  XNcs: "Rocket Volley",
  XNhs: "Healing Spray",
  XNmo: "Monsoon",
  XNvc: "Volcano",
};

export const BUFFS = [
  ...[HARMS, BOONS, SUMMONS].flat(2),
  ...Object.entries(AREAS).map(([id, name]) => areaEffect(id, { name })),
];
