// Abilities and buffs that units of several races have.

import { ability, areaEffect, buff, button, data, icon, lasts, named, passiveIcon } from "../source/index.ts";
import { SEES_ALL, shoots, trueSight } from "./ability-kinds.ts";

const SPHERE = { name: "Sphere", code: "Asph", cooldown: 1, ...lasts(0.01) };

export const SHARED_ABILITIES = [
  ability("Amim", named("Spell Immunity", "Spells do not affect it."), button(2, 2), {
    icon: passiveIcon("MagicImmunity", "shield-reflect", "arcane"),
  }),
  ability(
    "Arsk",
    named("Resistant Skin", "Spells last no longer on it than on a hero, and some fail altogether."),
    button(3, 2),
    { icon: passiveIcon("ResistantSkin"), requires: "Rers" },
  ),

  ability("Apiv", named("Permanent Invisibility"), lasts(2), data({ "A attacksUnbidden": true })),
  ability("Aeth", named("Bodiless"), data({ "A resistsMorphs": true, "B allowsBuilding": true })),
  trueSight("Atru", 900, button(0, 2), { icon: passiveIcon("ShadeTrueSight", "semi-closed-eye", "shadow") }),
  ability(
    "Adt1",
    named("Detector"),
    { code: "Adet", targets: "vuln invu", range: 1100 },
    data({ "A detects": SEES_ALL }),
  ),
  ability("Asph", SPHERE, shoots("Units\\Human\\HeroBloodElf\\BloodElfBall", 1400), {
    targetArt: "Units\\Human\\HeroBloodElf\\BloodElfBall.mdl",
    targetAttachment: "overhead",
  }),
  ability(
    "Asp1",
    SPHERE,
    shoots("Abilities\\Spells\\NightElf\\SpiritOfVengeance\\SpiritOfVengeanceOrbs1", 1400),
  ),

  ability(
    "Aall",
    named("Shared Shop"),
    { range: 350 },
    data({ "A radius": 600, "B interaction": 1, "C showsSelectButton": true, "D marksBuyer": true }),
  ),
  ability("Apit", named("Buy Items Back")),

  buff("BPSE", named("Stunned", "It cannot move, attack or cast."), {
    icon: icon("Stun", "knocked-out-stars", "gold"),
  }),
  buff("Bfro", named("Chilled", "It moves and attacks slowly."), {
    icon: icon("Frost", "snowflake-2", "frost"),
  }),
  buff("BTLF", named("Timed Life")),
  areaEffect("Xbdt", named("Reveal")),
];
