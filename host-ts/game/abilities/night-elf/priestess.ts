import {
  addDamageShare,
  arrow,
  aura,
  foesAround,
  harmAll,
  type Spell,
  showArt,
  spell,
  summon,
} from "../../spells/index.ts";

const scout = spell("AEst", {
  order: "scout",
  aim: "none",
  effect: (cast) => summon(cast, { count: cast.data[0] }),
});

const searingArrows = arrow("AHfa", {
  order: "flamingarrowstarg",
  onOrder: "flamingarrows",
  offOrder: "unflamingarrows",
  striking({ data: [damage] }, blow) {
    blow.amount += damage;
  },
});

const trueShotAura = aura("AEar", {
  suits: ({ weapons: [weapon] }, { data: [, isForMelee, isForRanged] }) =>
    weapon !== undefined && (weapon.isMelee ? isForMelee : isForRanged) !== 0,
  stats(stats, { data: [damage, , , isFlat] }) {
    if (isFlat) stats.damageBonus += damage;
    else addDamageShare(stats, damage);
  },
});

/** Monsoon has the same data. */
export const STARFALL: Omit<Spell, "order"> = {
  aim: "none",
  channel: {
    interval: ({ data: [, seconds] }) => seconds,
    pulse(cast) {
      const [damage, , toBuildings] = cast.data;
      const struck = foesAround(cast);
      const art = cast.game.objects.buff(cast.ability.buffs[0] ?? "")?.art.target ?? [];
      for (const unit of struck) showArt(cast.game, art, unit);
      harmAll(cast, struck, damage, { toBuildings });
    },
  },
};

export const PRIESTESS = [
  scout,
  searingArrows,
  trueShotAura,
  spell("AEsf", { order: "starfall", ...STARFALL }),
];
