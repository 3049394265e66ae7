import type { Handle } from "../../../game/commands.ts";
import { goldIn } from "../../../game/economy/gold-mines.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { levelProgress } from "../../../game/heroes/levels.ts";
import { timedBarOf } from "../../../game/spells/traits/statuses.ts";
import { FontString } from "../../frames/font-string.ts";
import type { Color } from "../../frames/geometry.ts";
import { StatusBar } from "../../frames/widgets/status-bar.ts";
import { typeNameOf } from "../../stage/labels.ts";
import { formatCount } from "../../wording/figures.ts";
import { dressBar, setFraction } from "../bars.ts";
import type { HudContext } from "../context.ts";
import { nameOf, phrase } from "../names.ts";
import { lifeColor } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import { createAttributeBlock } from "./attribute-block.ts";
import { armorLook, damageLook, shownWeapons } from "./combat-blocks.ts";
import { createDetailFrame, type Detail, fitName } from "./detail.ts";
import { type BlockPlace, StatBlock } from "./stat-block.ts";
import { createStatusStrip } from "./status-strip.ts";

const UPPER_LEFT: BlockPlace = [0, -0.04];
const UPPER_RIGHT: BlockPlace = [0.1, -0.03925];
const LOWER_LEFT: BlockPlace = [0, -0.0705];
const LOWER_RIGHT: BlockPlace = [0.1, -0.0705];
const BAR_WIDTH = 0.18;
const EXPERIENCE: Color = [0.6, 0.25, 0.9, 1];
const TIME_LEFT: Color = [0.25, 0.5, 0.85, 1];
/** Dims the mean life of a group, so that the words on it can be read. */
const GROUP_SHADE = 0.55;

function createBlocks(context: HudContext, frame: Detail["frame"]): (unit: Handle) => void {
  const { game, fdf } = context;
  const attacks = [0, 1].map((index) => new StatBlock(context, frame, "Damage", index));
  const armor = new StatBlock(context, frame, "Armor", 2);
  const food = new StatBlock(context, frame, "Food", 4);
  const gold = new StatBlock(context, frame, "Gold", 5);
  const showAttributes = createAttributeBlock(context, frame);
  food.label.setText(fdf.string("COLON_FOOD_PROVIDED"));

  return (unit) => {
    const stats = game.units.statsOf(unit);
    const { isHero } = stats.definition;
    // A hero's attributes stand where a second attack would.
    const weapons = shownWeapons(game, stats).slice(0, isHero ? 1 : 2);
    for (const [at, block] of attacks.entries()) {
      block.show(weapons[at] && damageLook(context, stats, weapons[at], [UPPER_LEFT, UPPER_RIGHT][at]));
    }
    armor.show(armorLook(context, stats, weapons.length > 0 ? LOWER_LEFT : UPPER_LEFT));
    showAttributes(stats);
    const free = isHero ? [] : [LOWER_LEFT, UPPER_RIGHT, LOWER_RIGHT].slice(weapons.length);
    const showAmount = (block: StatBlock, icon: string, amount: number | undefined, tipKey: string) => {
      const place = amount === undefined ? undefined : free.shift();
      const tip = () => tipRows(`${block.label.text} ${amount}`, fdf.string(tipKey));
      block.show(place && { place, icon, value: String(amount), tip });
    };
    const feeds = stats.definition.isBuilding && stats.foodMade > 0 ? stats.foodMade : undefined;
    showAmount(food, "InfoPanelIconFood", feeds, "RESOURCE_UBERTIP_SUPPLY");
    showAmount(gold, "InfoPanelIconGold", goldIn(game, unit), "RESOURCE_UBERTIP_GOLD");
  };
}

/** One unit's name and numbers. Several of one type show the first's, with their count and mean life. */
export function createUnitDetail(context: HudContext): Detail {
  const { game, fdf, tooltips } = context;
  const { selection } = context.controls;
  const frame = createDetailFrame(context, "SimpleInfoPanelUnitDetail");
  const name = fitName(frame.get("SimpleNameValue", FontString));
  const classLine = frame.get("SimpleClassValue", FontString);
  const experience = frame.get("SimpleHeroLevelBar", StatusBar).setWidth(BAR_WIDTH);
  const timed = frame.get("SimpleProgressIndicator", StatusBar).setWidth(BAR_WIDTH);
  dressBar(experience, "SimpleXpBarConsole", "SimpleXpBarBorder");
  dressBar(timed, "SimpleProgressBarConsole", "SimpleProgressBarBorder");
  const showBlocks = createBlocks(context, frame);
  const showStatuses = createStatusStrip(context, frame);

  tooltips.attach(experience, () => {
    const hero = heroOf(game, selection.lead);
    if (!hero) return undefined;
    const { earned, needed } = levelProgress(game, hero);
    return tipRows(
      needed > 0 ? phrase(fdf, "WARFLOW_EXPERIENCE", earned, needed) : fdf.string("WARFLOW_HIGHEST_LEVEL"),
    );
  });

  /** Gives the words for the line that the bars share. */
  function showBars(unit: Handle): string {
    const hero = heroOf(game, unit);
    const span = timedBarOf(game, unit);
    const group = selection.count > 1 ? selection.active : undefined;
    timed.setShown(span !== undefined || group !== undefined);
    experience.setShown(hero !== undefined && !timed.shown);
    if (span) {
      setFraction(timed, (span.ends - game.tick) / (span.ends - span.began), TIME_LEFT);
      return span.label;
    }
    if (group) {
      const life = selection.lifeFractionOf(group);
      const [red, green] = lifeColor(life);
      setFraction(timed, life, [red * GROUP_SHADE, green * GROUP_SHADE, 0, 1]);
      return phrase(fdf, "WARFLOW_SELECTED", formatCount(selection.count));
    }
    if (!hero) return "";
    const { earned, needed } = levelProgress(game, hero);
    setFraction(experience, needed > 0 ? earned / needed : 1, EXPERIENCE);
    return phrase(fdf, "INFOPANEL_LEVEL_CLASS", hero.level, typeNameOf(game, unit));
  }

  return {
    frame,
    suits: (lead) => game.units.isAlive(lead),
    show(unit) {
      name.setText(nameOf(game, unit));
      classLine.setText(showBars(unit));
      showBlocks(unit);
      showStatuses(unit);
    },
  };
}
