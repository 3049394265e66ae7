import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { plainText } from "../../ui/plain-text.ts";
import { byId, element, formatCount, setText } from "../dom.ts";
import { LOCAL_PLAYER, type Session } from "../session.ts";
import type { Panel } from "./panel.ts";

interface TypeButton {
  readonly button: HTMLButtonElement;
  readonly count: HTMLElement;
}

function describeType(unit: UnitDefinition): string {
  const facts = [`Life ${unit.life}`, `Armour ${unit.armor}`, `Speed ${unit.speed}`];
  for (const { damageBase, damageDice, damageSides, range } of unit.weapons) {
    facts.push(
      `Damage ${damageBase + damageDice}–${damageBase + damageDice * damageSides}`,
      `Range ${range}`,
    );
  }
  return facts.join(" · ");
}

function createTypeButton({ controls, match }: Session, type: number): TypeButton {
  const count = element("b");
  const name = plainText(match.game.unitTypes[type].name);
  const title = "Click to keep only these, Shift-click to drop them";
  const button = element("button", { title }, name, count, element("span", { className: "life" }));
  button.onclick = (event) => {
    const units = controls.selection.subgroups.find((subgroup) => subgroup.type === type)?.units ?? [];
    if (event.shiftKey) controls.selection.remove(units);
    else controls.selection.set(units);
  };
  return { button, count };
}

/** The selection as its types, since it may hold tens of thousands of units. */
export function createSelectionPanel(): Panel {
  const list = byId("selection-types");
  // Kept between refreshes: a button replaced between press and release would lose the click.
  const buttons = new Map<number, TypeButton>();
  return {
    attach() {
      buttons.clear();
      list.replaceChildren();
    },
    refresh(session) {
      const { selection } = session.controls;
      const types = selection.subgroups.map((subgroup) => ({
        type: subgroup.type,
        count: subgroup.units.length,
        lifeFraction: selection.lifeFractionOf(subgroup),
      }));
      for (const [type, { button }] of buttons) button.hidden = !types.some((entry) => entry.type === type);
      for (const { type, count, lifeFraction } of types) {
        const entry = buttons.get(type) ?? createTypeButton(session, type);
        if (!buttons.has(type)) list.append(entry.button);
        buttons.set(type, entry);
        setText(entry.count, formatCount(count));
        entry.button.style.setProperty("--life", lifeFraction.toFixed(2));
      }
      byId("selection").hidden = selection.count === 0;
      const isOwn = selection.owner === LOCAL_PLAYER;
      setText(byId("selection-title"), isOwn ? `${formatCount(selection.count)} selected` : "Not yours");
      const only = types.length === 1 ? session.match.game.unitTypes[types[0].type] : undefined;
      setText(byId("selection-facts"), only ? describeType(only) : "");
    },
  };
}
