import {
  aura,
  defineWave,
  harm,
  harmAll,
  hasten,
  type Spell,
  show,
  spell,
  stun,
  victimsAround,
} from "../../spells/index.ts";

const sendWave = defineWave("harmful wave", (cast, unit, earlierHits) => {
  const [damage, most] = cast.data;
  show(cast, "target", unit);
  harm(cast, unit, most > 0 ? Math.min(damage, most - earlierHits * damage) : damage);
});

/** Data A is its damage and B the most in all, C its length and D its radius at the end. Carrion Swarm is alike. */
export const HARMFUL_WAVE: Omit<Spell, "order"> = {
  aim: "point",
  effect(cast) {
    const [sceneryDamage, , distance, endRadius] = cast.data;
    sendWave(cast, { distance, startRadius: cast.ability.area, endRadius, sceneryDamage });
  },
};

const shockwave = spell("AOsh", { order: "shockwave", ...HARMFUL_WAVE });

const warStomp = spell("AOws", {
  order: "stomp",
  aim: "none",
  effect(cast) {
    const struck = victimsAround(cast);
    harmAll(cast, struck, cast.data[0]);
    for (const unit of struck) stun(cast, unit);
  },
});

const enduranceAura = aura("AOae", {
  stats: (stats, { data: [move, attack] }) => hasten(stats, move, attack),
});

export const CHIEFTAIN = [shockwave, warStomp, enduranceAura];
