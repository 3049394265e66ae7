import { cargoOf } from "../../cargo/cargo.ts";
import { addAttributes } from "../../heroes/attributes.ts";
import { isIdle, issueOrder } from "../../orders/dispatch.ts";
import {
  applyBuff,
  aura,
  type Cast,
  castBy,
  combined,
  countOf,
  defineBuff,
  durationOn,
  entry,
  expose,
  hasten,
  isTarget,
  passive,
  poison,
  setBuffStep,
  spiralPlace,
} from "../../spells/index.ts";
import { createUnit } from "../../units/lifecycle.ts";
import { TRUE_SIGHT } from "../human/lookouts.ts";
import { burnAround } from "../night-elf/demon-hunter.ts";

const CRASH_CODE = "Achd";
const UNSEEN_CODE = "Apiv";

const manaAura = aura("Aarm", {
  suits: ({ mana }) => mana > 0,
  stats(stats, { data: [amount, isShare] }) {
    stats.manaRegeneration += isShare ? stats.mana * amount : amount;
  },
});

const poisonSting = passive("Apoi", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) poison(cast, target);
  },
});

const everBurning = passive("Apig ANpi", {
  wearsArt: true,
  interval: ({ ability }) => ability.duration,
  pulse: burnAround,
});

const ghost = passive("Agho", {
  stats(stats, { data: [picksFights, keepsShape, givesWay] }) {
    stats.isInvisible = true;
    stats.isPeaceable ||= picksFights === 0;
    stats.keepsShape ||= keepsShape !== 0;
    if (givesWay) stats.blocksBuilding = false;
  },
});

function fadeAnew(cast: Cast): void {
  expose(cast, cast.caster, cast.ability.duration);
}

/** It takes the duration to fade: at first, and after each blow or spell. Below zero, it never does. */
const unseen = combined(
  passive(UNSEEN_CODE, {
    stats(stats, { ability, data: [picksFights] }) {
      stats.isInvisible ||= ability.duration >= 0;
      stats.isPeaceable ||= picksFights === 0;
    },
    striking: fadeAnew,
  }),
  entry(UNSEEN_CODE, { gained: (game, unit, ability) => fadeAnew(castBy(game, unit, ability)) }, (game) =>
    game.hooks.spell.listen((phase, { caster }) => {
      const ability = phase === "effect" ? game.units.abilityOf(caster, UNSEEN_CODE) : undefined;
      if (ability) fadeAnew(castBy(game, caster, ability));
    }),
  ),
);

/** Its young are creeps in their own right, not summons. */
const brood = passive("Aspd Assp", {
  died({ game, owner, point, ability, target }) {
    if (game.units.statsOf(target).isIllusion) return;
    for (let index = 0; index < countOf(ability.data[0]); index++) {
      createUnit(game, { typeId: ability.dataTexts[1], owner, ...spiralPlace(game, point, index) });
    }
  },
});

/** Its `step` counts up to Data A, by when the bearer has its speed back, and with Data B its rate of attack. */
const DAZED = defineBuff("crash", {
  polarity: "negative",
  isPhysical: true,
  stats(stats, { data: [steps, attackSteps], step }) {
    const lost = 1 - Math.min(step / Math.max(steps, 1), 1);
    hasten(stats, -lost, attackSteps > 0 ? -lost : 0);
  },
  interval: (cast) => durationOn(cast, cast.target) / Math.max(cast.data[0], 1),
  pulse: ({ game, buff }) => setBuffStep(game, buff, buff.step + 1),
});

/** Those who climb out of a wrecked transport are dazed. */
const crash = entry(CRASH_CODE, { isUnlisted: true }, (game) => {
  game.hooks.left.listen((carrier) => {
    const passengers = cargoOf(game, carrier);
    const ability =
      passengers.length > 0 && game.units.statsOf(carrier).abilities.find(({ code }) => code === CRASH_CODE);
    if (!ability) return;
    const cast = castBy(game, carrier, ability);
    for (const unit of passengers) applyBuff(cast, unit, DAZED);
  });
});

const revenge = passive("Arng", {
  taken({ game, caster }, { source }) {
    if (isIdle(game, caster)) issueOrder(game, caster, { name: "attack", target: source.attacker });
  },
});

const training = passive("Aamk", {
  stats: (stats, { data: [agility, intelligence, strength] }) =>
    addAttributes(stats, { agility, intelligence, strength }),
});

export const CREEP_TRAITS = [
  manaAura,
  poisonSting,
  everBurning,
  ghost,
  unseen,
  brood,
  crash,
  training,
  revenge,
  passive("Atru Adet", TRUE_SIGHT),
  // Whatever trains has a rally point; this only names its button.
  entry("ARal", { isUnlisted: true }),
];
