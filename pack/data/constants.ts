import { writeProfile } from "./write-profile.ts";

/** Against small, medium, large, fortified, normal, hero, divine and no armour. */
const DAMAGE_TABLE = {
  DamageBonusNormal: [1, 1.5, 1, 0.7, 1, 1, 0.05, 1],
  DamageBonusPierce: [2, 0.75, 1, 0.35, 1, 0.5, 0.05, 1.5],
  DamageBonusSiege: [1, 0.5, 1, 1.5, 1, 0.5, 0.05, 1.5],
  DamageBonusMagic: [1.25, 0.75, 2, 0.35, 1, 0.5, 0.05, 1],
  DamageBonusChaos: [1, 1, 1, 1, 1, 1, 1, 1],
  DamageBonusSpells: [1, 1, 1, 1, 1, 0.7, 0.05, 1],
  DamageBonusHero: [1, 1, 1, 0.5, 1, 1, 0.05, 1],
};

const COMBAT = {
  DefenseArmor: 0.06,
  // By attack type: normal, pierce, siege, magic, chaos, spells, hero.
  EtherealDamageBonus: [0, 0, 0, 1.66, 0, 1.66, 0],
  CallForHelp: 600,
  CreepCallForHelp: 600,
  GuardDistance: 600,
  MaxGuardDistance: 1000,
  GuardReturnTime: 5,
};

const SPEEDS = { MinUnitSpeed: 150, MaxUnitSpeed: 400, MinBldgSpeed: 25, MaxBldgSpeed: 400 };

const ECONOMY = {
  FoodCeiling: 100,
  // The most food of each upkeep tier, and its tax.
  UpkeepUsage: [50, 80],
  UpkeepGoldTax: [0, 0.3, 0.6],
  UpkeepLumberTax: [0, 0, 0],
  ConstructionRefundRate: 0.75,
  UpgradeRefundRate: 0.75,
  TrainRefundRate: 1,
  ResearchRefundRate: 1,
  ReviveRefundRate: 1,
  ConstructionDamageRefundPenalty: 1,
  ConstructionLifeDrainRate: 10,
  PawnItemRate: 0.5,
};

/** Past its last item, such a table goes on as f(level) = a * f(level - 1) + b * level + c. */
function growing(key: string, first: readonly number[], [a, b, c]: readonly number[]) {
  return { [key]: first, [`${key}FormulaA`]: a, [`${key}FormulaB`]: b, [`${key}FormulaC`]: c };
}

const HEROES = {
  MaxHeroLevel: 10,
  MaxUnitLevel: 20,
  MaxLevelHeroesDrainExp: 1,
  HeroAbilityLevelSkip: 2,
  ...growing("NeedHeroXP", [200], [1, 100, 0]),
  ...growing("GrantNormalXP", [25], [1, 5, 5]),
  ...growing("GrantHeroXP", [100, 120, 160, 220, 300], [1, 0, 100]),
  HeroExpRange: 1200,
  GlobalExperience: 1,
  HeroFactorXP: [80, 70, 60, 50, 0],
  SummonedKillFactor: 0.5,
  StrHitPointBonus: 25,
  StrRegenBonus: 0.05,
  StrAttackBonus: 1,
  IntManaBonus: 15,
  IntRegenBonus: 0.05,
  AgiDefenseBase: -2,
  AgiDefenseBonus: 0.3,
  AgiAttackSpeedBonus: 0.02,
};

const REVIVAL = {
  ReviveBaseFactor: 0.4,
  ReviveLevelFactor: 0.1,
  ReviveMaxFactor: 4,
  HeroMaxReviveCostGold: 700,
  ReviveTimeFactor: 0.65,
  ReviveMaxTimeFactor: 2,
  HeroMaxReviveTime: 150,
  HeroReviveLifeFactor: 1,
  HeroReviveManaStart: 1,
  HeroAwakenLifeFactor: 0.5,
  AwakenBaseFactor: 0.8,
  AwakenLevelFactor: 0.2,
  AwakenBaseLumberFactor: 0.8,
  AwakenLumberLevelFactor: 0.2,
  AwakenMaxFactor: 8,
  HeroMaxAwakenCostGold: 1400,
  HeroMaxAwakenCostLumber: 350,
};

/** A switch that is left out is off. */
function switches(keys: string, value = 1) {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, value]));
}

/** On in melee, and off on custom maps. */
const MELEE_SWITCHES = `IllusionsGetAttackBonus IllusionsGetAttackSpeedBonus IllusionsGetMoveSpeedBonus
  IllusionsGetDefenseBonus IllusionsCanRestoreLife IllusionsCanRestoreMana DrainTransfersLife
  DrainTransfersMana DrainGivesBonusLife DrainGivesBonusMana DefendDeflection AbolishMagicDispelSmart`;

const SPELLS = {
  ...switches(MELEE_SWITCHES),
  ...switches(`MagicImmunesResistDamage DepCheckAlias MorphLandClosest MassTeleportCluster
    DarkSummoningCluster TownPortalCluster AmuletOfRecallCluster CanDeactivateBarkskin CanDeactivateBearForm
    CanDeactivateBurrow CanDeactivateCallToArms CanDeactivateCorporealForm CanDeactivateDefend
    CanDeactivateImmolation CanDeactivateManaShield CanDeactivateRavenForm CanDeactivateRoboGoblin
    CanDeactivateStoneForm CanDeactivateSubmerge`),
  FrostMoveSpeedDecrease: 0.5,
  FrostAttackSpeedDecrease: 0.25,
  EtherealHealBonus: 1.66,
  MissDamageReduction: 0.5,
};

