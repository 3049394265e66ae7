import { type Icon, icon, isIcon, type ThemeName } from "../../icons/icon.ts";
import type { ABILITY_GROUPS, BUFF_GROUPS } from "../fields/ability.ts";
import type { RuleObject, Source, SourceValue } from "../object-rows.ts";
import { fillText } from "./fill-text.ts";
import { merge } from "./parts.ts";

type Slot = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I";

/** Each key is a slot's letter and our name for it: `{ "A waves": [6, 8, 10], "B damage": 30 }`. */
export type DataSlots = { readonly [Key in `${Slot} ${string}`]?: SourceValue };

type AbilityFields = Source<typeof ABILITY_GROUPS>;

/** A list is one text, "ground air enemy". An array has a value for each level. */
export type AbilityValues = AbilityFields & {
  /** The ability whose rules it follows, and whose texts and art it has unless it sets its own. */
  readonly code?: string;
  readonly unitTypes?: SourceValue;
  readonly data?: DataSlots;
};

export type BuffValues = Source<typeof BUFF_GROUPS> & { readonly code?: string };

export function data(slots: DataSlots): AbilityValues {
  return { data: slots };
}

/** Seconds on units, and on heroes. */
export function lasts(duration: SourceValue, heroDuration = duration): AbilityValues {
  return { duration, heroDuration };
}

/** The orders and the two icons of a spell that can cast itself: "heal", "healon", BTNHealOn and their opposites. */
export function autocast(order: string, iconStem: string, glyph?: string, theme?: ThemeName): AbilityValues {
  return {
    order,
    autocastOnOrder: `${order}on`,
    autocastOffOrder: `${order}off`,
    icon: icon(`${iconStem}On`, glyph, theme),
    offIcon: icon(`${iconStem}Off`, glyph, theme),
  };
}

/** The button that undoes a toggle. It keeps the place and hotkey of the first unless the source sets others. */
export function undo(offOrder: string | undefined, offTip: string, longOffTip: string, offIcon?: Icon) {
  return { offOrder, offTip, longOffTip, offIcon } satisfies AbilityValues;
}

/** The data slots of several parts add up. */
export function ability(id: string, ...parts: readonly AbilityValues[]): RuleObject {
  const { data: _, ...own } = merge(parts);
  const slots = Object.entries(merge(parts.map((part) => part.data ?? {})));
  const figures = { ...own, ...Object.fromEntries(slots.map(([key, value]) => [key.slice(2), value])) };
  const levels = Array.from({ length: Number(own.levelCount ?? 1) }, (_, index) => index + 1);
  const { name, longTip } = own;
  const isToggle = own.offTip !== undefined || own.offIcon !== undefined;
  const values = {
    code: id,
    levelCount: 1,
    requiredLevel: 1,
    checksRequirements: true,
    // Or a creep's copy of a spell would take the research that it needs from its code's profile.
    requires: (own.code ?? id) === id ? undefined : "_",
    tip: name && levels.map((level) => (levels.length > 1 ? `${name} - Level ${level}` : String(name))),
    ...(isToggle && { offButtonX: own.buttonX, offButtonY: own.buttonY, offHotkey: own.hotkey }),
    ...(own.isHeroAbility && learning(own, longTip && fillText(id, longTip, figures, levels))),
    ...own,
    ...(isToggle && { offIcon: own.offIcon ?? own.icon }),
    longTip: longTip && levels.map((level) => fillText(id, longTip, figures, [level])),
    ...Object.fromEntries(slots.map(([key, value]) => [`data${key[0]}`, value])),
  };
  return { kind: "ability", id, values };
}

/** The button in a hero's list of skills, above the one that casts it. */
function learning(own: AbilityFields, longLearnTip: SourceValue | undefined): AbilityFields {
  const pressable = (path: string) => path.replace("PassiveButtons\\PAS", "CommandButtons\\");
  return {
    learnTip: own.name && `Learn ${own.name} - Level %d`,
    longLearnTip,
    learnHotkey: own.hotkey,
    learnIcon: isIcon(own.icon) ? { ...own.icon, path: pressable(own.icon.path) } : own.icon,
    learnButtonX: own.buttonX,
    learnButtonY: own.buttonX === undefined ? undefined : 0,
  };
}

export function heroAbility(id: string, ...parts: readonly AbilityValues[]): RuleObject {
  return ability(id, { isHeroAbility: true, levelCount: 3 }, ...parts);
}

export function ultimate(id: string, ...parts: readonly AbilityValues[]): RuleObject {
  return ability(id, { isHeroAbility: true, requiredLevel: 6 }, ...parts);
}

export function itemAbility(id: string, ...parts: readonly AbilityValues[]): RuleObject {
  return ability(id, { isItemAbility: true, checksRequirements: false }, ...parts);
}

export function buff(id: string, ...parts: readonly BuffValues[]): RuleObject {
  const own = merge(parts);
  return { kind: "buff", id, values: { code: id, isEffect: false, tip: own.name, ...own } };
}

/** What an ability shows over an area, which the tables keep among the buffs. */
export function areaEffect(id: string, ...parts: readonly BuffValues[]): RuleObject {
  return buff(id, { isEffect: true }, ...parts);
}
