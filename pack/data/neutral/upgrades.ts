// Research of the campaigns' races, which custom maps put to uses of their own.
import { BETTER_ARMOR, BETTER_WEAPONS, casterTraining, improving, skill } from "../common/upgrade-kinds.ts";
import { button, icon, named, price, priceStep, upgrade } from "../source/index.ts";

const SEA_FOLK = { race: "naga" };

export const RARE_UPGRADES = [
  upgrade(
    "Rnat",
    improving("Coral Weapons", "The sea folk deal more damage."),
    SEA_FOLK,
    { upgradeClass: "melee", levelCount: 3, icon: icon("NagaWeaponUp1", "trident", "water") },
    button(0, 2, "B"),
    price(150, 75, 60),
    priceStep(75, 150, 15),
    BETTER_WEAPONS,
  ),
  upgrade(
    "Rnam",
    improving("Coral Armour", "The sea folk have more armour."),
    SEA_FOLK,
    { upgradeClass: "armor", levelCount: 3, icon: icon("NagaArmorUp1", "scale-mail", "water") },
    button(1, 2, "C"),
    price(125, 75, 60),
    priceStep(100, 150, 15),
    BETTER_ARMOR,
  ),
  casterTraining(
    "Rnsw",
    { pupil: "Siren", spells: ["Ice Armour", "Cyclone"], masterNeeds: "" },
    SEA_FOLK,
    { icon: icon("SirenAdept", "mermaid", "water") },
    button(0, 2, "N"),
  ),
  skill(
    "Rnen",
    named("Nets", "Lets the sea folk's warriors throw nets."),
    SEA_FOLK,
    { icon: icon("Ensnare") },
    button(0, 2, "N"),
    price(50, 75, 40),
  ),
  skill(
    "Rnsi",
    named("Cleansing", "Lets the sea folk's flyers strip spells."),
    SEA_FOLK,
    { icon: icon("DryadDispelMagic") },
    button(1, 2, "B"),
    price(50, 50, 45),
  ),
  skill(
    "Rnsb",
    named("Diving", "Lets the sea folk hide under water."),
    SEA_FOLK,
    { icon: icon("NagaBurrow", "big-wave", "water") },
    button(2, 2, "U"),
    price(25, 25, 20),
  ),
  upgrade("Roch", named("Chaos", "Wakes the abilities that wait for it."), {
    race: "demon",
    icon: icon("ChaosBlood", "daemon-skull", "blood"),
  }),
];
