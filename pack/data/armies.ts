import { ARMIES_FILE } from "../../host-ts/io/objects/army-data.ts";
import { writeProfile } from "./write-profile.ts";

/**
 * No skill summons or raises the dead, so an army only ever shrinks. Nor has any an area like that of Starfall, whose
 * worth grows with the crowd: the sides must be even at every size.
 */
export function buildArmies(): [string, Uint8Array] {
  return [
    ARMIES_FILE,
    writeProfile({
      First: {
        Race: "human",
        Melee: ["hfoo"],
        Ranged: ["hrif"],
        RangedShare: 0.24,
        Riders: ["hkni"],
        RidersShare: 0.12,
        Casters: ["hmpr", "hsor"],
        CastersShare: 0.08,
        Siege: ["hmtm"],
        SiegeShare: 0.025,
        Flyers: ["hgry"],
        FlyersShare: 0.025,
        Heroes: ["Hamg", "Hpal", "Hmkg", "Hblm"],
        HeroesShare: 0.008,
        HeroLevel: 6,
        Skills: ["AHbz", "AHab", "AHad", "AHhb", "AHds", "AHav", "AHtc", "AHtb", "AHfs", "AHbn"],
        Research: ["Rhpt", "Rhpt", "Rhst", "Rhst", "Rhri", "Rhme", "Rhar", "Rhra", "Rhla", "Rhan"],
      },
      Second: {
        Race: "nightelf",
        Melee: ["edoc"],
        Ranged: ["earc"],
        RangedShare: 0.3,
        Riders: ["esen"],
        RidersShare: 0.14,
        Casters: ["edot", "edry"],
        CastersShare: 0.08,
        Siege: ["ebal"],
        SiegeShare: 0.02,
        Flyers: ["echm", "ehpr", "ehpr"],
        FlyersShare: 0.025,
        Heroes: ["Edem", "Emoo", "Ekee", "Ewar"],
        HeroesShare: 0.008,
        HeroLevel: 6,
        Skills: ["AEar", "AEtq", "AEah", "AEer", "AEme", "AEim", "AEev", "AEfk", "AEsh"],
        Research: ["Redt", "Redt", "Resi", "Reib", "Remk", "Resm", "Rema"],
      },
    }),
  ];
}
