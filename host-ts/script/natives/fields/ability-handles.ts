// An ability as one unit or one item has it.
import type { Widget } from "../../../game/commands.ts";
import { itemDefinitionOf } from "../../../game/items/item-state.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { INTEGER, type Kind, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { ITEM, UNIT } from "../../runtime/widget-kinds.ts";
import { abilityOn } from "../units/abilities.ts";
import { unitAnswers } from "../units/life-events.ts";

export interface HeldAbility {
  /** A unit or an item. */
  readonly holder: Widget;
  readonly abilityId: string;
}

const RECORD = defineHandle<HeldAbility>("ability");
const records = defineScriptState("abilityHandles", () => new Map<Widget, Map<string, Held<HeldAbility>>>());

/** The same one always has the same handle. */
export const ABILITY: Kind<HeldAbility> = {
  type: "ability",
  read: RECORD.read,
  write(script, { holder, abilityId }) {
    const own = records(script).get(holder) ?? new Map<string, Held<HeldAbility>>();
    const record = own.get(abilityId) ?? RECORD.create(script, { holder, abilityId });
    records(script).set(holder, own.set(abilityId, record));
    return record.id;
  },
};

export function heldBy({ game }: Script, unit: Widget, abilityId: string): HeldAbility | undefined {
  const ability = game.units.exists(unit) ? abilityOn(game, unit, abilityId) : undefined;
  return ability && { holder: ability.item ?? unit, abilityId };
}

function heldByItem({ game }: Script, holder: Widget): HeldAbility[] {
  return (itemDefinitionOf(game, holder)?.abilities ?? []).map((abilityId) => ({ holder, abilityId }));
}

export const abilityHandles: Subject = {
  title: "Abilities as handles",
  natives: {
    BlzGetAbilityId: native([ABILITY], TYPE_ID, (_, { abilityId }) => abilityId),
    BlzGetUnitAbility: native([UNIT, TYPE_ID], ABILITY, heldBy),
    // The newest comes first.
    BlzGetUnitAbilityByIndex: native([UNIT, INTEGER], ABILITY, ({ game }, unit, index) => {
      const { abilities, lockedAbilities } = game.units.statsOf(unit);
      const ability = [...lockedAbilities, ...abilities].reverse()[index];
      return ability && { holder: ability.item ?? unit, abilityId: ability.id };
    }),
    BlzGetItemAbility: native([ITEM, TYPE_ID], ABILITY, (script, item, id) =>
      heldByItem(script, item).find(({ abilityId }) => abilityId === id),
    ),
    BlzGetItemAbilityByIndex: native(
      [ITEM, INTEGER],
      ABILITY,
      (script, item, index) => heldByItem(script, item)[index],
    ),
    GetSpellAbility: native([], ABILITY, (script) => {
      const { GetSpellAbilityUnit: caster = 0, GetSpellAbilityId: id = "" } = unitAnswers.now(script);
      return heldBy(script, caster, id);
    }),
  },
  install(script) {
    const forget = (holder: Widget) => {
      for (const record of records(script).get(holder)?.values() ?? []) destroyHandle(script, record);
      records(script).delete(holder);
    };
    script.game.hooks.removed.listen(forget);
    script.game.hooks.itemRemoved.listen(forget);
  },
};
