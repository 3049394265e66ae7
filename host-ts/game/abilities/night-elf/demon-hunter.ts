import {
  type Cast,
  foesAround,
  happens,
  harm,
  harmAll,
  intervalOf,
  manaOf,
  morph,
  passive,
  showBeam,
  showFigure,
  spell,
  spendMana,
  takeMana,
  toggle,
} from "../../spells/index.ts";

const EVASION_CODE = "AEev";

const manaBurn = spell("AEmb", {
  order: "manaburn",
  aim: "unit",
  check: ({ game, target }) => (game.units.statsOf(target).mana > 0 ? undefined : "Cantmanaburn"),
  effect(cast) {
    const { game, caster, target } = cast;
    const burned = takeMana(game, target, cast.data[0]);
    showBeam(cast, caster, target);
    showFigure(game, "mana", burned, target);
    harm(cast, target, burned);
  },
});

/** For flames that are never put out. They burn only with Data C of mana in hand, and cost Data B a second. */
export function burnAround(cast: Cast): void {
  const { game, caster, ability } = cast;
  const [damage, drain, reserve] = cast.data;
  if (manaOf(game, caster) >= reserve && spendMana(game, caster, drain * intervalOf(ability.duration)))
    harmAll(cast, foesAround(cast), damage);
}

const immolation = toggle("AEim", {
  order: "immolation",
  offOrder: "unimmolation",
  check: ({ game, caster, ability, data: [, , reserve] }) =>
    manaOf(game, caster) < ability.manaCost + reserve ? "Nomana" : undefined,
  drain: ({ data: [, mana] }) => mana,
  interval: ({ ability }) => ability.duration,
  pulse: (cast) => harmAll(cast, foesAround(cast), cast.data[0]),
});

/** Of several, only the best counts. */
const evasion = passive(EVASION_CODE, {
  struck({ game, target, ability }, blow) {
    const all = game.units.statsOf(target).abilities.filter(({ code }) => code === EVASION_CODE);
    const best = all.reduce((one, other) => (other.data[0] > one.data[0] ? other : one), all[0] ?? ability);
    if (best.id === ability.id && best.item === ability.item && happens(game, ability.data[0]))
      blow.isMissed = true;
  },
});

const metamorphosis = morph("AEme", {
  order: "metamorphosis",
  offOrder: "unmetamorphosis",
  canEndKey: "CanDeactivateMetamorphosis",
  form: {
    stats(stats, { data: [, , , , life] }) {
      stats.life += life;
    },
  },
});

export const DEMON_HUNTER = [manaBurn, immolation, evasion, metamorphosis];
