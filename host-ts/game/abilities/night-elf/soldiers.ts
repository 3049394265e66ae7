import { issueOrder } from "../../orders/dispatch.ts";
import {
  applyBuff,
  casterPlace,
  defineBuff,
  defineSlowing,
  dispel,
  endBuff,
  entry,
  happensPercent,
  harm,
  isFoe,
  isTarget,
  nearest,
  passive,
  poison,
  type Spell,
  showBeam,
  spell,
  takeMana,
  targetsAround,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";
import { upgradedWeapon } from "../../units/type-stats.ts";
import { MENDING } from "./casters.ts";

const detonate = spell("Adtn", {
  order: "detonate",
  aim: "point",
  effect(cast) {
    const [mana, toSummoned] = cast.data;
    for (const unit of targetsAround(cast, casterPlace(cast))) {
      takeMana(cast.game, unit, mana);
      dispel(cast, unit, toSummoned);
    }
    killUnit(cast.game, cast.caster);
  },
});

const numb = defineSlowing("slow poison", { isPhysical: true }, ([, move, attack]) => ({ move, attack }));

const slowPoison = passive("Aspo", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) poison(cast, target, numb);
  },
});

const taunt = spell("Atau", {
  order: "taunt",
  aim: "none",
  isPhysical: true,
  effect(cast) {
    const { game, caster, point } = cast;
    const [mostFoes, mostFriends, most] = cast.data;
    const armed = targetsAround(cast).filter(
      (unit) => unit !== caster && game.units.statsOf(unit).weapons.length > 0,
    );
    const foes = armed.filter((unit) => isFoe(cast, unit));
    const others = armed.filter((unit) => !isFoe(cast, unit));
    const taunted = [
      ...(mostFoes > 0 ? nearest(cast, foes, point, mostFoes) : foes),
      ...nearest(cast, others, point, mostFriends),
    ];
    for (const unit of most > 0 ? taunted.slice(0, most) : taunted)
      issueOrder(game, unit, { name: "attack", target: caster });
  },
});

/** Its `amount` is the blows that are left in it. */
const CLUB = defineBuff("war club", {
  polarity: "neutral",
  stats(stats, { data: [, , , index] }) {
    const club = stats.definition.weaponSlots.at(index);
    if (club) stats.weapons = [upgradedWeapon(club, stats.upgradeEffects)];
  },
  dealt({ game, target, buff }) {
    if (--buff.amount <= 0) endBuff(game, target, buff, "broken");
  },
});

const AT_A_TREE = {
  aim: "unit",
  isPhysical: true,
  check: ({ game, target }) => (game.destructables.isLiveTree(target) ? undefined : "Targettree"),
} as const satisfies Partial<Spell>;

const warClub = spell("Agra", {
  ...AT_A_TREE,
  order: "grabtree",
  effect(cast) {
    cast.game.destructables.kill(cast.target);
    applyBuff(cast, cast.caster, CLUB, { amount: cast.data[4] });
  },
});

const eatTree = spell("Aeat", {
  ...AT_A_TREE,
  order: "eattree",
  effect(cast) {
    cast.game.destructables.kill(cast.target);
    applyBuff(cast, cast.caster, MENDING, { amount: cast.data[2] });
  },
});

const hardenedSkin = passive("Assk", {
  taking({ game, data: [chance, least, ignored, isForRanged, isForMelee] }, blow) {
    const { isAttack, isRanged } = blow.source;
    if (!isAttack || !(isRanged ? isForRanged : isForMelee) || !happensPercent(game, chance)) return;
    blow.amount = Math.max(blow.amount - ignored, Math.min(least, blow.amount));
  },
});

const CORRODING = defineBuff("corrosion", {
  polarity: "negative",
  isPhysical: true,
  pulse: (cast) => harm(cast, cast.target, cast.data[0], "universal"),
});

const corrosiveBreath = passive("Acor", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) applyBuff(cast, target, CORRODING);
  },
});

const lightningAttack = passive("Alit", { dealt: (cast, { target }) => showBeam(cast, cast.caster, target) });

const nightSight = passive("Ault", {
  stats(stats) {
    stats.nightSight = Math.max(stats.nightSight, stats.daySight);
  },
});

export const SOLDIER_ABILITIES = [
  detonate,
  slowPoison,
  taunt,
  warClub,
  eatTree,
  hardenedSkin,
  corrosiveBreath,
  lightningAttack,
  nightSight,
  // Their research changes the weapon; these are its buttons.
  passive("Amgl Aimp"),
  // It only dresses a hall that is growing.
  entry("Atol", { isUnlisted: true }),
];
