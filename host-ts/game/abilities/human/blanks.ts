// Channel and Spell Book, which do nothing of themselves, and on which maps build their own spells.
import type { OrderKind } from "../../orders/order.ts";
import type { AbilityBehaviour } from "../../rules.ts";
import { drawPages, SPELL_BOOK_CODE } from "../../spells/casting/spell-books.ts";
import { orderOfSpell } from "../../spells/casting/spell-orders.ts";
import { defineSpellKind } from "../../spells/effects/effects.ts";
import { applyBuff, defineBuff, entry, removeBuff, type Spell } from "../../spells/index.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";

/** By Data B. */
const AIMS = ["none", "unit", "point", "unit or point"] as const;
/** The flags of Data C. */
const OPTIONS = { visible: 1, physical: 4, universal: 8, unique: 16 };
const NATURES = { magic: {}, physical: { isPhysical: true }, universal: { isUniversal: true } };

const ENGROSSED = defineBuff("engrossed", {
  polarity: "neutral",
  stats(stats) {
    stats.isDeaf = true;
  },
});

/** Data A is how long it goes on, and E whether the caster heeds no order meanwhile. */
const CHANNEL: Omit<Spell, "aim"> = {
  order: "channel",
  effect(cast) {
    const [seconds, , , , isEngrossing] = cast.data;
    if (isEngrossing && seconds > 0) applyBuff(cast, cast.caster, ENGROSSED, { id: "", seconds });
  },
  channel: {
    seconds: ({ data: [seconds] }) => seconds,
    ended: ({ game, caster }) => removeBuff(game, caster, ENGROSSED),
  },
};

const KINDS = new Map(
  AIMS.flatMap((aim) =>
    Object.entries(NATURES).map(([nature, flags]): [string, OrderKind<UnitAbility>] => [
      `${aim} ${nature}`,
      orderOfSpell(defineSpellKind(`ANcl ${aim} ${nature}`, { ...CHANNEL, aim, ...flags })),
    ]),
  ),
);

function natureOf(options: number): keyof typeof NATURES {
  if (options & OPTIONS.physical) return "physical";
  return options & OPTIONS.universal ? "universal" : "magic";
}

function orderNameOf({ dataTexts }: UnitAbility): string {
  return dataTexts[5].trim().toLowerCase() || CHANNEL.order;
}

function channelOrders(ability: UnitAbility): AbilityBehaviour["orders"] {
  const [, aim, options] = ability.data;
  const kind = KINDS.get(`${AIMS[aim] ?? "none"} ${natureOf(options)}`);
  if (!kind) return undefined;
  return {
    [orderNameOf(ability)]: options & OPTIONS.unique ? { ...kind, burden: kind.burden ?? (() => 0) } : kind,
  };
}

const channel = entry("ANcl", {
  ordersFor: channelOrders,
  button: (_, __, ability) =>
    ability.data[2] & OPTIONS.visible ? { order: orderNameOf(ability) } : undefined,
});

const spellBook = entry(SPELL_BOOK_CODE, {
  gained: drawPages,
  button: (_, __, { dataTexts }) => ({
    order: dataTexts[4].trim().toLowerCase() || "spellbook",
    opensBook: true,
  }),
});

export const BLANKS = [channel, spellBook];
