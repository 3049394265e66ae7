// Siphon Mana and Life Drain, which share their code.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type BuffKind,
  buffOf,
  type Cast,
  defineBuff,
  endBuff,
  giveMana,
  harm,
  heal,
  intervalOf,
  isFriend,
  manaOf,
  missingManaOf,
  setBuffStep,
  spell,
  takeMana,
} from "../../spells/index.ts";
import { gapTo } from "../../widgets.ts";

type Pool = "life" | "mana";

/** Which Data slots hold a pool's figures, and the constants that let it be given and overfilled. */
const POOLS = {
  life: {
    given: 3,
    surplus: 5,
    decay: 6,
    givesKey: "DrainTransfersLife",
    overfillsKey: "DrainGivesBonusLife",
  },
  mana: {
    given: 4,
    surplus: 7,
    decay: 8,
    givesKey: "DrainTransfersMana",
    overfillsKey: "DrainGivesBonusMana",
  },
} as const;
/** Among the ability's kinds of lightning. */
const BEAMS = { both: 0, life: 1, mana: 2 };

/** A change of its maximum would scale what it has, so that is put back. */
function resize({ game, caster }: Cast, pool: Pool, amount: number, change: () => void): void {
  change();
  if (!game.units.isAlive(caster)) return;
  game.core.views.units[pool][caster & SLOT_MASK] = Math.min(amount, game.units.statsOf(caster)[pool]);
}

function amountOf({ game, caster }: Cast, pool: Pool): number {
  return game.core.views.units[pool][caster & SLOT_MASK];
}

/** Its step is how far the maximum is raised, which dwindles and is spent first. */
function defineSurplus(pool: Pool): BuffKind {
  return defineBuff(`surplus ${pool}`, {
    polarity: "neutral",
    stats(stats, { step }) {
      stats[pool] += step;
    },
    pulse(cast) {
      const { game, caster, buff, data } = cast;
      const amount = amountOf(cast, pool);
      const unspent = amount - (game.units.statsOf(caster)[pool] - buff.step);
      const left = Math.floor(Math.min(unspent, buff.step) - data[POOLS[pool].decay]);
      resize(cast, pool, amount, () =>
        left > 0 ? setBuffStep(game, buff, left) : endBuff(game, caster, buff),
      );
    },
  });
}

const SURPLUS = { life: defineSurplus("life"), mana: defineSurplus("mana") };

function gain(cast: Cast, pool: Pool, amount: number): void {
  const { game, caster, data } = cast;
  const excess = amount - (pool === "life" ? heal : giveMana)(game, caster, amount);
  const surplus = Math.floor(excess * data[POOLS[pool].surplus]);
  if (!(surplus > 0) || game.objects.constants.number(POOLS[pool].overfillsKey) === 0) return;
  const step = (buffOf(game, caster, SURPLUS[pool])?.step ?? 0) + surplus;
  const raise = () => applyBuff(cast, caster, SURPLUS[pool], { id: "", seconds: 0, step });
  resize(cast, pool, amountOf(cast, pool) + surplus, raise);
}

/** A second, to a friend. */
function givenOf({ game, data }: Cast, pool: Pool): number {
  return game.objects.constants.number(POOLS[pool].givesKey) === 0 ? 0 : data[POOLS[pool].given];
}

/** Gives whether there was anything to give. */
function give(cast: Cast, friend: Handle, seconds: number): boolean {
  const { game, caster } = cast;
  const mana = Math.min(givenOf(cast, "mana") * seconds, missingManaOf(game, friend));
  const givenMana = giveMana(game, friend, takeMana(game, caster, mana));
  const givenLife = heal(
    game,
    friend,
    Math.min(givenOf(cast, "life") * seconds, game.units.lifeOf(caster) - 1),
  );
  game.core.views.units.life[caster & SLOT_MASK] = Math.max(game.units.lifeOf(caster) - givenLife, 1);
  return givenMana + givenLife > 0;
}

/** Gives whether there is more to take. */
function take(cast: Cast, foe: Handle, seconds: number): boolean {
  const { game, data } = cast;
  const [life, mana] = data;
  if (game.units.statsOf(foe).isInvulnerable) return false;
  gain(cast, "mana", takeMana(game, foe, mana * seconds));
  gain(cast, "life", harm(cast, foe, life * seconds));
  return life > 0 || manaOf(game, foe) > 0;
}

export const DRAIN = spell("AHdr", {
  order: "drain",
  aim: "unit",
  check(cast) {
    const {
      game,
      caster,
      target,
      data: [life],
    } = cast;
    if (target < 0 || target === caster) return "Notthisunit";
    if (!isFriend(cast, target)) return life > 0 || manaOf(game, target) > 0 ? undefined : "Targetmanauser";
    if (givenOf(cast, "life") > 0) return undefined;
    if (!(givenOf(cast, "mana") > 0)) return "Notfriendly";
    return missingManaOf(game, target) > 0 ? undefined : "Manamaxed";
  },
  channel: {
    interval: ({ data: [, , interval] }) => interval,
    beam({ data: [life, mana] }) {
      if (life > 0) return mana > 0 ? BEAMS.both : BEAMS.life;
      return BEAMS.mana;
    },
    pulse(cast) {
      const { game, caster, target, ability, data } = cast;
      // The area is how far the link stretches.
      if (gapTo(game, caster, target) > Math.max(ability.area, ability.range)) return "stop";
      const goesOn = (isFriend(cast, target) ? give : take)(cast, target, intervalOf(data[2]));
      return goesOn ? undefined : "stop";
    },
  },
});
