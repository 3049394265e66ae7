import { heroTiers } from "../common/unit-kinds.ts";
import { artIn, attributes, button, casting, hero, homing, named, swing, weapon } from "../source/index.ts";
import { UNDEAD } from "./units.ts";

const art = artIn("units\\undead");
const USUAL = { ...UNDEAD, ...heroTiers("unp1", "unp2"), speed: 270, turnRate: 0.5 };

export const UNDEAD_HEROES = [
  hero(
    "Udea",
    named("Death Knight", "A fallen champion who mends the dead, harms the living and speeds his army."),
    { heroNames: ["Sir Maldrec", "Baron Gravenhurst", "Edric the Hollow", "Lord Ashgrieve"] },
    { ...USUAL, ...art("HeroDeathKnight"), ...button(0, 2, "D"), heroAbilities: "AUdc AUdp AUau AUan" },
    attributes("STR", [23, 2.7], [12, 1.5], [17, 1.8]),
    { armor: 1, material: "Metal", speed: 320, ...casting(0.452, 1.008), launchZ: 76 },
    { walkAnimationSpeed: 380, selectionScale: 1.85 },
    weapon("hero 0+2d6", 100, swing(2.33, 0.56, 0.41)),
  ),
  hero(
    "Ulic",
    named("Lich", "A frail sorcerer who blasts with frost, and can rot a whole town."),
    { heroNames: ["Ossuar the Pale", "Vessim Coldmarrow", "Hethrax Rimebound", "Nhul the Unbreathing"] },
    { ...USUAL, ...art("HeroLich", "LichVersion2"), ...button(2, 2, "L") },
    attributes("INT", [15, 2], [14, 1], [20, 3.4]),
    { moveType: "hover", moveHeight: 30, formationRank: 2, acquisitionRange: 600, ...casting(0.4, 1.1) },
    { launchZ: 130, walkAnimationSpeed: 250, selectionScale: 1.25, heroAbilities: "AUfn AUfu AUdr AUdd" },
    weapon("hero 0+2d4", 600, swing(1.9, 0.46, 0.54), homing("LichMissile", 900)),
  ),
  hero(
    "Udre",
    named("Dread Lord", "A winged fiend who puts foes to sleep, and lets his army feed on blood."),
    { heroNames: ["Vorthazul", "Skarrameth", "Ulzaphon", "Morvexis"] },
    { ...USUAL, ...art("HeroDreadLord"), ...button(1, 2, "E"), heroAbilities: "AUav AUsl AUcs AUin" },
    attributes("STR", [20, 2.5], [16, 1], [18, 2.5]),
    { castBackswing: 1.53, walkAnimationSpeed: 240, selectionScale: 1.5 },
    weapon("hero 0+2d6", 100, swing(1.8, 0.55, 0.55)),
  ),
  hero(
    "Ucrl",
    named("Crypt Lord", "An armoured beetle king who impales a line of foes, and breeds a swarm."),
    { heroNames: ["Khepresh the Buried", "Sethekar", "Ozmun Dustshell", "Tchakkar the Deep"] },
    { ...USUAL, ...art("HeroCryptLord"), ...button(0, 1, "C"), heroAbilities: "AUim AUts AUcb AUls" },
    attributes("STR", [26, 3.2], [14, 1.2], [14, 1.6]),
    { life: 25, ...casting(0.4, 1.1), launchZ: 130, walkAnimationSpeed: 180, selectionScale: 1.85 },
    weapon("hero 0+2d4", 128, swing(1.9, 0.46, 0.54)),
  ),
];
