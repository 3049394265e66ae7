import { finite } from "../../../io/numbers.ts";
import {
  angleOf,
  arcCosine,
  arcSine,
  arcTangent,
  cosine,
  power,
  sine,
  tangent,
} from "../../runtime/exact-math.ts";
import { ANY_REAL, enumerated, handleId, INTEGER, NOTHING } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import { randomBelow, randomFraction } from "../../runtime/random.ts";

const LARGEST_INTEGER = 2 ** 31 - 1;
const DEGREES_A_RADIAN = 180 / Math.PI;

/** The natives that make a value of an enumerated type, less their `Convert`. */
const CONVERSIONS = `
  AIDifficulty AbilityBooleanField AbilityBooleanLevelArrayField AbilityBooleanLevelField
  AbilityIntegerField AbilityIntegerLevelArrayField AbilityIntegerLevelField AbilityRealField
  AbilityRealLevelArrayField AbilityRealLevelField AbilityStringField AbilityStringLevelArrayField
  AbilityStringLevelField AllianceType AnimType ArmorType AttackType BlendMode CameraField DamageType
  DefenseType DialogEvent EffectType FGameState FogState FrameEventType FramePointType GameDifficulty
  GameEvent GameSpeed GameType HeroAttribute IGameState ItemBooleanField ItemIntegerField ItemRealField
  ItemStringField ItemType LimitOp MapControl MapDensity MapFlag MapSetting MapVisibility MouseButtonType
  MoveType OriginFrameType OsKeyType PathingFlag PathingType Placement PlayerColor PlayerEvent
  PlayerGameResult PlayerScore PlayerSlotState PlayerState PlayerUnitEvent Race RacePref RarityControl
  RegenType SoundType StartLocPrio SubAnimType TargetFlag TexMapFlags TextAlignType UnitBooleanField
  UnitCategory UnitEvent UnitIntegerField UnitRealField UnitState UnitStringField UnitType
  UnitWeaponBooleanField UnitWeaponIntegerField UnitWeaponRealField UnitWeaponStringField Version
  VolumeGroup WeaponType WidgetEvent`;

/** Towards zero, and no further than an integer goes. */
export function toInteger(value: number): number {
  return Math.max(Math.min(Math.trunc(value), LARGEST_INTEGER), -LARGEST_INTEGER - 1);
}

function ofReal(work: (value: number) => number): Native {
  return native([ANY_REAL], ANY_REAL, (_, value) => finite(work(value)));
}

function conversion(name: string): [string, Native] {
  const type = name === "RacePref" ? "racepreference" : name.toLowerCase();
  return [`Convert${name}`, native([INTEGER], enumerated(type), (_, value) => value)];
}

export const numbers: Subject = {
  title: "Numbers",
  natives: {
    Deg2Rad: ofReal((degrees) => degrees / DEGREES_A_RADIAN),
    Rad2Deg: ofReal((radians) => radians * DEGREES_A_RADIAN),
    Sin: ofReal(sine),
    Cos: ofReal(cosine),
    Tan: ofReal(tangent),
    Asin: ofReal(arcSine),
    Acos: ofReal(arcCosine),
    Atan: ofReal(arcTangent),
    SquareRoot: ofReal(Math.sqrt),
    Atan2: native([ANY_REAL, ANY_REAL], ANY_REAL, (_, y, x) => angleOf(y, x)),
    Pow: native([ANY_REAL, ANY_REAL], ANY_REAL, (_, base, exponent) => finite(power(base, exponent))),
    I2R: native([INTEGER], ANY_REAL, (_, value) => value),
    R2I: native([ANY_REAL], INTEGER, (_, value) => toInteger(value)),
    MathRound: native([ANY_REAL], INTEGER, (_, value) =>
      toInteger(Math.sign(value) * Math.round(Math.abs(value))),
    ),
    BlzBitAnd: native([INTEGER, INTEGER], INTEGER, (_, one, other) => one & other),
    BlzBitOr: native([INTEGER, INTEGER], INTEGER, (_, one, other) => one | other),
    BlzBitXor: native([INTEGER, INTEGER], INTEGER, (_, one, other) => one ^ other),
    // With the bounds the wrong way round, the game counts the same span upwards from the first.
    GetRandomInt: native([INTEGER, INTEGER], INTEGER, ({ game }, low, high) =>
      low === high ? low : low + randomBelow(game, Math.abs(high - low) + 1),
    ),
    GetRandomReal: native(
      [ANY_REAL, ANY_REAL],
      ANY_REAL,
      ({ game }, low, high) => low + randomFraction(game) * Math.abs(high - low),
    ),
    SetRandomSeed: native([INTEGER], NOTHING, ({ game }, seed) => game.core.views.setSeed(seed)),
    GetHandleId: native([handleId("handle")], INTEGER, (_, id) => id),
    ...Object.fromEntries(CONVERSIONS.trim().split(/\s+/).map(conversion)),
  },
};
