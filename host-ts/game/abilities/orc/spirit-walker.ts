import { isRaisable } from "../../combat/corpses.ts";
import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type BuffKind,
  type Cast,
  casterPlace,
  combined,
  corpsesAround,
  countOf,
  defineBuff,
  friendsAround,
  hasBuff,
  hasClass,
  morph,
  nearest,
  passive,
  removeBuff,
  showBeam,
  spell,
  type Traits,
  takeLife,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { reviveUnit } from "../../units/lifecycle.ts";
import type { UnitAbility, UnitStats } from "../../units/unit-stats.ts";

const NO_KIN = "Cantfindfriendlycorpse";

/** By each linked unit, all those whom the same cast linked. */
const circles = defineState("spirit links", () => new Map<Handle, readonly Handle[]>());

const LINKED: BuffKind = defineBuff("spirit link", {
  polarity: "positive",
  absorbing({ game, target, data: [shared] }, blow) {
    const isLinked = (unit: Handle) => game.units.isInWorld(unit) && hasBuff(game, unit, LINKED);
    const circle = circles(game).get(target)?.filter(isLinked) ?? [];
    const part = (blow.amount * shared) / circle.length;
    if (!(part > 0)) return;
    for (const unit of circle) {
      if (unit === target) continue;
      blow.amount -= part;
      // Another's wound never kills; the link breaks instead.
      if (takeLife(game, unit, part) < part) removeBuff(game, unit, LINKED);
    }
  },
  ended: ({ game, target }) => circles(game).delete(target),
});

const spiritLink = spell("Aspl", {
  order: "spiritlink",
  aim: "unit",
  effect(cast) {
    const { game } = cast;
    const isLinked = (unit: Handle) => Number(hasBuff(game, unit, LINKED));
    const near = friendsAround(cast).filter((unit) => unit !== cast.target);
    const others = nearest(cast, near, cast.point, near.length).sort(
      (one, other) => isLinked(one) - isLinked(other),
    );
    const circle = [cast.target, ...others].slice(0, Math.max(countOf(cast.data[1]), 1));
    for (const [index, unit] of circle.entries()) {
      showBeam(cast, circle[index - 1] ?? cast.caster, unit);
      if (applyBuff(cast, unit, LINKED)) circles(game).set(unit, circle);
    }
  },
});

function isFallenKin({ game }: Cast, corpse: Handle): boolean {
  return isRaisable(game, corpse) && hasClass(game, corpse, "tauren");
}

function nearestFallenKin(cast: Cast): Handle | undefined {
  const radius = Math.max(cast.ability.range, cast.game.units.statsOf(cast.caster).acquisitionRange);
  return corpsesAround(cast, casterPlace(cast), radius).find((corpse) => isFallenKin(cast, corpse));
}

const ancestralSpirit = spell("Aast", {
  order: "ancestralspirit",
  aim: "none",
  seeks: { find: nearestFallenKin, refusal: NO_KIN },
  confirm: (cast) => (isFallenKin(cast, cast.target) ? undefined : NO_KIN),
  effect({ game, target, data: [lifeShare, manaShare] }) {
    if (isRaisable(game, target))
      reviveUnit(game, target, { lifeShare, mana: game.units.statsOf(target).mana * manaShare });
  },
});

/** Ethereal while it is of the type that `ghostOf` names. */
function ghostForm(ghostOf: (ability: UnitAbility) => string | undefined): Traits {
  return {
    stats(stats: UnitStats, { ability }) {
      if (stats.definition.id === ghostOf(ability)) stats.isEthereal = true;
    },
  };
}

const corporealForm = combined(
  morph("Acpf", {
    order: "corporealform",
    offOrder: "uncorporealform",
    canEndKey: "CanDeactivateCorporealForm",
  }),
  passive(
    "Acpf",
    ghostForm(({ dataTexts }) => dataTexts[0]),
  ),
);

const etherealForm = combined(
  morph("Aetf", { order: "etherealform", offOrder: "unetherealform" }),
  passive(
    "Aetf",
    ghostForm(({ unitTypes }) => unitTypes[0]),
  ),
);

export const SPIRIT_WALKER = [spiritLink, ancestralSpirit, corporealForm, etherealForm];
