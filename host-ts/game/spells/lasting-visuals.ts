// What spells show for as long as they last, worked out from the state. Safe to read during a step.
import type { Art } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { type Cast, castFrom, knownAbility } from "./casting/cast.ts";
import { casting, channellers } from "./casting/casting.ts";
import { spellKinds } from "./effects/effects.ts";
import { fields } from "./effects/fields.ts";
import { flights } from "./effects/missiles.ts";
import { buffIdsOf } from "./traits/statuses.ts";
import { type Anchor, anchorOf } from "./visuals.ts";

/** `key` stays the same for as long as the thing lasts. */
export type LastingVisual = { readonly key: string } & (
  | { readonly kind: "model"; readonly model: string; readonly at: Anchor; readonly radius: number }
  | { readonly kind: "beam"; readonly lightning: string; readonly from: Anchor; readonly to: Anchor }
  | {
      readonly kind: "missile";
      readonly model: string;
      readonly arc: number;
      /** On the last two ticks. */
      readonly before: Point;
      readonly at: Point;
      readonly travelled: number;
      readonly remaining: number;
      /** For the heights of its two ends. The target is 0 or less unless it is a unit. */
      readonly caster: Handle;
      readonly target: number;
    }
);

const NO_ART: readonly Art[] = [];
/** A unit's buffs and auras are all reflected in which stats object it has. */
const artByStats = new WeakMap<UnitStats, readonly Art[]>();

/**
 * The models that a living unit wears: of its buffs, of the auras over it, and of its own passive abilities. The
 * list stays the same object while they do. Its stats' `sizeFactor` and `disguise` change its own model.
 */
export function artOn(game: Game, unit: Handle): readonly Art[] {
  if (!game.units.isAlive(unit)) return NO_ART;
  const stats = game.units.statsOf(unit);
  let art = artByStats.get(stats);
  if (!art) {
    const ofBuffs = buffIdsOf(game, unit).flatMap((id) => game.objects.buff(id)?.art.target ?? []);
    const worn = stats.abilities.filter(({ code }) => game.rules.abilities.get(code)?.traits?.wearsArt);
    art = [...ofBuffs, ...worn.flatMap(({ definition }) => definition.art.target)];
    artByStats.set(stats, art);
  }
  return art;
}

/** The art of the ability's effect row, over its area. */
function areaVisuals(key: string, { game, ability, target, point }: Cast): LastingVisual[] {
  const at = anchorOf(game, target || point);
  const art = ability.effects.flatMap((id) => game.objects.buff(id)?.art.effect ?? []);
  if (!at) return [];
  return art.map(({ model }, index) => ({
    key: `${key} ${index}`,
    kind: "model",
    model,
    at,
    radius: ability.area,
  }));
}

function channelVisuals(game: Game, unit: Handle): LastingVisual[] {
  const task = casting.of(game, unit);
  if (!task) return [];
  const cast = castFrom(game, task.source);
  const key = `channel ${unit} ${task.ends}`;
  const kinds = cast.ability.definition.art.lightning;
  const { channel } = spellKinds.get(task.spell);
  const lightning = kinds.at(channel?.beam?.(cast) ?? 0) ?? kinds.at(0);
  const [from, to] = [anchorOf(game, unit), anchorOf(game, cast.target)];
  const beams: LastingVisual[] = lightning && from && to ? [{ key, kind: "beam", lightning, from, to }] : [];
  return channel?.hasOwnArt ? beams : [...beams, ...areaVisuals(key, cast)];
}

/** Spell missiles, channels and fields. It changes only from tick to tick. */
export function lastingVisuals(game: Game): LastingVisual[] {
  const visuals: LastingVisual[] = [];
  for (const { key, source, before, at, goal, travelled } of flights(game).all) {
    const { model, arc } = knownAbility(game, source.abilityId, source.level).definition.art.missile;
    const way = { before, at, travelled, remaining: distanceBetween(at, goal) };
    const { caster, target } = source;
    if (model) visuals.push({ key: `missile ${key}`, kind: "missile", model, arc, ...way, caster, target });
  }
  for (const unit of channellers(game)) visuals.push(...channelVisuals(game, unit));
  for (const [key, { source }] of fields(game).all)
    visuals.push(...areaVisuals(`field ${key}`, castFrom(game, source)));
  return visuals;
}
