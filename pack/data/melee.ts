import { MELEE_FILE } from "../../host-ts/io/objects/melee-data.ts";
import { writeProfile } from "./write-profile.ts";

function five(worker: string): string[] {
  return Array.from({ length: 5 }, () => worker);
}

/** How each race begins a melee match. */
export function buildMelee(): [string, Uint8Array] {
  return [
    MELEE_FILE,
    writeProfile({
      Melee: {
        Gold: 500,
        Lumber: 150,
        GoldMine: "ngol",
        Marketplace: "nmrk",
        MostHeroes: 3,
        FreeHeroes: 1,
        HeroItem: "stwp",
      },
      LoneHero: { Requires: ["TWN3", "TWN2"], Bonus: [0.3, 0.15] },
      human: { Hall: "htow", HallAbilities: ["Amic"], Units: five("hpea") },
      orc: { Hall: "ogre", Units: five("opeo") },
      undead: { Hall: "unpl", MineCover: "ugol", Units: ["uaco", "uaco", "uaco", "ugho"] },
      nightelf: { Hall: "etol", MineCover: "egol", Units: five("ewsp") },
    }),
  ];
}
