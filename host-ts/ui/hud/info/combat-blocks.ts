// What the damage and armour blocks say.
import { armorFactor } from "../../../game/combat/damage.ts";
import type { Game } from "../../../game/game.ts";
import type { UnitStats } from "../../../game/units/unit-stats.ts";
import {
  DEFENSE_TYPES,
  type UpgradeDefinition,
  type WeaponDefinition,
} from "../../../io/objects/definitions.ts";
import type { FdfLibrary } from "../../fdf/library.ts";
import type { TooltipRow } from "../../frames/widgets/tooltip.ts";
import type { HudContext } from "../context.ts";
import { tinted } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import { type BlockLook, type BlockPlace, withBonus } from "./stat-block.ts";
import { iconTypeOf, typeIcon } from "./type-icons.ts";

const WEAPON_CLASSES = ["melee", "ranged", "artillery"];
const ARMOR_CLASSES = ["armor"];

interface Badge {
  readonly upgrade: UpgradeDefinition;
  readonly level: number;
}

function badgeOf(
  game: Game,
  { definition, owner }: UnitStats,
  classes: readonly string[],
): Badge | undefined {
  const upgrades = definition.upgrades.flatMap((id) => game.objects.upgrade(id) ?? []);
  const upgrade = upgrades.find(({ upgradeClass }) => classes.includes(upgradeClass));
  return upgrade && { upgrade, level: game.players[owner].researched.get(upgrade.id) ?? 0 };
}

function badgeRows({ fdf }: HudContext, badge: Badge | undefined): TooltipRow[] {
  if (!badge?.level) return [];
  return [{ text: `${fdf.string("COLON_UPGRADE")} ${badge.upgrade.level(badge.level).name}` }];
}

/** A definition puts a known kind in the place of an unknown one, but the icon tells them apart. */
function written(game: Game, { definition }: UnitStats, field: string): string {
  return game.objects.catalogs.unit.get(definition.id)?.text(field) ?? "";
}

function rounded(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

/** A second weapon shows only if it is on, has dice and its data asks for that; and not if it is only a worker's axe. */
export function shownWeapons(game: Game, { definition, weapons }: UnitStats): readonly WeaponDefinition[] {
  const object = game.objects.catalogs.unit.get(definition.id);
  const showsSecond =
    weapons[1]?.damageDice > 0 &&
    object?.flag("uwu2") &&
    weapons[1].targets.some((target) => target !== "tree");
  return weapons.slice(0, showsSecond ? 2 : 1);
}

/** How the weapon fares against each kind of armour, where that is not the usual. */
function strengthsOf({ game, fdf }: HudContext, { attackType }: WeaponDefinition): string {
  return DEFENSE_TYPES.flatMap((defense) => {
    const share = game.constants.damageBonus[attackType][defense];
    const against = fdf.string(`WARFLOW_ARMOR_${defense.toUpperCase()}`);
    return share === 1 ? [] : `${tinted(share > 1 ? "good" : "bad", `${rounded(share * 100)}%`)} ${against}`;
  }).join("|n");
}

export function damageText(
  stats: UnitStats,
  { damageBase, damageDice, damageSides }: WeaponDefinition,
): string {
  const [least, most] = [damageDice, damageDice * damageSides].map((roll) => rounded(damageBase + roll));
  return withBonus(`${least} - ${most}`, rounded(stats.damageBonus));
}

export function rangeText(fdf: FdfLibrary, { isMelee, range }: WeaponDefinition): string {
  return isMelee ? fdf.string("WARFLOW_MELEE") : String(rounded(range));
}

export function armorText(fdf: FdfLibrary, { isInvulnerable, armor }: UnitStats): string {
  return isInvulnerable ? fdf.string("INVULNERABLE") : String(rounded(armor, 1));
}

export function speedOf({ isStructure, speed, speedFactor }: UnitStats): number {
  return isStructure ? 0 : rounded(speed * speedFactor);
}

export function damageLook(
  context: HudContext,
  stats: UnitStats,
  weapon: WeaponDefinition,
  place: BlockPlace,
): BlockLook {
  const { game, fdf } = context;
  const slot = stats.definition.weaponSlots.findIndex(({ attackType }) => attackType === weapon.attackType);
  const badge = badgeOf(game, stats, WEAPON_CLASSES);
  const type = iconTypeOf("Damage", slot < 0 ? weapon.attackType : written(game, stats, `ua${slot + 1}t`));
  const value = damageText(stats, weapon);
  const tip = () => {
    const seconds = rounded(weapon.cooldown / Math.max(1 + stats.attackSpeedBonus, Number.EPSILON), 2);
    return tipRows(`${fdf.string("COLON_DAMAGE")} ${value}`, strengthsOf(context, weapon), [
      { text: fdf.string(`DAMAGE_${type.toUpperCase()}`) },
      { text: `${fdf.string("COLON_RANGE")} ${rangeText(fdf, weapon)}` },
      { text: `${fdf.string("WARFLOW_COLON_INTERVAL")} ${seconds} s` },
      ...badgeRows(context, badge),
    ]);
  };
  return {
    place,
    icon: typeIcon(context, "Damage", type, badge !== undefined),
    value,
    level: badge?.level,
    tip,
  };
}

export function armorLook(context: HudContext, stats: UnitStats, place: BlockPlace): BlockLook {
  const { game, fdf } = context;
  const badge = badgeOf(game, stats, ARMOR_CLASSES);
  const isOwnType = stats.defenseType === stats.definition.defenseType;
  const type = iconTypeOf("Armor", isOwnType ? written(game, stats, "udty") : stats.defenseType);
  const value = armorText(fdf, stats);
  const tip = () => {
    const stopped = rounded(100 * (1 - armorFactor(stats.armor, game.constants.defenseArmor)));
    const speed = speedOf(stats);
    return tipRows(`${fdf.string("COLON_ARMOR")} ${value}`, "", [
      { text: fdf.string(`ARMOR_${type.toUpperCase()}`) },
      { text: `${fdf.string("COLON_DAMAGE_REDUCTION")} ${stopped}%` },
      ...(speed > 0 ? [{ text: `${fdf.string("COLON_MOVE_SPEED")} ${speed}` }] : []),
      ...badgeRows(context, badge),
    ]);
  };
  return {
    place,
    icon: typeIcon(context, "Armor", type, badge !== undefined),
    value,
    level: badge?.level,
    tip,
  };
}
