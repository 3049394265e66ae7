import { heroTiers } from "../common/unit-kinds.ts";
import { artIn, attributes, button, casting, hero, homing, named, swing, weapon } from "../source/index.ts";

const art = artIn("units\\human");
const TIERS = heroTiers("hkee", "hcas");

export const HUMAN_HEROES = [
  hero(
    "Hpal",
    named("Paladin", "A holy warrior who heals and shields an army, and can raise its fallen."),
    { heroNames: ["Osric Dawnward", "Berrin the Just", "Aldous Greymantle", "Corwen Brightoath"] },
    { ...TIERS, ...art("HeroPaladin"), ...button(2, 2, "L"), heroAbilities: "AHhb AHds AHre AHad" },
    attributes("STR", [22, 2.7], [13, 1.5], [17, 1.8]),
    { armor: 2, material: "Metal", speed: 270, ...casting(0.5, 1.67) },
    { walkAnimationSpeed: 250, selectionScale: 1.25, deathTime: 1.5 },
    weapon("hero 0+2d6", 100, swing(2.2, 0.433, 0.567)),
  ),
  hero(
    "Hamg",
    named("Archmage", "A wizard who calls ice and water to battle, and keeps other casters in mana."),
    { heroNames: ["Ambrel Quill", "Tobiath the Elder", "Isandor Vey", "Hollis Rimewick"] },
    { ...TIERS, ...art("HeroArchMage"), ...button(0, 2, "A"), heroAbilities: "AHbz AHab AHwe AHmt" },
    attributes("INT", [14, 1.8], [17, 1], [19, 3.2]),
    { speed: 320, turnRate: 0.5, formationRank: 2, acquisitionRange: 600, castBackswing: 2.4, launchZ: 66 },
    { walkAnimationSpeed: 260, selectionScale: 1.5, deathTime: 2.8 },
    weapon("hero 0+2d4", 600, swing(2.13, 0.55, 0.85), homing("FireBallMissile", 900, 0.15)),
  ),
  hero(
    "Hmkg",
    named("Mountain King", "A brawler who stuns one foe or slows many, and can grow into a giant."),
    { heroNames: ["Dorrak Flintbrow", "Hurn Deepanvil", "Brokki Cragfist", "Torvald Orebeard"] },
    { ...TIERS, ...art("HeroMountainKing"), ...button(1, 2, "M"), heroAbilities: "AHtc AHtb AHbh AHav" },
    attributes("STR", [24, 3], [11, 1.5], [15, 1.5]),
    { armor: 1, material: "Metal", speed: 270, ...casting(0.4, 0.5) },
    { walkAnimationSpeed: 250, selectionScale: 1.25, deathTime: 2.5 },
    weapon("hero 0+2d6", 100, swing(2.22, 0.35, 0.65)),
  ),
  hero(
    "Hblm",
    named("Blood Mage", "A fire mage who scorches the ground, drains mana and can call a Phoenix."),
    { heroNames: ["Vaelis Emberlorn", "Ithrien Ashveil", "Sorael the Scarlet", "Caldrith Pyre"] },
    { ...TIERS, ...art("HeroBloodElf", "HeroBloodElfPrince"), ...button(0, 1, "B") },
    { abilities: "AInv Asph", heroAbilities: "AHfs AHbn AHdr AHpx" },
    attributes("INT", [18, 2], [14, 1], [19, 3]),
    { speed: 300, turnRate: 0.5, formationRank: 2, acquisitionRange: 600, ...casting(0.5, 1), launchZ: 66 },
    { walkAnimationSpeed: 250, selectionScale: 1.5 },
    weapon("hero 0+2d4", 600, swing(1.64, 0.55, 0.85), homing("BloodElfMissile", 900, 0.15)),
  ),
];
