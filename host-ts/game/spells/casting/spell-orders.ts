// Turning a spell's definition into its orders, its button and its autocast.
import { ORDER_HOLD, SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { distanceBetween } from "../../geometry.ts";
import { autocastSwitch } from "../../orders/autocast.ts";
import { finishTask } from "../../orders/dispatch.ts";
import { type Aim, IMPOSSIBLE, type Order, type OrderKind, type Refusal } from "../../orders/order.ts";
import type { AbilityBehaviour, Autocast } from "../../rules.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { placeOf } from "../../widgets.ts";
import { defineSpellKind, type SpellKind } from "../effects/effects.ts";
import { type AbilityEntry, entry } from "../entries.ts";
import { aimedAt, type Cast, castBy } from "./cast.ts";
import { beginCasting, castInstantly, casting } from "./casting.ts";
import { cooldownLeft } from "./cooldowns.ts";
import { checkCast, checkReadiness, shortfallOf } from "./refusals.ts";
import type { Spell, SpellAim } from "./spell.ts";
import { isForFriendsOnly } from "./targets.ts";

const AIMS: Readonly<Record<SpellAim, readonly Aim[]>> = {
  none: ["none"],
  unit: ["target", "none"],
  point: ["point", "target"],
  "unit or point": ["target", "point"],
};
/** Farther than any two places, so that one who is casting already is chosen last. */
const BUSY_BURDEN = 1e7;

function castOfOrder(spell: Spell, game: Game, unit: Handle, order: Order, ability: UnitAbility): Cast {
  const cast = castBy(game, unit, ability, order);
  if (spell.aim === "point") return aimedAt(cast, cast.point);
  const isOnSelf = spell.aim === "unit" && order.target === undefined && isForFriendsOnly(ability);
  return isOnSelf ? aimedAt(cast, unit) : cast;
}

function checkOrderOf(spell: Spell, cast: Cast): Refusal | undefined {
  const { game, caster, ability, target } = cast;
  if (target === 0 && spell.aim === "unit")
    return checkReadiness(game, caster, ability, spell.isFree) ?? "Targetunit";
  if (target !== 0 && !placeOf(game, target)) return IMPOSSIBLE;
  if (spell.isInstant && game.units.statsOf(caster).isPaused) return "Stunned";
  const refusal = checkCast(spell, cast);
  if (refusal) return refusal;
  return game.units.statsOf(caster).isStructure && shortfallOf(spell, cast) > 0 ? "Notinrange" : undefined;
}

function burden(game: Game, unit: Handle, { target, point }: Order): number {
  const place = game.units.positionOf(unit);
  const goal = point ?? placeOf(game, target ?? unit) ?? place;
  return distanceBetween(place, goal) + (casting.of(game, unit) ? BUSY_BURDEN : 0);
}

function start(spell: SpellKind, given: Cast, isQuiet: boolean): void {
  const { seeks } = spell;
  const target = given.target === 0 && seeks ? seeks.find(given) : given.target;
  if (target === undefined) finishTask(given.game, given.caster, isQuiet ? IMPOSSIBLE : seeks?.refusal);
  else if (spell.isInstant) castInstantly(spell, given, isQuiet);
  else beginCasting(spell, target === given.target ? given : aimedAt(given, target), isQuiet);
}

export function orderOfSpell(spell: SpellKind): OrderKind<UnitAbility> {
  return {
    aims: spell.seeks ? ["none", "target"] : AIMS[spell.aim],
    isInstant: spell.isInstant,
    takesAbsentTarget: spell.seeks !== undefined,
    // A whole group changes stance or stamps, but one spell at a target is cast once.
    burden: spell.isCastByAll || (spell.aim === "none" && !spell.seeks) ? undefined : burden,
    check: (game, unit, order, ability) =>
      checkOrderOf(spell, castOfOrder(spell, game, unit, order, ability)),
    start: (game, unit, order, ability) =>
      start(spell, castOfOrder(spell, game, unit, order, ability), order.isAutocast === true),
  };
}

function autocastOf(spell: Spell): Autocast {
  return {
    onOrder: `${spell.order}on`,
    offOrder: `${spell.order}off`,
    interjects: true,
    readyIn: cooldownLeft,
    choose(game, unit, ability) {
      const { isPaused, isInvisible } = game.units.statsOf(unit);
      // A caster that is hiding keeps still.
      if (isPaused || isInvisible || checkReadiness(game, unit, ability)) return undefined;
      const aimed = spell.autocast?.(castBy(game, unit, ability));
      if (!aimed) return undefined;
      const isHolding = game.core.views.units.order[unit & SLOT_MASK] === ORDER_HOLD;
      if (isHolding && shortfallOf(spell, castBy(game, unit, ability, aimed)) > 0) return undefined;
      return { name: spell.order, ability: ability.id, target: aimed.target, point: aimed.point };
    },
  };
}

function behaviourOf(codes: string, definition: Spell): AbilityBehaviour {
  const kind = defineSpellKind(`${codes} ${definition.order}`, definition);
  const orders = { [kind.order]: orderOfSpell(kind) };
  if (!kind.autocast) return { spell: kind, orders };
  const autocast = autocastOf(kind);
  const switches = { [autocast.onOrder]: autocastSwitch(true), [autocast.offOrder]: autocastSwitch(false) };
  return { spell: kind, orders: { ...orders, ...switches }, autocast };
}

export function spell(codes: string, definition: Spell): AbilityEntry {
  return entry(codes, behaviourOf(codes, definition));
}

/** One button with two faces. `off` can be cast only while `isOn`, and `on` only while not. */
export function twoFaced(
  codes: string,
  { on, off, isOn }: { readonly on: Spell; readonly off: Spell; isOn(cast: Cast): boolean },
): AbilityEntry {
  const when = (face: Spell, wanted: boolean): Spell => ({
    ...face,
    check: (cast) => (isOn(cast) === wanted ? face.check?.(cast) : IMPOSSIBLE),
  });
  const first = behaviourOf(codes, when(on, false));
  const second = behaviourOf(codes, when(off, true));
  return entry(codes, {
    ...first,
    orders: { ...first.orders, ...second.orders },
    button: (game, unit, ability) =>
      isOn(castBy(game, unit, ability)) ? { order: off.order, isToggledOn: true } : { order: on.order },
  });
}
