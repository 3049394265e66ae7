import { heroTiers } from "../common/unit-kinds.ts";
import {
  artIn,
  attributes,
  button,
  casting,
  hero,
  homing,
  missile,
  named,
  swing,
  weapon,
} from "../source/index.ts";

const art = artIn("units\\orc");
const TIERS = heroTiers("ostr", "ofrt");
const SEER = { speed: 320, turnRate: 0.4, formationRank: 2, acquisitionRange: 600, castBackswing: 1.07 };

export const ORC_HEROES = [
  hero(
    "Obla",
    named("Blade Master", "A swordsman who strikes from nowhere, and hits harder than any other."),
    { heroNames: ["Kazruk Redbanner", "Joro Splitwind", "Hakkan the Quiet", "Renzu Ninecuts"] },
    { ...TIERS, ...art("HeroBladeMaster"), ...button(0, 2, "B"), heroAbilities: "AOwk AOcr AOmi AOww" },
    attributes("AGI", [18, 2], [24, 1.75], [16, 2.25]),
    { speed: 320, launchZ: 50, walkAnimationSpeed: 290, selectionScale: 1.25, deathTime: 1.9 },
    weapon("hero 0+2d12", 100, swing(1.77, 0.33, 0.84)),
  ),
  hero(
    "Ofar",
    named("Far Seer", "A mystic who sends out wolves and lightning, and can shake a town apart."),
    { heroNames: ["Ulgrim Cloudeye", "Morgha Greypelt", "Torrek Rainsinger", "Old Varrag"] },
    { ...TIERS, ...art("HeroFarSeer"), ...button(1, 2, "F"), heroAbilities: "AOfs AOsf AOcl AOeq" },
    attributes("INT", [15, 2], [18, 1], [19, 3]),
    { ...SEER, moveType: "horse", walkAnimationSpeed: 260, selectionScale: 2, deathTime: 2.1 },
    weapon("hero 0+2d4", 600, swing(2.28, 0.3, 0.5), homing("FarseerMissile", 1200, 0.15)),
  ),
  hero(
    "Otch",
    named("Minotaur Chieftain", "A giant who stuns and shatters ranks, and rises again when he falls."),
    { heroNames: ["Borun Oakhorn", "Harrag Dustmane", "Tumo Longstride", "Grath Hillshaker"] },
    { ...TIERS, ...art("HeroTaurenChieftain"), ...button(2, 2, "T"), heroAbilities: "AOsh AOae AOre AOws" },
    attributes("STR", [25, 3.2], [10, 1.5], [15, 1.3]),
    { armor: 1, classes: "Tauren", speed: 270, turnRate: 0.4, ...casting(0.47, 0.8) },
    { walkAnimationSpeed: 180, modelScale: 1.1, selectionScale: 2, deathTime: 2 },
    weapon("hero 0+2d6", 128, swing(2.05, 0.36, 0.97)),
  ),
  hero(
    "Oshd",
    named("Shadow Hunter", "A trickster who heals friends, hexes foes and plants spitting wards."),
    { heroNames: ["Zekko Duskmask", "Mabu the Grinning", "Tikwe Nightreed", "Ojari Two-Charms"] },
    { ...TIERS, ...art("HeroShadowHunter", "ShadowHunter"), ...button(0, 1, "H") },
    attributes("AGI", [15, 2], [20, 1.5], [17, 2.5]),
    { ...SEER, walkAnimationSpeed: 300, selectionScale: 1.2, deathTime: 3.77 },
    { heroAbilities: "AOhw AOhx AOsw AOvd" },
    weapon("hero 0+2d4", 600, swing(2.28, 0.3, 0.5), missile("ShadowHunterMissile", 900, 0.15)),
  ),
];
