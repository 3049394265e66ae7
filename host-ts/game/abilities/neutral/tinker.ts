import { toList } from "../../../io/objects/cell-values.ts";
import { distanceBetween } from "../../geometry.ts";
import { addAttributes } from "../../heroes/attributes.ts";
import { issueOrder } from "../../orders/dispatch.ts";
import {
  casterPlace,
  defineBuff,
  defineField,
  happensPercent,
  harmAll,
  hasten,
  isTarget,
  morph,
  passive,
  spell,
  stun,
  summon,
  TIMED_LIFE_RULES,
  victimsAround,
} from "../../spells/index.ts";
import { abilityAt } from "../../units/type-stats.ts";

const WRECK_CODE = "ANde";
const FIRST_REPLACEMENT_SLOT = 2;

/** Its caster is the factory, to which it is called back from beyond Data E. */
const TOY = defineBuff("toy", {
  ...TIMED_LIFE_RULES,
  pulse(cast) {
    const { game, caster: factory, target: toy, point } = cast;
    const [, , , , leash] = cast.data;
    const home = casterPlace(cast);
    if (leash > 0 && game.units.isAlive(factory) && distanceBetween(home, point) > leash)
      issueOrder(game, toy, { name: "move", point: home });
  },
});

const FACTORY = defineBuff("toy factory", {
  ...TIMED_LIFE_RULES,
  interval: ({ data: [seconds] }) => seconds,
  pulse(cast) {
    const [, , seconds, offset] = cast.data;
    const at = { x: cast.point.x, y: cast.point.y - offset };
    const { dataTexts, buffs } = cast.ability;
    summon(
      { ...cast, caster: cast.target },
      { typeId: dataTexts[1], seconds, at, buff: TOY, buffId: buffs[1] },
    );
  },
});

const toyFactory = spell("ANsy", {
  order: "summonfactory",
  aim: "point",
  isMissile: true,
  effect: (cast) => summon(cast, { at: cast.point, buff: FACTORY }),
});

const rainRockets = defineField("rockets", {
  interval: ({ data: [, seconds] }) => seconds,
  pulse(cast) {
    const [damage, , , most, toBuildings] = cast.data;
    harmAll(cast, victimsAround(cast), damage, { most, toBuildings });
  },
});

const rocketVolley = spell("ANcs", {
  order: "clusterrockets",
  aim: "point",
  isMissile: true,
  effect(cast) {
    for (const unit of victimsAround(cast)) stun(cast, unit);
    rainRockets(cast, cast.data[5]);
  },
});

const warMachine = morph("ANrg", {
  order: "robogoblin",
  offOrder: "unrobogoblin",
  canEndKey: "CanDeactivateRoboGoblin",
  form: {
    stats(stats, { data: [, , , , strength, armor] }) {
      addAttributes(stats, { strength });
      stats.armor += armor;
    },
  },
});

const wreck = passive(WRECK_CODE, {
  striking(cast, blow) {
    const { units } = cast.game;
    // Tinkering may have put a better one in its place.
    const [chance, toBuildings, toUnits, toHeroes] =
      units.abilityOf(cast.caster, WRECK_CODE)?.data ?? cast.data;
    const { isStructure, definition } = units.statsOf(blow.target);
    const forLiving = definition.isHero ? toHeroes : toUnits;
    const factor = isStructure ? toBuildings : forLiving;
    if (factor > 0 && isTarget(cast, blow.target) && happensPercent(cast.game, chance)) blow.amount *= factor;
  },
});

/** From Data C on, each slot names an ability and the one that takes its place. */
const tinkering = passive("ANeg", {
  stats(stats, { game, ability, data: [move, damage] }) {
    hasten(stats, move);
    stats.damageBonus += damage;
    const rows = Array.from({ length: ability.level }, (_, index) => ability.definition.level(index + 1));
    for (const [old, improved] of rows.flatMap(({ dataTexts }) =>
      dataTexts.slice(FIRST_REPLACEMENT_SLOT).map(toList),
    )) {
      if (improved)
        stats.abilities = stats.abilities.map(
          (own) => (own.id === old && abilityAt(game, improved, own.level)) || own,
        );
    }
  },
});

export const TINKER = [toyFactory, rocketVolley, warMachine, wreck, tinkering];
