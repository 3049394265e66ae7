// The skills of ghouls, crypt fiends, gargoyles and frost wyrms.
import { consumeCorpse, reserveCorpse } from "../../combat/corpses.ts";
import type { Handle } from "../../commands.ts";
import {
  AT_A_CORPSE,
  applyBuff,
  type Cast,
  CHILL,
  chooseUnit,
  combined,
  defineBuff,
  foesAround,
  heal,
  isTarget,
  morph,
  NO_CORPSE,
  passive,
  procureCorpse,
  spell,
  type Traits,
  unlisted,
} from "../../spells/index.ts";
import type { UnitStats } from "../../units/unit-stats.ts";
import { NET, NETTED } from "../orc/riders.ts";

/** How far a hungry unit looks for a corpse, since the ability gives only its reach. */
const FORAGING_RADIUS = 800;

const cannibalize = spell("Acan", {
  ...AT_A_CORPSE,
  order: "cannibalize",
  isCastByAll: true,
  seeks: { find: (cast) => procureCorpse(cast, FORAGING_RADIUS), refusal: NO_CORPSE },
  check: ({ game, caster }) => (game.units.missingLifeOf(caster) > 0 ? undefined : "HPmaxed"),
  effect: ({ game, target }) => reserveCorpse(game, target),
  channel: {
    pulse({ game, caster, data: [life, most] }, count) {
      heal(game, caster, life);
      return game.units.missingLifeOf(caster) <= 0 || (most > 0 && count * life >= most) ? "stop" : undefined;
    },
    ended: ({ game, target }) => consumeCorpse(game, target),
  },
});

const web = spell("Aweb", {
  order: "web",
  ...NET,
  autocast: (cast) => chooseUnit(cast, { side: "enemies", lacking: NETTED }),
});

/** They are only the look of the crypt fiend's shot. */
const spiderlings = passive("Aspa");

/** By type rather than by a buff, so that it holds for a unit that is placed in that form. */
function whileInOtherForm(change: (stats: UnitStats, data: Cast["data"]) => void): Traits {
  return {
    stats(stats, { ability, data }) {
      if (stats.definition.id === ability.unitTypes[0]) change(stats, data);
    },
  };
}

const burrow = combined(
  morph("Abur", { order: "burrow", offOrder: "unburrow", canEndKey: "CanDeactivateBurrow" }),
  passive(
    "Abur",
    whileInOtherForm((stats) =>
      Object.assign(stats, { isInvisible: true, isBurrowed: true, isBodiless: true, isDisarmed: true }),
    ),
  ),
);

const stoneForm = combined(
  morph("Astn", { order: "stoneform", offOrder: "unstoneform", canEndKey: "CanDeactivateStoneForm" }),
  passive(
    "Astn",
    whileInOtherForm((stats, [, , , , regeneration]) => {
      stats.isDisarmed = true;
      stats.lifeRegeneration += regeneration;
    }),
  ),
);

function chill(cast: Cast, unit: Handle): void {
  if (isTarget(cast, unit)) applyBuff(cast, unit, CHILL);
}

/** It chills those whom its splash reaches too. */
const frostAttack = passive("Afra Afrb", {
  dealt: (cast, { target }) => chill(cast, target),
  landed(cast, { weapon }, place) {
    const radius = weapon?.spread?.rings.at(-1)?.radius ?? 0;
    if (radius > 0) for (const unit of foesAround(cast, place, radius)) chill(cast, unit);
  },
});

const FROZEN = defineBuff("frozen", {
  polarity: "negative",
  isPhysical: true,
  stats(stats) {
    stats.isPaused = true;
  },
});

const freezingBreath = passive("Afrz", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) applyBuff(cast, target, FROZEN);
  },
});

export const CREATURE_SKILLS = [
  cannibalize,
  web,
  unlisted(spiderlings),
  burrow,
  stoneForm,
  frostAttack,
  freezingBreath,
];
