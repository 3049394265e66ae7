// Stock icons that no row of ours names, and that maps give to objects of their own.
import { type Icon, icon, type ThemeName } from "./icon.ts";

/** By theme, pairs of a stem and its glyph. */
const DESIGNS: Readonly<Record<ThemeName, string>> = {
  steel: `AdvStruct:castle Cage:cage Hammer:claw-hammer LoadDwarf:dwarf-helmet Spy:spy ImpalingBolt:barbed-spear
    DalaranGuardTower:white-tower Replay-Loop:cycle Replay-Pause:pause-button Replay-Play:play-button
    Replay-SpeedDown:fast-backward-button Replay-SpeedUp:fast-forward-button SelectUnit:arrow-cursor
    VialEmpty:round-bottom-flask Temp:uncertainty`,
  gold: `Amulet:gem-pendant Cheese:cheese-wedge GLExchange:trade MGExchange:two-coins Hire:shaking-hands
    Sell:pay-money Lamp:magic-lamp GoldRing:ring RingLionHead:lion SunKey:key PickUpItem:grab
    ScepterOfMastery:winged-scepter MagicVault:locked-chest Chest:chest`,
  wood: `Catapult:catapult Crate:wooden-crate BloodElfSupplyWagon:old-wagon BloodElfPeasant:farmer
    GenericCreepBuilding:hut WirtsLeg:leg ThickFur:animal-hide QuillSpray:porcupine Racoon:raccoon-head
    Chicken:chicken Rabbit:rabbit Axe:battle-axe Barrel:barrel`,
  stone: `RockTower:stone-tower ClayFigurine:golem-head DuneWorm:worm-mouth Dust:powder Pebble:stone-pile
    ResStone:rune-stone ThunderLizardEgg:dinosaur-egg SeaGiantPulverize:quake-stomp`,
  fire: `FlameTower:fire-shrine FireForTheCannon:cannon-shot FlamingArrows:flaming-arrow DemonGate:magic-gate
    HeartOfSearinox:heartburn PhilosophersStone:fire-gem Mannoroth:daemon-skull Kiljaedin:devil-mask`,
  blood: `PotionRed:health-potion FountainOfLifeBlood:fountain OrcCaptureFlag:flying-flag ArmoredOge:ogre
    ChaosWarlock:warlock-hood Zergling:insect-jaws`,
  frost: `ColdTower:frozen-block IcyTreasureBox:open-treasure-chest Frostmourne:shard-sword
    BlueDragonRoost:nest-eggs HornOfFog:hunting-horn`,
  water: `PotionBlue:magic-potion VialFull:potion-ball AltarOfDepths:trident MurgalSlave:fish-monster
    SnapDragon:sea-dragon SirenMaster:mermaid NagaArmorUp:scale-mail NagaWeaponUp:magic-trident`,
  storm: `EnergyTower:tesla-turret PowerGenerator:power-generator WindSerpent:sea-serpent`,
  holy: `Invulnerable:checked-shield GenericSpellImmunity:magic-shield RegenerationAura:health-increase
    MinorRejuvPotion:heart-bottle StaffOfPurification:wizard-staff HeartOfAszune:crowned-heart`,
  arcane: `Portal:magic-portal COP:magic-swirl ManaShield:energy-shield RingPurple:diamond-ring SoulGem:gem-chain
    WandOfNeutralization:crystal-wand 3M1:moon 3M2:half-heart 3M3:crystal-shine`,
  shadow: `DeathTower:evil-tower AuraOfDarkness:dark-squad DarkSummoning:pentacle ShadowPact:shadow-grasp
    ForgottenOne:tentacles-skull Unbroken:brute NetherDragon:dragon-head VengeanceIncarnate:hooded-figure
    Warlock:warlock-eye Lament:tear-tracks`,
  poison: `PoisonArrow:chemical-arrow DalaranMutant:troglodyte EntrapmentWard:wolf-trap Spiderling:spider-alt`,
  nature: `Acorn:acorn Barkskin:birch-trees ForceOfNature:forest NatureTouchGrow:sprout HornOfCenarius:bugle-call`,
  moon: `MoonKey:boss-key ElvenGuardTower:watchtower`,
  bone: `GrimWard:totem-head UndeadShrine:skull-staff`,
};

export const SPARE_ICONS: readonly Icon[] = Object.entries(DESIGNS).flatMap(([theme, pairs]) =>
  pairs.split(/\s+/).map((pair) => {
    const [stem, glyph] = pair.split(":");
    return icon(stem, glyph, theme as ThemeName);
  }),
);

/** For an icon whose name tells nothing. They differ, so that two such buttons can be told apart. */
export const EMBLEMS = [
  ["triquetra", "arcane"],
  ["sun", "gold"],
  ["vortex", "water"],
  ["star-swirl", "moon"],
  ["three-leaves", "nature"],
  ["fire-ring", "fire"],
  ["cut-diamond", "frost"],
  ["yin-yang", "stone"],
] as const satisfies readonly (readonly [glyph: string, theme: ThemeName])[];
