import type { Handle } from "../../host-ts/game/commands.ts";
import type { Game } from "../../host-ts/game/game.ts";
import { isAutocastOn } from "../../host-ts/game/orders/autocast.ts";
import { countAuras } from "../../host-ts/game/spells/traits/auras.ts";
import { buffsOf } from "../../host-ts/game/spells/traits/buffs.ts";

/** Shows that a battle's auras and casters were really at work, from the time that it is made. */
export class SpellTally {
  private readonly casters = new Set<Handle>();
  private casts = 0;

  constructor(private readonly game: Game) {
    game.hooks.spell.listen((phase, { caster }) => {
      if (phase !== "effect") return;
      this.casts++;
      this.casters.add(caster);
    });
  }

  quality(): Record<string, number> {
    const { game } = this;
    const living = [0, 1].flatMap((player) => game.units.ownedBy(player));
    const { sources, recipients } = countAuras(game);
    const isAutocaster = (unit: Handle) =>
      game.units.statsOf(unit).abilities.some(({ id }) => isAutocastOn(game, unit, id));
    return {
      "auras at the end": sources,
      "units under an aura": recipients,
      "autocasters at the end": living.filter(isAutocaster).length,
      "casters that cast": this.casters.size,
      casts: this.casts,
      "units with a buff": living.filter((unit) => buffsOf(game, unit).length > 0).length,
    };
  }
}
