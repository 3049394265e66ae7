import type { Game } from "../../game/game.ts";
import type { UnitAbility } from "../../game/units/unit-stats.ts";
import type { AbilityDefinition } from "../../io/objects/definitions.ts";
import type { Cue, Cues } from "./cues.ts";
import { ROLES } from "./roles.ts";

interface Sounds {
  readonly once: Cue | undefined;
  readonly looped: Cue | undefined;
}

/** The `Effectsound` and `Effectsoundlooped` of an ability's effect rows, or else its own. Each is found once. */
export class AbilityCues {
  private readonly known = new Map<AbilityDefinition, Sounds>();

  constructor(
    private readonly game: Game,
    private readonly cues: Cues,
  ) {}

  of(ability: UnitAbility): Sounds {
    return this.known.get(ability.definition) ?? this.describe(ability);
  }

  private describe({ definition, effects }: UnitAbility): Sounds {
    const { ability, buff } = this.game.objects.catalogs;
    const labelOf = (ownField: string, effectField: string): string =>
      effects.map((id) => buff.get(id)?.text(effectField)).find((label) => label) ??
      ability.get(definition.id)?.text(ownField) ??
      "";
    const sounds = {
      once: this.cues.named(ROLES.spell, labelOf("aefs", "fefs"), "SpellArcane"),
      looped: this.cues.named(ROLES.work, labelOf("aefl", "fefl"), "SpellChannelLoop"),
    };
    this.known.set(definition, sounds);
    return sounds;
  }
}
