// A unit's numbers in InfoPanelUnitDetail.fdf, for where SimpleInfoPanel.fdf cannot be loaded.
import type { Handle } from "../../../game/commands.ts";
import { goldIn } from "../../../game/economy/gold-mines.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import type { UnitStats } from "../../../game/units/unit-stats.ts";
import { ATTRIBUTES } from "../../../io/objects/definitions.ts";
import { Frame } from "../../frames/frame.ts";
import { TextFrame } from "../../frames/widgets/text-frame.ts";
import { typeNameOf } from "../../stage/labels.ts";
import type { HudContext } from "../context.ts";
import { nameOf, phrase } from "../names.ts";
import { armorText, damageText, rangeText, shownWeapons, speedOf } from "./combat-blocks.ts";
import { createDetailFrame, type Detail } from "./detail.ts";
import { withBonus } from "./stat-block.ts";

/** The game's file has one more icon than a hero has attributes. */
const SPARE_ICON = "IconBackdrop4";

/** Shows a value with its label or icon, or hides both. */
type Row = (value: string | undefined) => void;

function rowOf(frame: Frame, labelName: string, valueName: string): Row {
  const label = frame.get(labelName, Frame);
  const text = frame.get(valueName, TextFrame);
  return (value) => {
    label.setShown(value !== undefined);
    text.setText(value ?? "");
  };
}

function classLineOf({ game, fdf }: HudContext, unit: Handle): string {
  const hero = heroOf(game, unit);
  if (hero) return phrase(fdf, "INFOPANEL_LEVEL_CLASS", hero.level, typeNameOf(game, unit));
  const gold = goldIn(game, unit);
  return gold === undefined ? "" : `${fdf.string("COLON_GOLD")} ${gold}`;
}

export function createOlderUnitDetail(context: HudContext): Detail {
  const { game, fdf } = context;
  const frame = createDetailFrame(context, "InfoPanelUnitDetail");
  const name = frame.get("NameValue", TextFrame);
  const classLine = frame.get("ClassValue", TextFrame);
  const armor = rowOf(frame, "DefenseLabel", "DefenseValue");
  const speed = rowOf(frame, "SpeedTitle", "SpeedValue");
  const attacks = [1, 2].map((slot) => ({
    damage: rowOf(frame, `AttackLabel${slot}`, `AttackValue${slot}`),
    range: rowOf(frame, `RangeTitle${slot}`, `RangeValue${slot}`),
  }));
  const attributes = ATTRIBUTES.map((_, at) => rowOf(frame, `IconBackdrop${at + 1}`, `IconValue${at + 1}`));
  frame.find(SPARE_ICON)?.hide();

  function showNumbers(stats: UnitStats): void {
    const weapons = shownWeapons(game, stats);
    armor(armorText(fdf, stats));
    speed(speedOf(stats) > 0 ? String(speedOf(stats)) : undefined);
    for (const [at, { damage, range }] of attacks.entries()) {
      damage(weapons[at] && damageText(stats, weapons[at]));
      range(weapons[at] && rangeText(fdf, weapons[at]));
    }
    for (const [at, attribute] of ATTRIBUTES.entries()) {
      const value = withBonus(String(stats.attributes[attribute]), stats.attributeBonuses[attribute]);
      attributes[at](stats.definition.isHero ? value : undefined);
    }
  }

  return {
    frame,
    suits: (lead) => game.units.isAlive(lead),
    show(unit) {
      name.setText(nameOf(game, unit));
      classLine.setText(classLineOf(context, unit));
      showNumbers(game.units.statsOf(unit));
    },
  };
}
