// Sappers, mines and whatever else goes off. Data A to D are a radius and its damage, near and far.
import {
  aimedAt,
  applyBuff,
  type Cast,
  castBy,
  casterPlace,
  chooseUnit,
  combined,
  defineBuff,
  defineDelay,
  entry,
  expose,
  harm,
  harmAll,
  passive,
  sceneryAround,
  show,
  spell,
  targetsAround,
  unitsAround,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";

const EXPLODES_ON_DEATH_SLOT = 5;
/** Seconds between a mine's looks round. */
const TRIGGER_SECONDS = 0.25;

function explode(cast: Cast): void {
  const [nearRadius, near, farRadius, far, toBuildings] = cast.data;
  const options = { toBuildings: toBuildings || 1, type: "universal" } as const;
  const inner = targetsAround(cast, cast.point, nearRadius);
  const outer = targetsAround(cast, cast.point, farRadius).filter((unit) => !inner.includes(unit));
  show(cast, "special", cast.point);
  const nearScenery = sceneryAround(cast, cast.point, nearRadius);
  for (const widget of sceneryAround(cast, cast.point, Math.max(nearRadius, farRadius)))
    harm(cast, widget, (nearScenery.includes(widget) ? near : far) * options.toBuildings);
  harmAll(cast, inner, near, options);
  harmAll(cast, outer, far, options);
}

/** Later, so that a field of mines goes off in turn and not one inside another. */
const explodeAfter = defineDelay("explosion", explode);

const selfDestruct = combined(
  spell("Asds", {
    order: "selfdestruct",
    aim: "unit or point",
    isPhysical: true,
    effect(cast) {
      const place = casterPlace(cast);
      killUnit(cast.game, cast.caster);
      if (!cast.data[EXPLODES_ON_DEATH_SLOT]) explode(aimedAt(cast, place));
    },
    autocast: (cast) => chooseUnit(cast, { side: "enemies" }),
  }),
  passive("Asds", {
    died(cast) {
      if (cast.data[EXPLODES_ON_DEATH_SLOT]) explodeAfter(aimedAt(cast, cast.point), 0);
    },
  }),
);

const blast = passive("Adda", {
  died: (cast) => explodeAfter(aimedAt(cast, cast.point), cast.ability.duration),
});

const ARMED = defineBuff("armed mine", {
  polarity: "neutral",
  interval: () => TRIGGER_SECONDS,
  pulse(cast) {
    const { game, caster, owner, ability } = cast;
    const near = unitsAround(cast, cast.point, ability.range, game.roster.enemiesOf(owner));
    if (near.some((unit) => game.units.statsOf(unit).moveType !== "fly" && game.units.canMove(unit)))
      killUnit(game, caster);
  },
});

const armAfter = defineDelay("arm mine", (cast) => applyBuff(cast, cast.caster, ARMED, { seconds: 0 }));

const triggerPlate = combined(
  passive("Amin", {
    stats(stats) {
      stats.isInvisible = true;
    },
  }),
  entry("Amin", {
    gained(game, mine, ability) {
      const [armingSeconds, fadingSeconds] = ability.data;
      const cast = castBy(game, mine, ability);
      armAfter(cast, armingSeconds);
      expose(cast, mine, fadingSeconds);
    },
  }),
);

export const EXPLOSIVES = [selfDestruct, blast, triggerPlate];
