// Abilities that turn a unit into another type and back. Data A names the normal form, and the unit field the other.
import { ANIMATION_MORPH } from "../../../core/published.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { raiseAttributes } from "../../heroes/attributes.ts";
import { IMPOSSIBLE } from "../../orders/order.ts";
import { changeType } from "../../units/lifecycle.ts";
import { type Cast, castBy } from "../casting/cast.ts";
import type { Spell } from "../casting/spell.ts";
import { twoFaced } from "../casting/spell-orders.ts";
import { setLifeShare } from "../effects/pools.ts";
import type { AbilityEntry } from "../entries.ts";
import { applyBuff, type BuffRules, defineBuff, removeBuff } from "./buffs.ts";

/** Of the morphing flags in Data B. */
const PERMANENT_FLAG = 1 << 3;

export interface Morph {
  readonly order: string;
  readonly offOrder: string;
  /** The game constant that says whether it can be undone by order, such as "CanDeactivateBearForm". */
  readonly canEndKey?: string;
  /** What the other form has besides its type's own numbers. */
  readonly form?: Omit<BuffRules, "polarity" | "ended">;
  check?: Spell["check"];
  /** After each change. */
  changed?(cast: Cast, isInOtherForm: boolean): void;
}

export function isInOtherForm({ game, caster, ability }: Cast): boolean {
  return game.units.definitionOf(caster).id === ability.unitTypes[0];
}

/** A hero keeps its attributes, whatever the other type's own are. */
function changeForm(game: Game, unit: Handle, typeId: string): void {
  const { attributes: before } = game.units.statsOf(unit);
  changeType(game, unit, typeId);
  const { attributes: after, definition } = game.units.statsOf(unit);
  if (!definition.isHero) return;
  const share = game.units.lifeOf(unit) / game.units.statsOf(unit).life;
  raiseAttributes(game, unit, {
    strength: before.strength - after.strength,
    agility: before.agility - after.agility,
    intelligence: before.intelligence - after.intelligence,
  });
  if (before.strength !== after.strength) setLifeShare(game, unit, share);
}

/** The change takes the ability's duration. A hero duration above 0 is how long the other form lasts. */
export function morph(
  codes: string,
  { order, offOrder, canEndKey, form, check, changed }: Morph,
): AbilityEntry {
  const revert = (cast: Cast, unit: Handle) => {
    changeForm(cast.game, unit, cast.ability.dataTexts[0]);
    changed?.(cast, false);
  };
  const inForm = defineBuff(`${codes} form`, {
    ...form,
    polarity: "neutral",
    isTimedBar: true,
    ended(cast, why) {
      if (why === "expired") revert(cast, cast.target);
    },
  });
  const face = (name: string, change: (cast: Cast) => void): Spell => ({
    order: name,
    aim: "none",
    isPhysical: true,
    effect: change,
    channel: {
      seconds: ({ ability }) => ability.duration,
      animation: ANIMATION_MORPH,
    },
  });
  const assume = face(order, (cast) => {
    const { game, caster, ability, data } = cast;
    changeForm(game, caster, ability.unitTypes[0]);
    if (!(data[1] & PERMANENT_FLAG)) applyBuff(cast, caster, inForm, { seconds: ability.heroDuration });
    changed?.(cast, true);
  });
  const leave = face(offOrder, (cast) => {
    removeBuff(cast.game, cast.caster, inForm);
    revert(cast, cast.caster);
  });
  const canEnd = ({ game, ability, data }: Cast) =>
    game.objects.unit(ability.dataTexts[0]) !== undefined &&
    !(data[1] & PERMANENT_FLAG) &&
    (canEndKey === undefined || game.objects.constants.number(canEndKey) !== 0);
  const faces = twoFaced(codes, {
    isOn: isInOtherForm,
    on: {
      ...assume,
      check: (cast) => (cast.game.objects.unit(cast.ability.unitTypes[0] ?? "") ? check?.(cast) : IMPOSSIBLE),
    },
    off: { ...leave, isFree: true, check: (cast) => (canEnd(cast) ? undefined : IMPOSSIBLE) },
  });
  return {
    ...faces,
    // One that dies in a passing form comes back in its own.
    install(game) {
      game.hooks.revived.listen((unit) => {
        const ability = game.units.statsOf(unit).abilities.find(({ code }) => faces.codes.includes(code));
        const cast = ability && castBy(game, unit, ability);
        if (cast && cast.ability.heroDuration > 0 && isInOtherForm(cast)) revert(cast, unit);
      });
    },
  };
}
