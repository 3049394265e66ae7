// Items that give life and mana, at once or over time.
import type { Handle } from "../../commands.ts";
import type { Refusal } from "../../orders/order.ts";
import {
  type AbilityEntry,
  applyBuff,
  type Cast,
  defineBuff,
  endBuff,
  entry,
  friendsAround,
  giveMana,
  heal,
  manaOf,
  missingManaOf,
  partial,
  show,
  spell,
  takeMana,
} from "../../spells/index.ts";
import { RESURRECTION } from "../human/paladin.ts";
import { atOnce } from "./at-once.ts";

interface Dose {
  readonly life: number;
  readonly mana: number;
}
type DoseOf = (data: Cast["data"]) => Dose;

const LIFE: DoseOf = ([life]) => ({ life, mana: 0 });
const MANA: DoseOf = ([mana]) => ({ life: 0, mana });
const BOTH: DoseOf = ([life, mana]) => ({ life, mana });

/** So that a potion is not wasted. */
function checkNeed({ game }: Cast, unit: Handle, { life, mana }: Dose): Refusal | undefined {
  const helps =
    (life > 0 && game.units.missingLifeOf(unit) > 0) || (mana > 0 && missingManaOf(game, unit) > 0);
  // Maps use a potion of nothing for its event.
  if (helps || (life <= 0 && mana <= 0)) return undefined;
  if (life > 0 && mana > 0) return "HPmanamaxed";
  return life > 0 ? "HPmaxed" : "Manamaxed";
}

function restore(cast: Cast, unit: Handle, { life, mana }: Dose): void {
  heal(cast.game, unit, life);
  giveMana(cast.game, unit, mana);
  show(cast, "target", unit);
}

function potion(code: string, order: string, doseOf: DoseOf): AbilityEntry {
  return atOnce(code, order, {
    check: (cast) => checkNeed(cast, cast.caster, doseOf(cast.data)),
    effect: (cast) => restore(cast, cast.caster, doseOf(cast.data)),
  });
}

function scroll(code: string, order: string, doseOf: DoseOf): AbilityEntry {
  return atOnce(code, order, {
    effect(cast) {
      for (const unit of friendsAround(cast)) restore(cast, unit, doseOf(cast.data));
    },
  });
}

export const RECOVERING = defineBuff("recovering", {
  polarity: "positive",
  stats(stats, { ability: { duration }, data: [life, mana] }) {
    if (!(duration > 0)) return;
    stats.lifeRegeneration += life / duration;
    stats.manaRegeneration += mana / duration;
  },
  taken({ game, target, buff, data: [, , , , endsWhenStruck] }) {
    if (endsWhenStruck) endBuff(game, target, buff, "broken");
  },
});

/** Its three buffs are for both, for life alone and for mana alone. */
function recover(cast: Cast, unit: Handle): void {
  const { duration, buffs } = cast.ability;
  const { life, mana } = BOTH(cast.data);
  const [forBoth, forLife = forBoth, forMana = forBoth] = buffs;
  const single = life > 0 ? forLife : forMana;
  applyBuff(cast, unit, RECOVERING, { seconds: duration, id: life > 0 && mana > 0 ? forBoth : single });
}

function checkRecovery(cast: Cast, unit: Handle): Refusal | undefined {
  const [, , worksWhenFull] = cast.data;
  return worksWhenFull || cast.ability.area > 0 ? undefined : checkNeed(cast, unit, BOTH(cast.data));
}

const salve = spell("AIrg at a unit", {
  order: "itemregeneration",
  aim: "unit",
  check: (cast) => checkRecovery(cast, cast.target),
  effect: (cast) => recover(cast, cast.target),
}).behaviour;

const clarity = atOnce("AIrg", "itemregeneration", {
  check: (cast) => checkRecovery(cast, cast.caster),
  effect(cast) {
    for (const unit of cast.ability.area > 0 ? friendsAround(cast) : [cast.caster]) recover(cast, unit);
  },
}).behaviour;

const recovery = entry("AIrg", {
  ...clarity,
  ordersFor: ({ data: [, , , needsNoTarget] }) => (needsNoTarget ? clarity : salve).orders,
});

const manaTheft = spell("Aste", {
  order: "steal",
  aim: "unit",
  check: ({ game, target }) => (manaOf(game, target) > 0 ? undefined : "Targetmanauser"),
  effect: ({ game, caster, target, data: [mana] }) => giveMana(game, caster, takeMana(game, target, mana)),
});

export const CURES = [
  potion("AIhe", "itemheal", LIFE),
  potion("AIma", "itemmanarestore", MANA),
  potion("AIre", "itemrestore", BOTH),
  scroll("AIha", "itemhealaoe", LIFE),
  scroll("AImr", "itemmanarestoreaoe", MANA),
  scroll("AIra", "itemrestoreaoe", BOTH),
  recovery,
  partial("Data B to E: it only moves the mana in Data A", manaTheft),
  spell("AIrs", { order: "itemresurrection", ...RESURRECTION }),
];
