// Abilities that work just by being had.
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import { defineTimer } from "../../timers.ts";
import type { StatModifier, UnitAbility } from "../../units/unit-stats.ts";
import { intervalOf } from "../casting/cast.ts";
import { type AbilityEntry, entry } from "../entries.ts";
import { castOfHolder, holdTraits, type Traits } from "./traits.ts";

interface Pulser {
  readonly unit: Handle;
  readonly abilityId: string;
  readonly item?: Widget;
}

/** By unit, ability and item, the tick of the next pulse. */
const pulses = defineState("passive pulses", () => new Map<string, number>());

function keyOf({ unit, abilityId, item }: Pulser): string {
  return `${unit} ${abilityId} ${item ?? ""}`;
}

function awaitPulse(game: Game, unit: Handle, ability: UnitAbility, { interval }: Traits): void {
  const pulser = { unit, abilityId: ability.id, item: ability.item };
  const seconds = intervalOf(interval?.(castOfHolder(game, unit, ability)) ?? 1);
  pulses(game).set(keyOf(pulser), pulseAfter(game, seconds, pulser));
}

const pulseAfter = defineTimer("passive", (game, pulser: Pulser): void => {
  if (pulses(game).get(keyOf(pulser)) !== game.tick) return;
  const { unit, abilityId, item } = pulser;
  const ability = game.units.statsOf(unit).abilities.find((own) => own.id === abilityId && own.item === item);
  const traits = ability && game.rules.abilities.get(ability.code)?.traits;
  if (!ability || !traits) return;
  awaitPulse(game, unit, ability, traits);
  if (game.units.isInWorld(unit) && !game.units.statsOf(unit).isIllusion)
    traits.pulse?.(castOfHolder(game, unit, ability));
});

/** In its traits' casts, the unit that has it is both the caster and the target. */
export function passive(codes: string, traits: Traits = {}): AbilityEntry {
  if (!traits.pulse) return entry(codes, { traits });
  return entry(codes, {
    traits,
    gained: (game, unit, ability) => awaitPulse(game, unit, ability, traits),
    lost: (game, unit, { id, item }) => pulses(game).delete(keyOf({ unit, abilityId: id, item })),
  });
}

export const passiveModifier: StatModifier = {
  appliesTo: ({ rules }, _, { abilities }) => abilities.some(({ code }) => rules.abilities.get(code)?.traits),
  shareKey: () => "passives",
  modify(game, _, stats) {
    for (const ability of stats.abilities) {
      const traits = game.rules.abilities.get(ability.code)?.traits;
      if (traits) holdTraits(game, stats, { traits, ability });
    }
  },
};
