import { isAutocastOn } from "../../../game/orders/autocast.ts";
import { meaningOf, ordersOf } from "../../../game/orders/resolve.ts";
import { unmetRequirements } from "../../../game/production/requirements.ts";
import type { AbilityBehaviour, AbilityButton } from "../../../game/rules.ts";
import { cooldownOf } from "../../../game/spells/casting/cooldowns.ts";
import { checkReadiness } from "../../../game/spells/casting/refusals.ts";
import { isRestricted, isWithheld } from "../../../game/units/ability-access.ts";
import type { UnitAbility } from "../../../game/units/unit-stats.ts";
import type { OrderChoice } from "../../controls/orders.ts";
import type { CardButton, CardSubject } from "./card-button.ts";
import { objectFace, otherFace, relabelled } from "./faces.ts";

/** What a press does, and what stands in its way. Items share it. */
export function useOf(
  { game, unit }: CardSubject,
  ability: UnitAbility,
  order: string,
  isFree = false,
): Pick<CardButton, "action" | "refusal" | "cooldown"> {
  const aims = meaningOf(game, unit, { name: order, ability: ability.id })?.kind.aims;
  if (!aims) return {};
  const building = game.rules.abilities.get(ability.code)?.placedType?.(game, unit, ability);
  const action: OrderChoice = {
    order,
    to: ability.item === undefined ? "type" : "unit",
    aims,
    ability: ability.id,
    building,
    area: aims[0] === "point" && !building ? ability.area : undefined,
  };
  const span = isFree ? undefined : cooldownOf(game, unit, ability);
  const cooldown = span && (span.ends - game.tick) / (span.ends - span.began);
  const isSpell = game.rules.abilities.get(ability.code)?.spell !== undefined;
  return { action, cooldown, refusal: isSpell ? checkReadiness(game, unit, ability, isFree) : undefined };
}

function autocastOf(
  { game, unit }: CardSubject,
  { id }: UnitAbility,
  { autocast }: AbilityBehaviour,
): CardButton["autocast"] {
  if (!autocast) return undefined;
  const isOn = isAutocastOn(game, unit, id);
  const order = isOn ? autocast.offOrder : autocast.onOrder;
  return { isOn, choice: { order, to: "type", aims: ["none"], ability: id } };
}

function buttonsOf(subject: CardSubject, ability: UnitAbility): CardButton[] {
  const { game, unit } = subject;
  const { id, level, definition } = ability;
  const behaviour = game.rules.abilities.get(ability.code);
  const face = relabelled(game, objectFace(game.objects, "ability", id, level), { id, level, holder: unit });
  if (ability.item !== undefined || behaviour?.isUnlisted || !face.icon) return [];
  if (isWithheld(game, unit, id) || isRestricted(game, unit, id, "hidden")) return [];
  if (isRestricted(game, unit, id, "disabled"))
    return [{ ...face, id, hindrance: ["WARFLOW_DISABLED_ABILITY"] }];
  if (!behaviour) return [{ ...face, id, hindrance: ["WARFLOW_UNKNOWN_ABILITY"] }];
  const lacks = unmetRequirements(game, game.units.ownerOf(unit), definition.requirements);
  const [firstOrder] = Object.keys(ordersOf(game, ability) ?? {});
  if (firstOrder === undefined && !behaviour.button) return [{ ...face, id, lacks }];
  const first = behaviour.button ? behaviour.button(game, unit, ability) : { order: firstOrder };
  if (first?.opensBook) return [{ ...face, id, lacks, action: `book ${id}` }];
  const autocast = autocastOf(subject, ability, behaviour);
  const describe = ({ order, isToggledOn }: AbilityButton): CardButton => {
    const other = relabelled(
      game,
      otherFace(game.objects, id, "toggled", level),
      { id, level, holder: unit },
      "toggled",
    );
    // An autocast ability's second icon is for when autocast is off, and its second words are only a hint.
    const shown = isToggledOn ? other : { ...face, icon: autocast?.isOn === false ? other.icon : face.icon };
    const cost = { mana: isToggledOn ? 0 : ability.manaCost };
    return { ...shown, id, lacks, cost, autocast, ...useOf(subject, ability, order, isToggledOn) };
  };
  return [first, behaviour.secondButton].flatMap((button) => (button ? describe(button) : []));
}

/** Those of a spell book, or else those that are in none. */
export function abilityButtons(subject: CardSubject, book?: string): CardButton[] {
  const { abilities, lockedAbilities } = subject.game.units.statsOf(subject.unit);
  return [...abilities, ...lockedAbilities].flatMap((ability) =>
    ability.book === book ? buttonsOf(subject, ability) : [],
  );
}
