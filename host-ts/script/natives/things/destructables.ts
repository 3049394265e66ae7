import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { Destructable } from "../../../game/scenery/destructables.ts";
import {
  clearSceneryCues,
  queueSceneryCue,
  sceneryActs,
  setScenerySpeed,
} from "../../../ui/stage/scenery-acts.ts";
import { FILTER, passes } from "../../runtime/conditions.ts";
import { BOOLEAN, CODE, type Kind, NOTHING, optional, REAL, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Script } from "../../runtime/script.ts";
import { DESTRUCTABLE, forgetWidget } from "../../runtime/widget-kinds.ts";
import { RECT } from "../basics/places.ts";
import { DEAD_AT } from "../units/vitals.ts";
import { makers, STAMPING_OPERATIONS } from "./make-destructable.ts";

const LONGEST_WISH = 80;

/** The dead stay dead. */
export function setDestructableLife({ destructables }: Game, widget: Widget, life: number): void {
  if (life <= DEAD_AT) destructables.kill(widget);
  else if (destructables.isAlive(widget)) destructables.restore(widget, life);
}

function reading<Host>(kind: Kind<Host>, read: (destructable: Destructable, game: Game) => Host) {
  return native([DESTRUCTABLE], kind, ({ game }, widget) => {
    const destructable = game.destructables.get(widget);
    return destructable && read(destructable, game);
  });
}

function queueAnimation({ stage, game }: Script, widget: Widget, name: string): void {
  queueSceneryCue(stage, widget, name.slice(0, LONGEST_WISH).toLowerCase(), game.tick / TICKS_PER_SECOND);
}

function restore(script: Script, widget: Widget, life: number, showsBirth: boolean): void {
  const { destructables } = script.game;
  if (destructables.isAlive(widget)) return;
  script.threads.charge(STAMPING_OPERATIONS);
  destructables.restore(widget, life > 0 ? life : Infinity);
  clearSceneryCues(script.stage, widget);
  if (showsBirth) queueAnimation(script, widget, "birth");
}

export const destructables: Subject = {
  title: "Destructables",
  natives: {
    ...makers(""),
    ...makers("Dead"),
    RemoveDestructable: native([DESTRUCTABLE], NOTHING, ({ game }, widget) =>
      game.destructables.remove(widget),
    ),
    KillDestructable: native([DESTRUCTABLE], NOTHING, ({ game }, widget) => game.destructables.kill(widget)),
    DestructableRestoreLife: native([DESTRUCTABLE, REAL, BOOLEAN], NOTHING, restore),
    GetDestructableTypeId: reading(TYPE_ID, ({ placed }) => placed.typeId),
    GetDestructableName: reading(STRING, ({ definition }) => definition.name),
    GetDestructableX: reading(REAL, ({ x }) => x),
    GetDestructableY: reading(REAL, ({ y }) => y),
    GetDestructableLife: reading(REAL, ({ widget }, game) => game.destructables.lifeOf(widget)),
    SetDestructableLife: native([DESTRUCTABLE, REAL], NOTHING, ({ game }, widget, life) =>
      setDestructableLife(game, widget, life),
    ),
    GetDestructableMaxLife: reading(REAL, ({ widget }, game) => game.destructables.maximumLifeOf(widget)),
    SetDestructableMaxLife: native([DESTRUCTABLE, REAL], NOTHING, ({ game }, widget, most) =>
      game.destructables.setMaximumLife(widget, most),
    ),
    IsDestructableInvulnerable: reading(BOOLEAN, ({ widget }, game) =>
      game.destructables.isInvulnerable(widget),
    ),
    SetDestructableInvulnerable: native([DESTRUCTABLE, BOOLEAN], NOTHING, ({ game }, widget, isOn) =>
      game.destructables.setInvulnerable(widget, isOn),
    ),
    ShowDestructable: native([DESTRUCTABLE, BOOLEAN], NOTHING, ({ game }, widget, isShown) =>
      game.destructables.setHidden(widget, !isShown),
    ),
    GetDestructableOccluderHeight: reading(REAL, (destructable, game) =>
      game.destructables.occluderHeightOf(destructable),
    ),
    SetDestructableOccluderHeight: native([DESTRUCTABLE, REAL], NOTHING, ({ game }, widget, height) => {
      const destructable = game.destructables.get(widget);
      if (destructable) game.destructables.setOccluderHeight(destructable, height);
    }),
    SetDestructableAnimation: native([DESTRUCTABLE, STRING], NOTHING, (script, widget, name) => {
      clearSceneryCues(script.stage, widget);
      queueAnimation(script, widget, name);
    }),
    QueueDestructableAnimation: native([DESTRUCTABLE, STRING], NOTHING, queueAnimation),
    SetDestructableAnimationSpeed: native([DESTRUCTABLE, REAL], NOTHING, ({ stage, game }, widget, speed) =>
      setScenerySpeed(stage, widget, speed, game.tick / TICKS_PER_SECOND),
    ),
    EnumDestructablesInRect: native([RECT, FILTER, optional(CODE)], NOTHING, (script, rect, filter, code) => {
      const found = script.game.destructables.inArea(rect);
      script.threads.charge(found.length);
      for (const { widget } of found) {
        if (!script.game.destructables.get(widget)) continue;
        if (passes(script, filter, PICKS.GetFilterDestructable, widget) && code)
          PICKS.GetEnumDestructable.during(script, widget, () => script.threads.call(code));
      }
    }),
  },
  install(script) {
    const { hooks } = script.game;
    hooks.destructableDied.listen((widget) => clearSceneryCues(script.stage, widget));
    hooks.destructableRemoved.listen((widget) => {
      sceneryActs(script.stage).delete(widget);
      forgetWidget(script, widget);
    });
  },
};
