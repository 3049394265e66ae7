import {
  applyBuff,
  aura,
  BURNING,
  type Cast,
  casterPlace,
  countOf,
  harmAll,
  nearest,
  randomPointIn,
  type Spell,
  show,
  showArt,
  spell,
  summon,
  targetsAround,
  teleportGroup,
  unitsAround,
} from "../../spells/index.ts";

function dropWave(cast: Cast): void {
  const { game, ability, point } = cast;
  const [, damage, shards, toBuildings, damagePerSecond, most] = cast.data;
  const art = game.objects.buff(ability.effects[0] ?? "")?.art.effect ?? [];
  for (let shard = 0; shard < countOf(shards); shard++)
    showArt(game, art, randomPointIn(cast, point, ability.area));
  const struck = targetsAround(cast);
  harmAll(cast, struck, damage, { most, toBuildings });
  if (!(damagePerSecond > 0 && ability.duration > 0)) return;
  for (const unit of struck) applyBuff(cast, unit, BURNING, { amount: damagePerSecond });
}

/** Waves that fall on an area, a casting time apart. Rain of Fire has the same data. */
export const RAIN: Omit<Spell, "order"> = {
  aim: "point",
  windUp: () => 0,
  channel: {
    hasOwnArt: true,
    pulses: ({ data: [waves] }) => waves,
    interval: ({ ability }) => ability.castTime,
    pulse: dropWave,
  },
};

const blizzard = spell("AHbz", { order: "blizzard", ...RAIN });

const waterElemental = spell("AHwe", {
  order: "waterelemental",
  aim: "none",
  effect: (cast) => summon(cast, { count: cast.data[0] }),
});

const brillianceAura = aura("AHab", {
  suits: ({ mana }) => mana > 0,
  stats(stats, { data: [mana, isShare] }) {
    stats.manaRegeneration += isShare ? stats.definition.manaRegeneration * mana : mana;
  },
});

const massTeleport = spell("AHmt", {
  order: "massteleport",
  aim: "unit",
  hasOwnArt: true,
  check: ({ caster, target }) => (target === caster ? "Notself" : undefined),
  effect(cast) {
    show(cast, "area", cast.point);
    show(cast, "caster", cast.caster);
  },
  channel: {
    seconds: ({ data: [, delay] }) => delay,
    finished(cast) {
      const { game, caster, owner, ability } = cast;
      const [count, , isClustered] = cast.data;
      const from = casterPlace(cast);
      const own = unitsAround(cast, from, ability.area, 1 << owner).filter(
        (unit) => unit !== caster && unit !== cast.target && game.units.canMove(unit),
      );
      teleportGroup(cast, [caster, ...nearest(cast, own, from, count)], cast.point, isClustered !== 0);
    },
  },
});

export const ARCHMAGE = [blizzard, waterElemental, brillianceAura, massTeleport];
