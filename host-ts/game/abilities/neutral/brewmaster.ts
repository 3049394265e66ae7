import { toList } from "../../../io/objects/cell-values.ts";
import {
  applyBuff,
  BURNING,
  buffsOf,
  defineBuff,
  defineWave,
  happens,
  happensPercent,
  harm,
  intervalOf,
  passive,
  SILENCE,
  type Spell,
  showFigure,
  spell,
  spiralPlace,
  summon,
  summonsOf,
  TIMED_LIFE_RULES,
  victimsAround,
} from "../../spells/index.ts";
import { killUnit, removeUnit } from "../../units/lifecycle.ts";
import { hideUnit, revealUnit } from "../../units/presence.ts";

const DRENCH_CODE = "ANdh";

const breathe = defineWave("breath", (cast, unit, earlierHits) => {
  const { game } = cast;
  const [damage, most, , , burning] = cast.data;
  const isDrenched = buffsOf(game, unit).some(
    ({ source }) => game.objects.ability(source.abilityId)?.code === DRENCH_CODE,
  );
  harm(cast, unit, most > 0 ? Math.min(damage, most - earlierHits * damage) : damage);
  if (isDrenched) applyBuff(cast, unit, BURNING, { amount: burning });
});

const BREATH: Omit<Spell, "order"> = {
  aim: "point",
  effect(cast) {
    const [sceneryDamage, , distance, endRadius] = cast.data;
    breathe(cast, { distance, startRadius: cast.ability.area, endRadius, sceneryDamage });
  },
};

/** Its data are those of a silence. */
const drench = spell(DRENCH_CODE, {
  order: "drunkenhaze",
  aim: "unit",
  isMissile: true,
  effect(cast) {
    for (const unit of victimsAround(cast)) applyBuff(cast, unit, SILENCE);
  },
});

const stagger = passive("ANdb", {
  striking({ game, caster, data: [chance, factor, bonus, , isSure] }, blow) {
    if (game.units.statsOf(blow.target).isStructure || !happensPercent(game, chance)) return;
    blow.amount = blow.amount * Math.max(factor, 1) + bonus;
    if (isSure) blow.isSure = true;
    showFigure(game, "damage", blow.amount, caster);
  },
  struck({ game, data: [, , , chance] }, blow) {
    if (happens(game, chance)) blow.isMissed = true;
  },
});

/** The hero comes back where an aspect is when their time is up, and dies where the last of them falls. */
const ASPECT = defineBuff("aspect", {
  ...TIMED_LIFE_RULES,
  ended(cast, why) {
    const { game, caster: hero, target } = cast;
    const others = summonsOf(cast).filter((aspect) => aspect !== target);
    if (why === "expired" || others.length === 0) {
      const wasAway = game.units.isHidden(hero);
      revealUnit(game, hero, cast.point);
      if (wasAway && why !== "expired") killUnit(game, hero);
    }
    if (why === "expired") removeUnit(game, target);
  },
});

const threeAspects = spell("ANef", {
  order: "elementalfury",
  aim: "none",
  effect(cast) {
    const seconds = intervalOf(cast.ability.duration);
    const types = toList(cast.ability.dataTexts[0]);
    const aspects = types.flatMap((typeId, index) =>
      summon(cast, { typeId, seconds, buff: ASPECT, at: spiralPlace(cast.game, cast.point, index + 1) }),
    );
    if (aspects.length > 0) hideUnit(cast.game, cast.caster);
  },
});

export const BREWMASTER = [
  spell("ANbf", { order: "breathoffire", ...BREATH }),
  spell("ACbf", { order: "breathoffrost", ...BREATH }),
  drench,
  stagger,
  threeAspects,
];