const ITEMS = {
  DropItemRange: 100,
  GiveItemRange: 150,
  PickupItemRange: 150,
  PawnItemRange: 300,
  UnitSaleAggroRange: 600,
  DisplayEnemyInventory: 1,
};

const GAME = {
  ...DAMAGE_TABLE,
  ...SPELLS,
  ...ITEMS,
  ...COMBAT,
  ...SPEEDS,
  ...ECONOMY,
  ...HEROES,
  ...REVIVAL,
};

const WORLD = {
  BuildingAngle: 270,
  AttackHalfAngle: 0.5,
  ChanceToMiss: 0.25,
  BuildingPlacementNotifyRadius: 600,
  NeutralUseNotifyRadius: 900,
  DecayTime: 2,
  BoneDecayTime: 88,
  StructureDecayTime: 30,
  DissipateTime: 3,
  DayLength: 480,
  DayHours: 24,
  Dawn: 6,
  Dusk: 18,
  FoggedAttackRevealRadius: 200,
  DyingRevealRadius: 500,
  FogFlashTime: 3,
  RootAngle: 250,
  BuildingUnblightRadius: 350,
  CloseEnoughRange: 100,
  FollowRange: 300,
  StructureFollowRange: 100,
  FollowItemRange: 1000,
  SpellCastRangeBuffer: 300,
  MaxCollisionRadius: 200,
  CreepCampPathingCellDistance: 26,
  ReactionDelay: 0.25,
  CancelTime: 6,
  BulletDeathTime: 5,
  EffectDeathTime: 5,
  RallyZOffset: 200,
  InvisSpeed: 0.4,
  GoldMineMaxGold: 1_000_000,
  LowGoldAmount: 1500,
  GoldMineOwnDuration: 2,
  AttackNotifyDelay: 30,
  AttackNotifyRange: 1250,
  TradingIncSmall: 100,
  TradingIncLarge: 200,
};

/** Alpha, red, green and blue; then the seconds that the text lives, and when it starts to fade. */
function floatingText(kind: string, color: readonly number[], rise: number, life: number, fade: number) {
  return {
    [`${kind}TextColor`]: color,
    [`${kind}TextVelocity`]: [0, rise, 100],
    [`${kind}TextLifetime`]: life,
    [`${kind}TextFadeStart`]: fade,
  };
}

const FLOATING_TEXTS = {
  ...floatingText("Gold", [255, 255, 220, 0], 0.03, 2, 1),
  ...floatingText("Lumber", [255, 0, 200, 80], 0.03, 2, 1),
  ...floatingText("Bounty", [255, 255, 220, 0], 0.03, 3, 2),
  ...floatingText("Miss", [255, 255, 0, 0], 0.03, 3, 1),
  ...floatingText("CriticalStrike", [255, 255, 0, 0], 0.04, 5, 2),
  ...floatingText("ShadowStrike", [255, 160, 255, 0], 0.04, 5, 2),
  ...floatingText("ManaBurn", [255, 82, 82, 255], 0.04, 5, 2),
  ...floatingText("Bash", [255, 0, 0, 255], 0.04, 5, 2),
};

const CUSTOM_MAPS = {
  DamageBonusSpells: [1, 1, 1, 1, 1, 0.75, 0.05, 1],
  UnitSaleAggroRange: 0,
  ...switches(MELEE_SWITCHES, 0),
  ...switches(`InvulnSummonDispelDamage AllowMultiBounce MoveSpeedBonusesStack EtherealDamageBonusAlly
    CanDeactivateDivineShield RelativeUpgradeCost UpgradeInProgressIdChange`),
};
const REIGN_OF_CHAOS = {
  ...CUSTOM_MAPS,
  DamageBonusNormal: [1.5, 1, 1, 0.5, 1, 1, 0.05, 1],
  DamageBonusPierce: [0.75, 1, 1.5, 0.35, 1, 0.5, 0.05, 1.5],
  DamageBonusSiege: [0.5, 1, 1, 1.5, 1, 0.5, 0.05, 1.5],
  DamageBonusMagic: [1, 2, 1, 0.35, 1, 0.5, 0.05, 1],
  FoodCeiling: 90,
  UpkeepUsage: [40, 70],
};

/** Keys fall back one by one, so a data set's file holds only what differs. */
export function buildConstants(): [string, Uint8Array][] {
  return [
    ["Units\\MiscGame.txt", writeProfile({ Misc: GAME })],
    ["Units\\MiscData.txt", writeProfile({ Misc: WORLD })],
    ["UI\\MiscData.txt", writeProfile({ Misc: FLOATING_TEXTS })],
    ["Custom_V1\\Units\\MiscGame.txt", writeProfile({ Misc: CUSTOM_MAPS })],
    ["Custom_V0\\Units\\MiscGame.txt", writeProfile({ Misc: REIGN_OF_CHAOS })],
    ["Melee_V0\\Units\\MiscGame.txt", writeProfile({ Misc: REIGN_OF_CHAOS })],
  ];
}
