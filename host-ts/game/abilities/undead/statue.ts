// The obsidian statue, and the destroyer that it becomes.
import { applyDamage } from "../../combat/damage.ts";
import type { Handle } from "../../commands.ts";
import { checkFood } from "../../economy/stock.ts";
import { distanceBetween } from "../../geometry.ts";
import { setAutocast } from "../../orders/autocast.ts";
import {
  type AbilityEntry,
  applyBuff,
  arrow,
  type Cast,
  castBy,
  casterPlace,
  chooseUnit,
  combined,
  countOf,
  defineBuff,
  dispel,
  entry,
  foesAround,
  giveMana,
  heal,
  isFriend,
  isInOtherForm,
  isTarget,
  manaOf,
  missingManaOf,
  morph,
  type Search,
  show,
  spell,
  spendMana,
  takeLife,
  takeMana,
  targetsAround,
  unitsAround,
} from "../../spells/index.ts";

/** Only shows that the unit was touched. */
const REPLENISHED = defineBuff("replenished", { polarity: "neutral" });

/** What the unit lacks of what the spell gives. Data C and D are the least that it must lack. */
function needOf({ game, caster, data }: Cast, unit: Handle): number {
  const [life, mana, leastLife, leastMana] = data;
  if (unit === caster) return 0;
  const wounds = life > 0 ? game.units.missingLifeOf(unit) : 0;
  const thirst = mana > 0 ? missingManaOf(game, unit) : 0;
  return (wounds >= leastLife ? wounds : 0) + (thirst >= leastMana ? thirst : 0);
}

/** The neediest first. Here the casting time is the most that it reaches. */
function needyAround(cast: Cast): Handle[] {
  const { game, owner, ability } = cast;
  return unitsAround(cast, casterPlace(cast), ability.area, game.roster.friendsOf(owner))
    .map((unit) => ({ unit, need: needOf(cast, unit) }))
    .filter(({ unit, need }) => need > 0 && isTarget(cast, unit))
    .sort((one, other) => other.need - one.need)
    .slice(0, countOf(ability.castTime) || undefined)
    .map(({ unit }) => unit);
}

/** It costs its mana for each unit, up to Data E of them. */
function replenish(cast: Cast): void {
  const { game, caster, ability } = cast;
  const [life, mana, , , mostCharged] = cast.data;
  for (const [index, unit] of needyAround(cast).entries()) {
    if (index > 0 && index < mostCharged && !spendMana(game, caster, ability.manaCost)) return;
    heal(game, unit, life);
    giveMana(game, unit, mana);
    if (ability.duration > 0) applyBuff(cast, unit, REPLENISHED, { seconds: ability.duration });
  }
}

function replenishing(code: string, order: string, refusal: string): AbilityEntry {
  const search = (cast: Cast): Search => ({
    side: "friends",
    only: cast.data[1] > 0 ? undefined : "wounded",
    radius: cast.ability.area,
    suits: (unit) => needOf(cast, unit) > 0,
  });
  return spell(code, {
    order,
    aim: "none",
    windUp: () => 0,
    confirm: (cast) => (needyAround(cast).length > 0 ? undefined : refusal),
    effect: replenish,
    autocast: (cast) => chooseUnit(cast, search(cast)) && {},
  });
}

const becoming = morph("Aave", {
  order: "avengerform",
  offOrder: "unavengerform",
  // The stock change is permanent, and so leaves no form to have this.
  form: {
    stats(stats, { data: [, , , , regeneration] }) {
      stats.lifeRegeneration += regeneration;
    },
  },
  check({ game, caster, owner, ability }) {
    const food = game.objects.unit(ability.unitTypes[0])?.foodUsed ?? 0;
    return checkFood(game, owner, food - game.units.statsOf(caster).foodUsed);
  },
  changed({ game, caster }) {
    const { startingMana, autocastAbility } = game.units.definitionOf(caster);
    takeMana(game, caster, manaOf(game, caster) - startingMana);
    if (autocastAbility) setAutocast(game, caster, autocastAbility, true);
  },
});

/** There is no way back, and so no second face. */
const destroyerForm = combined(
  entry("Aave", {
    button: (game, unit, ability) =>
      isInOtherForm(castBy(game, unit, ability)) ? undefined : { order: "avengerform" },
  }),
  becoming,
);

function eatMagicOf(cast: Cast, unit: Handle): void {
  const { game, caster } = cast;
  const [lifePerUnit, manaPerUnit, lifePerBuff, manaPerBuff, toSummoned, sparesFriendly] = cast.data;
  const isOwn = isFriend(cast, unit);
  const unwanted = isOwn ? "negative" : "positive";
  const count = dispel(cast, unit, isOwn ? 0 : toSummoned, sparesFriendly ? unwanted : undefined);
  if (count === 0) return;
  show(cast, "target", unit);
  heal(game, caster, lifePerUnit + lifePerBuff * count);
  giveMana(game, caster, manaPerUnit + manaPerBuff * count);
}

const devourMagic = spell("Advm", {
  order: "devourmagic",
  aim: "point",
  effect(cast) {
    for (const unit of targetsAround(cast)) eatMagicOf(cast, unit);
  },
});

/** Data D, E and the area are the radii of three rings, which take all, Data B and Data C of the damage. */
const orbOfRuin = arrow("Afak", {
  order: "flamingattacktarg",
  onOrder: "flamingattack",
  offOrder: "unflamingattack",
  striking(cast, blow) {
    const { game, point, ability } = cast;
    const [bonus, mediumShare, smallShare, fullRadius, mediumRadius] = cast.data;
    const radii = [fullRadius, mediumRadius, ability.area];
    const shares = [1, mediumShare, smallShare];
    blow.amount += bonus;
    const splash = { ...blow.source, isAttack: false };
    for (const unit of foesAround(cast, point, Math.max(...radii))) {
      const gap = distanceBetween(point, game.units.positionOf(unit)) - game.units.radiusOf(unit);
      const share = shares[radii.findIndex((radius) => gap <= radius)];
      if (unit !== blow.target && share > 0) applyDamage(game, splash, unit, blow.amount * share);
    }
  },
});

const absorbMana = spell("Aabs", {
  order: "absorb",
  aim: "unit",
  check({ game, caster, target, data: [life] }) {
    if (life > 0) return undefined;
    if (manaOf(game, target) <= 0) return "Absorbmana";
    return missingManaOf(game, caster) > 0 ? undefined : "Manamaxed";
  },
  effect({ game, caster, target, data: [life, mana] }) {
    heal(game, caster, takeLife(game, target, Math.min(life, game.units.missingLifeOf(caster))));
    giveMana(game, caster, takeMana(game, target, mana));
  },
});

export const STATUE = [
  replenishing("Arpl", "replenishlife", "HPmaxed"),
  replenishing("Arpm", "replenishmana", "Manamaxed"),
  replenishing("Arpb", "replenish", "HPmaxed"),
  destroyerForm,
  devourMagic,
  orbOfRuin,
  absorbMana,
];
