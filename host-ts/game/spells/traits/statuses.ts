// What a unit's panel shows of its buffs and of the auras over it. Safe to read during a step.
import type { BuffDefinition } from "../../../io/objects/definitions.ts";
import type { Handle } from "../../commands.ts";
import { services } from "../../economy/call-to-arms.ts";
import type { Game } from "../../game.ts";
import type { Span } from "../casting/cooldowns.ts";
import { buffsOf, kindOf } from "./buffs.ts";

const MILITIA_BUFF = "Bmil";

/** The ids of the rows of a unit's buffs and auras, each once. */
export function buffIdsOf(game: Game, unit: Handle): string[] {
  if (!game.units.isAlive(unit)) return [];
  const ofAuras = game.units.statsOf(unit).traits.flatMap(({ buffId }) => buffId ?? []);
  const ids = new Set([...buffsOf(game, unit).map(({ id }) => id), ...ofAuras]);
  return [...ids].filter((id) => id !== "");
}

/** The icons of the status strip. */
export function statusesOf(game: Game, unit: Handle): BuffDefinition[] {
  const barIds = buffsOf(game, unit).flatMap((buff) => (kindOf(buff).isTimedBar ? buff.id : []));
  return buffIdsOf(game, unit).flatMap((id) => {
    const definition = game.objects.buff(id);
    return definition?.icon && !barIds.includes(id) ? definition : [];
  });
}

/** The bar of time left: a summon's life, a passing form, or a militiaman's service. */
export function timedBarOf(game: Game, unit: Handle): (Span & { readonly label: string }) | undefined {
  const buff = buffsOf(game, unit).find((borne) => kindOf(borne).isTimedBar && borne.ends !== 0);
  const span = buff ?? services(game).get(unit);
  if (!span) return undefined;
  const label = game.objects.buff(buff?.id ?? MILITIA_BUFF)?.tip || game.units.definitionOf(unit).name;
  return { began: span.began, ends: span.ends, label };
}
