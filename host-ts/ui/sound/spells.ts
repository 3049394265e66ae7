import { SLOT_MASK } from "../../core/published.ts";
import { type Cast, type CastRecord, knownAbility } from "../../game/spells/casting/cast.ts";
import { casting, channellers } from "../../game/spells/casting/casting.ts";
import { fields } from "../../game/spells/effects/fields.ts";
import { isUnitSeen, keepAtUnit, offerAtUnit, type SoundContext, type SoundSource } from "./context.ts";

/** Spells as they take effect, and for as long as they are channelled or lie on the ground. */
export function hearSpells(context: SoundContext): SoundSource {
  const { game, abilityCues, offers, loops } = context;

  /** A spell with no aim is where its caster stands, and would give away one that is unseen. */
  function isAimSeen({ caster, target, point }: Cast): boolean {
    if (target > 0) return isUnitSeen(game, target);
    const { x, y } = game.core.views.units;
    const isAtCaster = point.x === x[caster & SLOT_MASK] && point.y === y[caster & SLOT_MASK];
    return !isAtCaster && game.fog.isVisibleAt(point.x, point.y);
  }

  game.hooks.spell.listen((phase, cast) => {
    if (phase !== "effect") return;
    const { once } = abilityCues.of(cast.ability);
    if (isAimSeen(cast)) offers.add(once, cast.point.x, cast.point.y);
    else offerAtUnit(context, once, cast.caster);
  });

  function loopOf({ abilityId, level }: CastRecord) {
    return abilityCues.of(knownAbility(game, abilityId, level)).looped;
  }

  function keepAtAim(source: CastRecord): void {
    if (game.fog.isVisibleAt(source.x, source.y)) loops.keepAt(loopOf(source), source.x, source.y);
  }

  return {
    survey() {
      for (const unit of channellers(game)) {
        const source = casting.of(game, unit)?.source;
        if (!source) continue;
        keepAtUnit(context, loopOf(source), unit);
        if (isUnitSeen(game, unit) || knownAbility(game, source.abilityId, source.level).area > 0)
          keepAtAim(source);
      }
      for (const { source } of fields(game).all.values()) keepAtAim(source);
    },
  };
}
