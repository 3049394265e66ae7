import { Frame } from "../../frames/frame.ts";
import type { Subgroup } from "../../selecting/subgroups.ts";
import { formatCount } from "../../wording/figures.ts";
import { objectFace } from "../card/faces.ts";
import type { HudContext } from "../context.ts";
import { nameOf, phrase } from "../names.ts";
import { SHADOWED } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import { sharesOf } from "../vitals.ts";
import type { Detail } from "./detail.ts";
import { UnitTile } from "./unit-tile.ts";

/** The first that holds them all is used. Past the last, the panel shows the page with the active one. */
const GRIDS = [
  { columns: 4, rows: 1, side: 0.038, top: -0.036 },
  { columns: 5, rows: 2, side: 0.031, top: -0.022 },
  { columns: 8, rows: 3, side: 0.0195, top: -0.02 },
];
const MOST_TILES = 24;
const GAP_SHARE = 0.13;
/** Under each tile, for its bars. */
const ROW_GAP = 0.011;
/** From here a count is written in thousands, to fit a small tile. */
const THOUSANDS_FROM = 10_000;

/** A selection of several types: a tile for each, with its count and mean life. */
export function createGroupDetail(context: HudContext): Detail {
  const { game, tree, fdf, tooltips, modifiers } = context;
  const { selection, orders } = context.controls;
  const frame = tree.createFrame("Frame", { parent: tree.get("InfoPanel", Frame), name: "GroupPanel" });
  const title = frame
    .setAllPoints()
    .hide()
    .createFontString({ name: "GroupTitle" })
    .setPoint("TOP", frame, "TOP", 0, -0.002);
  title.setFont({ ...SHADOWED, size: 0.0125 });
  let shown: readonly Subgroup[] = [];

  function click(group: Subgroup): void {
    const [unit] = group.units;
    if (orders.aiming) orders.confirm({ ...game.units.positionOf(unit), widget: unit }, modifiers.shift);
    else if (modifiers.shift) selection.remove(group.units);
    else if (modifiers.control || group === selection.active) selection.set(group.units);
    else selection.activate(group);
  }

  const tiles = Array.from({ length: MOST_TILES }, (_, at) => {
    const tile = new UnitTile(context, frame, `GroupButton_${at}`, GRIDS[0].side);
    tile.frame.on("click", (pressed) => {
      // The dead may have left since it was drawn, which makes the subgroups anew.
      const [first] = shown[at].units;
      const { type, definition } = shown[at];
      const group = selection.subgroups.find((now) =>
        definition.isHero ? now.units[0] === first : now.type === type,
      );
      if (group && pressed === "left") click(group);
    });
    tooltips.attach(tile.frame, () => {
      const { units } = shown[at];
      const count = units.length > 1 ? ` × ${formatCount(units.length)}` : "";
      return tipRows(`${nameOf(game, units[0])}${count}`, fdf.string("WARFLOW_SUBGROUP_TIP"));
    });
    return tile;
  });

  function showTile(tile: UnitTile, group: Subgroup): void {
    const count = group.units.length;
    const number = count >= THOUSANDS_FROM ? `${Math.floor(count / 1000)}k` : String(count);
    tile.show({
      icon: objectFace(game.objects, "unit", group.definition.id).icon,
      number: count > 1 ? number : "",
      isGlowing: group === selection.active,
      ...(count === 1 ? sharesOf(game, group.units[0]) : { life: selection.lifeFractionOf(group) }),
    });
  }

  return {
    frame,
    suits: () => selection.subgroups.length > 1,
    show() {
      const { subgroups, active } = selection;
      const first = Math.floor(subgroups.indexOf(active ?? subgroups[0]) / MOST_TILES) * MOST_TILES;
      const grid =
        GRIDS.find(({ columns, rows }) => columns * rows >= subgroups.length) ?? GRIDS[GRIDS.length - 1];
      shown = subgroups.slice(first, first + MOST_TILES);
      const columns = Math.min(grid.columns, shown.length);
      title.setText(phrase(fdf, "WARFLOW_SELECTED", formatCount(selection.count)));
      for (const [at, tile] of tiles.entries()) {
        if (at >= shown.length) {
          tile.show(undefined);
          continue;
        }
        const x = ((at % columns) - (columns - 1) / 2) * grid.side * (1 + GAP_SHARE);
        const y = grid.top - Math.floor(at / columns) * (grid.side + ROW_GAP);
        tile.frame.setSize(grid.side, grid.side).setPoint("TOP", frame, "TOP", x, y);
        showTile(tile, shown[at]);
      }
    },
  };
}
