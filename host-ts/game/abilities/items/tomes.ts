// What an item gives for good.
import type { Handle } from "../../commands.ts";
import { grant } from "../../economy/stock.ts";
import type { Game } from "../../game.ts";
import { raiseAttributes, refreshGrownHero } from "../../heroes/attributes.ts";
import { heroOf } from "../../heroes/hero-state.ts";
import { addExperience, setHeroLevel } from "../../heroes/levels.ts";
import { unlearnSkills } from "../../heroes/skills.ts";
import type { Refusal } from "../../orders/order.ts";
import type { Resource } from "../../players.ts";
import { type AbilityEntry, type Cast, combined, entry, show } from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import type { StatModifier } from "../../units/unit-stats.ts";
import { atOnce } from "./at-once.ts";

function mustBeHero({ game, caster }: Cast): Refusal | undefined {
  return heroOf(game, caster) ? undefined : "Onlyhero";
}

function tome(codes: string, order: string, effect: (cast: Cast) => void): AbilityEntry {
  return atOnce(codes, order, {
    check: mustBeHero,
    effect(cast) {
      show(cast, "target", cast.caster);
      effect(cast);
    },
  });
}

const attributes = tome("AIam AIim AIsm AIxm", "itemstrengthmod", (cast) => {
  const [agility, intelligence, strength] = cast.data;
  raiseAttributes(cast.game, cast.caster, { agility, intelligence, strength });
});

const experience = tome("AIem", "itemxpgain", ({ game, caster, data: [amount] }) =>
  addExperience(game, caster, amount),
);

const level = tome("AIlm", "itemlevelgain", ({ game, caster, data: [levels] }) =>
  setHeroLevel(game, caster, (heroOf(game, caster)?.level ?? 1) + levels),
);

const retraining = atOnce("Aret", "itemretrain", {
  check: (cast) => mustBeHero(cast) ?? (heroOf(cast.game, cast.caster)?.skills.size ? undefined : "Noskills"),
  effect: ({ game, caster }) => unlearnSkills(game, caster),
});

const gains = defineState("lasting gains", () => new Map<Handle, { life: number; damage: number }>());

function gain({ game, caster, data: [amount] }: Cast, figure: "life" | "damage"): void {
  const own = gains(game).get(caster) ?? { life: 0, damage: 0 };
  own[figure] += amount;
  gains(game).set(caster, own);
  refreshGrownHero(game, caster);
}

const gained: StatModifier = {
  appliesTo: (game, unit) => gains(game).has(unit),
  modify(game, unit, stats) {
    const { life = 0, damage = 0 } = gains(game).get(unit) ?? {};
    stats.life += life;
    stats.weapons = stats.weapons.map((weapon) => ({ ...weapon, damageBase: weapon.damageBase + damage }));
  },
};

function installGains(game: Game): void {
  game.rules.statModifiers.push(gained);
  game.hooks.removed.listen((unit) => gains(game).delete(unit));
}

const life = combined(
  atOnce("AImi", "itemlifegain", { effect: (cast) => gain(cast, "life") }),
  entry("AImi", {}, installGains),
);
const damage = atOnce("AIaa", "tomeofattack", { effect: (cast) => gain(cast, "damage") });

function treasure(code: string, resource: Resource): AbilityEntry {
  return atOnce(code, `itemgive${resource}`, {
    effect: ({ game, owner, caster, data: [amount] }) =>
      grant(game, owner, resource, Math.max(Math.trunc(amount), -game.players[owner][resource]), caster),
  });
}

export const TOMES = [
  attributes,
  experience,
  level,
  retraining,
  life,
  damage,
  treasure("AIgo", "gold"),
  treasure("AIlu", "lumber"),
];
