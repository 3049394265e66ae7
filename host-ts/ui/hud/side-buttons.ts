// The buttons at the left of the screen: heroes, idle workers and the army.
import type { Handle } from "../../game/commands.ts";
import { heroOf } from "../../game/heroes/hero-state.ts";
import { skillPointsOf } from "../../game/heroes/skills.ts";
import type { Frame } from "../frames/frame.ts";
import { objectFace } from "./card/faces.ts";
import type { HudContext, Panel } from "./context.ts";
import { IconButton } from "./icon-button.ts";
import { type TileLook, UnitTile } from "./info/unit-tile.ts";
import { nameOf, phrase } from "./names.ts";
import { tipRows } from "./tooltips.ts";
import { sharesOf } from "./vitals.ts";

const MOST_HEROES = 6;
const HERO_SIDE = 0.038;
const HERO_PITCH = 0.051;
const HEROES_TOP = -0.04;
const SMALL_SIDE = 0.032;
const SMALL_BOTTOM = 0.172;
const MARGIN = 0.006;
/** The edge of a 16:9 window. On a wider one the buttons stay within a glance of the console. */
const FARTHEST_LEFT = -0.1333;

function heroLook({ game, controls }: HudContext, hero: Handle): TileLook {
  const { icon } = objectFace(game.objects, "unit", game.units.definitionOf(hero).id);
  if (!game.units.isAlive(hero)) return { icon, isGreyed: true };
  const points = skillPointsOf(game, hero);
  const isLit = controls.selection.has(hero);
  return {
    icon,
    isLit,
    isGlowing: points > 0,
    number: points > 0 ? `+${points}` : "",
    ...sharesOf(game, hero),
  };
}

export function createHeroButtons(context: HudContext): Panel {
  const { game, tree, fdf, root, tooltips, modifiers } = context;
  const { picks, orders } = context.controls;
  const column: Frame = tree
    .createFrame("Frame", { parent: root, name: "HeroBar" })
    .setSize(HERO_SIDE, HERO_SIDE);
  let heroes: readonly Handle[] = [];
  const tiles = Array.from({ length: MOST_HEROES }, (_, at) => {
    const tile = new UnitTile(context, column, `HeroButton_${at}`, HERO_SIDE);
    tile.frame.setPoint("TOP", column, "TOP", 0, -at * HERO_PITCH).on("click", (pressed) => {
      const hero = heroes[at];
      const aim = { ...game.units.positionOf(hero), widget: hero };
      if (pressed === "right") orders.rightClick(aim, modifiers.shift);
      else if (orders.aiming) orders.confirm(aim, modifiers.shift);
      else picks.tap(`hero ${hero}`, Uint32Array.of(hero), tree.clock.seconds, modifiers.shift);
    });
    tooltips.attach(tile.frame, () => {
      const hero = heroes[at];
      const text = phrase(
        fdf,
        "INFOPANEL_LEVEL_CLASS",
        heroOf(game, hero)?.level ?? 1,
        game.units.definitionOf(hero).name,
      );
      return tipRows(
        nameOf(game, hero),
        fdf.string(game.units.isAlive(hero) ? "WARFLOW_HERO_TIP" : "WARFLOW_FALLEN_TIP"),
        [{ text }],
      );
    });
    return tile;
  });
  const isListed = (hero: Handle) =>
    game.units.exists(hero) &&
    !game.objects.catalogs.unit.get(game.units.definitionOf(hero).id)?.flag("uhhb");
  return {
    refresh() {
      heroes = picks.heroes.filter(isListed);
      column.setPoint(
        "TOPLEFT",
        root,
        "TOPLEFT",
        Math.max(tree.window.left, FARTHEST_LEFT) + MARGIN,
        HEROES_TOP,
      );
      for (const [at, tile] of tiles.entries())
        tile.show(at < heroes.length ? heroLook(context, heroes[at]) : undefined);
    },
  };
}

export function createPickButtons(context: HudContext): Panel {
  const { game, fdf, root, tooltips, modifiers } = context;
  const { picks } = context.controls;
  const [army, idle] = ["ArmyButton", "IdleWorkerButton"].map((name, at) => {
    const button = IconButton.create(context, root, name, SMALL_SIDE);
    button.frame.setPoint(
      "BOTTOMLEFT",
      root,
      "BOTTOMLEFT",
      MARGIN + at * (SMALL_SIDE + MARGIN),
      SMALL_BOTTOM,
    );
    return button;
  });
  army.frame.on("click", () => picks.selectArmy());
  idle.frame.on("click", () => (modifiers.control ? picks.selectAllIdleWorkers() : picks.selectIdleWorker()));
  tooltips.attach(army.frame, () => tipRows(fdf.string("WARFLOW_ARMY"), fdf.string("WARFLOW_ARMY_TIP")));
  tooltips.attach(idle.frame, () => tipRows(fdf.string("IDLE_PEON"), fdf.string("IDLE_PEON_DESC")));
  army.show({ icon: "CommandAttack" });
  return {
    refresh() {
      const workers = picks.idleWorkers.filter((worker) => game.units.isAlive(worker));
      const face =
        workers.length > 0 && objectFace(game.objects, "unit", game.units.definitionOf(workers[0]).id);
      idle.show(face ? { icon: face.icon, number: String(workers.length) } : undefined);
    },
  };
}
