// Poison is not magic: no dispel ends it, and spell immunity does not keep it off.
import type { Handle } from "../../commands.ts";
import { type Cast, durationOn } from "../casting/cast.ts";
import { harm } from "../effects/harm.ts";
import { takeLife } from "../effects/pools.ts";
import { applyBuff, type BuffRules, defineBuff } from "./buffs.ts";
import { hasten } from "./traits.ts";

/** Of the game's stacking flags. */
const FLAGS = { damageStacks: 1, moveStacks: 2, attackStacks: 4, kills: 8 };

const VENOM: BuffRules = {
  polarity: "negative",
  isPhysical: true,
  pulse(cast) {
    const [damage, , , flags] = cast.data;
    if (flags & FLAGS.kills) harm(cast, cast.target, damage, "universal");
    else takeLife(cast.game, cast.target, damage);
  },
};
const POISONED = defineBuff("poisoned", VENOM);
const POISONED_BY_EACH = defineBuff("poisoned by each", { ...VENOM, stacksByCaster: true });

/** Gives a function that slows a unit. What the flags in Data D stack counts once for each caster, and the rest once. */
export function defineSlowing(
  name: string,
  rules: Pick<BuffRules, "isPhysical">,
  sharesOf: (data: Cast["data"]) => { move: number; attack: number },
) {
  const parts = [false, true].map((stacksByCaster) => {
    const partOf = (data: Cast["data"]) => {
      const { move, attack } = sharesOf(data);
      const isMeant = (flag: number) => ((data[3] & flag) !== 0) === stacksByCaster;
      return { move: isMeant(FLAGS.moveStacks) ? move : 0, attack: isMeant(FLAGS.attackStacks) ? attack : 0 };
    };
    const kind = defineBuff(stacksByCaster ? `${name} by each` : name, {
      ...rules,
      polarity: "negative",
      stacksByCaster,
      stats(stats, { data }) {
        const { move, attack } = partOf(data);
        hasten(stats, -move, -attack);
      },
    });
    return { kind, partOf };
  });
  return (cast: Cast, unit: Handle): void => {
    for (const { kind, partOf } of parts) {
      const { move, attack } = partOf(cast.data);
      if (move !== 0 || attack !== 0) applyBuff(cast, unit, kind);
    }
  };
}

const numb = defineSlowing("numbed", { isPhysical: true }, ([, attack, move]) => ({ move, attack }));

/** Data A is damage a second, and D has the stacking flags. Unless `slow` is given, B and C slow attack and movement. */
export function poison(cast: Cast, unit: Handle, slow = numb): void {
  const [damage, , , flags] = cast.data;
  if (!cast.game.units.isAlive(unit) || !(durationOn(cast, unit) > 0)) return;
  if (damage > 0) applyBuff(cast, unit, flags & FLAGS.damageStacks ? POISONED_BY_EACH : POISONED);
  slow(cast, unit);
}
