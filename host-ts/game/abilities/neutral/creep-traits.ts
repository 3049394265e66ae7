import { cargoOf } from "../../cargo/cargo.ts";
import { addAttributes } from "../../heroes/attributes.ts";
import { isIdle, issueOrder } from "../../orders/dispatch.ts";
import {
  applyBuff,
  aura,
  castBy,
  countOf,
  defineBuff,
  durationOn,
  entry,
  foesAround,
  harmAll,
  hasten,
  isTarget,
  passive,
  poison,
  setBuffStep,
  spiralPlace,
} from "../../spells/index.ts";
import { createUnit } from "../../units/lifecycle.ts";
import { TRUE_SIGHT } from "../human/lookouts.ts";

const CRASH_CODE = "Achd";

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
  pulse: (cast) => harmAll(cast, foesAround(cast), cast.data[0]),
});

const unseen = passive("Agho Apiv", {
  stats(stats, { data: [picksFights] }) {
    stats.isInvisible = true;
    stats.isPeaceable ||= picksFights === 0;
  },
});

/** Its young are creeps in their own right, not summons. */
const brood = passive("Aspd Assp", {
  died({ game, owner, point, ability, target }) {
    if (game.units.statsOf(target).isIllusion) return;
    for (let index = 0; index < countOf(ability.data[0]); index++) {
      createUnit(game, { typeId: ability.dataTexts[1], owner, ...spiralPlace(game, point, index) });
    }
  },
});

/** Its `step` counts up to Data A, by when the bearer has its speed back. */
const DAZED = defineBuff("crash", {
  polarity: "negative",
  isPhysical: true,
  stats: (stats, { data: [steps], step }) => hasten(stats, Math.min(step / Math.max(steps, 1), 1) - 1),
  interval: (cast) => durationOn(cast, cast.target) / Math.max(cast.data[0], 1),
  pulse: ({ game, buff }) => setBuffStep(game, buff, buff.step + 1),
});

/** Those who climb out of a wrecked transport are dazed. */
const crash = entry(CRASH_CODE, { isUnlisted: true }, (game) => {
  game.hooks.left.listen((carrier) => {
    const passengers = cargoOf(game, carrier);
    const ability =
      passengers.length > 0 && game.units.statsOf(carrier).abilities.find(({ code }) => code === CRASH_CODE);
    if (ability) for (const unit of passengers) applyBuff(castBy(game, carrier, ability), unit, DAZED);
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
  unseen,
  brood,
  crash,
  training,
  revenge,
  passive("Atru Adet", TRUE_SIGHT),
  // Whatever trains has a rally point; this only names its button.
  entry("ARal", { isUnlisted: true }),
];
