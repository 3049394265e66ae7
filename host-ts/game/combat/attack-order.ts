// What a unit may be told to attack, and its blows against destructables, which the core does not know.
import { ANIMATION_ATTACK } from "../../core/published.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { faceWidget } from "../widgets.ts";

const MOST_DICE = 256;

function weaponAgainst(game: Game, unit: Handle, destructable: Widget): WeaponDefinition | undefined {
  const classes = game.destructables.get(destructable)?.definition.targetedAs ?? [];
  return game.units
    .statsOf(unit)
    .weapons.find(({ targets }) => classes.some((name) => targets.includes(name)));
}

export function checkAttack(game: Game, unit: Handle, target: Widget): Refusal | undefined {
  const [weapon] = game.units.statsOf(unit).weapons;
  if (!weapon || target === unit) return IMPOSSIBLE;
  if (target < 0) {
    if (game.destructables.isInvulnerable(target)) return "Notinvulnerable";
    return weaponAgainst(game, unit, target) ? undefined : "Notthisunit";
  }
  const { isInvulnerable, isStructure, moveType } = game.units.statsOf(target);
  if (isInvulnerable) return "Notinvulnerable";
  if (isStructure) return weapon.targets.includes("structure") ? undefined : "Nostructure";
  if (moveType === "fly") return weapon.targets.includes("air") ? undefined : "Noair";
  return weapon.targets.includes("ground") ? undefined : "Noground";
}

function rollDamage(game: Game, { damageBase, damageDice, damageSides }: WeaponDefinition): number {
  let damage = damageBase;
  for (let dice = Math.min(damageDice, MOST_DICE); dice > 0 && damageSides >= 1; dice--) {
    damage += game.core.calls.randomBelow(damageSides) + 1;
  }
  return damage;
}

const breaking = defineTask<{ target: Widget; isWindingUp: boolean }>("attack destructable", {
  start: (game, unit, { target }) => approach(game, unit, target, weaponAgainst(game, unit, target)?.range),
  arrived(game, unit, { target }, isInReach) {
    if (!isInReach) return finishTask(game, unit, IMPOSSIBLE);
    faceWidget(game, unit, target);
    return wakeAfter(game, unit, 0);
  },
  woke(game, unit, task) {
    const weapon = weaponAgainst(game, unit, task.target);
    if (!weapon || !game.destructables.isAlive(task.target)) return finishTask(game, unit);
    task.isWindingUp = !task.isWindingUp;
    if (task.isWindingUp) {
      standBusy(game, unit, ANIMATION_ATTACK);
      return wakeAfter(game, unit, weapon.damagePoint);
    }
    const damage = rollDamage(game, weapon) + game.units.statsOf(unit).damageBonus;
    if (!game.destructables.damage(task.target, damage)) return finishTask(game, unit, IMPOSSIBLE);
    return wakeAfter(game, unit, weapon.cooldown - weapon.damagePoint);
  },
});

export function attackDestructable(game: Game, unit: Handle, target: Widget): void {
  breaking.begin(game, unit, { target, isWindingUp: false });
}
