import { OBSTACLE_SIZE } from "../../game/commands.ts";
import { isFogOn } from "../../game/vision/sight.ts";
import { obstacleBrush, spawnBrush } from "../../ui/controls/brushes.ts";
import type { Brush } from "../../ui/controls/pointer.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { element, formatCount } from "../browser/dom.ts";
import type { Panel } from "../hud/panel.ts";
import { ENEMY_ARMY, OWN_ARMY, type Session } from "../session/session.ts";

const SPAWN_COUNTS = [1, 10, 100, 500, 1000, 5000];
const USUAL_SPAWN_COUNT = 100;
const BRUSH_WIDTHS_IN_TILES = [1, 3, 5, 9];

function choice(label: string, options: HTMLOptionElement[]): HTMLSelectElement {
  return element("select", { ariaLabel: label, title: label }, ...options);
}

/** Every type that can move, by name. The first type in the match starts chosen. */
function typeOptions({ world, match }: Session): HTMLOptionElement[] {
  const options = world.objects.catalogs.unit.ids().flatMap((id) => {
    const unit = world.objects.unit(id);
    if (!unit || unit.moveType === "none" || unit.speed <= 0) return [];
    return [new Option(`${plainText(unit.name)} (${id})`, id, false, id === match.game.unitTypes[0]?.id)];
  });
  return options.sort((a, b) => a.text.localeCompare(b.text));
}

/** Spawns armies and paints obstacles, through the same commands as everything else. */
export class Sandbox implements Panel {
  private readonly count = choice(
    "How many",
    SPAWN_COUNTS.map(
      (count) => new Option(formatCount(count), String(count), false, count === USUAL_SPAWN_COUNT),
    ),
  );
  private readonly type = choice("Unit type", []);
  private readonly width = choice(
    "Brush width",
    BRUSH_WIDTHS_IN_TILES.map((tiles) => new Option(`${tiles} wide`, String(tiles))),
  );
  private readonly buttons = {
    own: element("button", { title: "Spawn them for you" }, "Red"),
    enemy: element("button", { title: "Spawn them for the enemy" }, "Blue"),
    paint: element("button", {}, "Paint walls"),
    clear: element("button", {}, "Clear walls"),
    fog: element("button", { title: "Fog of war and black mask" }, "Fog"),
  };
  private brushes = new Map<HTMLButtonElement, Brush>();
  readonly root = element(
    "section",
    {},
    element("h2", {}, "Sandbox: spawn and paint"),
    element("div", { className: "row" }, this.count, this.type, this.buttons.own, this.buttons.enemy),
    element(
      "div",
      { className: "row" },
      this.width,
      this.buttons.paint,
      this.buttons.clear,
      this.buttons.fog,
    ),
  );

  attach(session: Session): void {
    const { match, controls } = session;
    this.type.replaceChildren(...typeOptions(session));
    const submit = match.submit.bind(match);
    const army = (player: number) => () => ({
      player,
      unitTypeId: this.type.value,
      count: Number(this.count.value),
    });
    const radius = (): number => (Number(this.width.value) * OBSTACLE_SIZE) / 2;
    this.brushes = new Map([
      [this.buttons.own, spawnBrush(submit, army(session.player))],
      [this.buttons.enemy, spawnBrush(submit, army(session.player === OWN_ARMY ? ENEMY_ARMY : OWN_ARMY))],
      [this.buttons.paint, obstacleBrush(submit, true, radius)],
      [this.buttons.clear, obstacleBrush(submit, false, radius)],
    ]);
    this.buttons.fog.onclick = () => {
      const fog = !isFogOn(match.game);
      submit({ kind: "fog", fog, mask: fog });
    };
    for (const [button, brush] of this.brushes) {
      button.onclick = () => {
        controls.orders.aiming = undefined;
        controls.pointer.brush = controls.pointer.brush === brush ? undefined : brush;
      };
    }
  }

  refresh({ controls, match }: Session): void {
    this.buttons.fog.ariaPressed = String(isFogOn(match.game));
    for (const [button, brush] of this.brushes) button.ariaPressed = String(controls.pointer.brush === brush);
  }
}
