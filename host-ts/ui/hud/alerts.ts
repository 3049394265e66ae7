// What the player is told has happened: a line of text, a ping, and a place for the camera to jump to.
import { TICKS_PER_SECOND, UNIT_CAPACITY } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import { heroOf } from "../../game/heroes/hero-state.ts";
import type { Hook } from "../../game/hook.ts";
import type { Color } from "../frames/geometry.ts";
import { formatCount } from "../wording/figures.ts";
import type { HudContext } from "./context.ts";
import type { Messages } from "./messages.ts";
import { type Minimap, PING_COLORS } from "./minimap.ts";
import { nameOf, phrase } from "./names.ts";

/** However many places a battle spreads to, the player hears of it no oftener than this. */
const TICKS_BETWEEN_ALARMS = 12 * TICKS_PER_SECOND;
const NEWS_SECONDS = 5;

export function listenForAlerts(
  context: HudContext,
  messages: Messages,
  minimap: Minimap,
  alarmed: Hook<[isBuilding: boolean]>,
): void {
  const { game, player, fdf, controls } = context;
  const { hooks, units } = game;
  const isOwn = (unit: Handle) => units.exists(unit) && units.ownerOf(unit) === player;
  // Apart, so that a fight in the field does not drown out word of the base.
  const lastAlarms = { Townattack: -Infinity, Unitattack: -Infinity };
  let lastOutOfSlots = -Infinity;

  function pointOut(unit: Handle, color: Color): void {
    minimap.ping(units.positionOf(unit), color);
    controls.tracker.noteAlert(units.positionOf(unit));
  }

  function tell(unit: Handle, color: Color, key: string, ...values: (string | number)[]): void {
    messages.showNews(phrase(fdf, key, ...values), NEWS_SECONDS);
    pointOut(unit, color);
  }

  hooks.construction.listen((stage, building) => {
    if (stage === "finished" && isOwn(building))
      tell(building, PING_COLORS.news, "WARFLOW_BUILT", nameOf(game, building));
  });
  hooks.job.listen((stage, kind, producer, typeId, product) => {
    if (stage !== "finished" || !isOwn(producer)) return;
    const level = game.players[player].researched.get(typeId) ?? 1;
    const name = product ? nameOf(game, product) : game.objects.upgrade(typeId)?.level(level).name;
    const key = {
      train: "WARFLOW_READY",
      revive: "WARFLOW_READY",
      upgrade: "WARFLOW_BUILT",
      research: "WARFLOW_RESEARCHED",
    }[kind];
    tell(product || producer, PING_COLORS.news, key, name ?? typeId);
  });
  hooks.underAttack.listen((unit, isBuilding) => {
    const alarm = isBuilding ? "Townattack" : "Unitattack";
    if (!isOwn(unit) || Math.abs(game.tick - lastAlarms[alarm]) < TICKS_BETWEEN_ALARMS) return;
    // What the player is looking at needs no telling.
    if (controls.picker.overheadOf(unit)) return;
    lastAlarms[alarm] = game.tick;
    messages.showError(messages.wordsFor(alarm) ?? "");
    pointOut(unit, PING_COLORS.danger);
    alarmed.raise(isBuilding);
  });
  hooks.outOfSlots.listen((owner) => {
    if (owner !== player || Math.abs(game.tick - lastOutOfSlots) < TICKS_BETWEEN_ALARMS) return;
    lastOutOfSlots = game.tick;
    messages.show(phrase(fdf, "WARFLOW_OUT_OF_SLOTS", formatCount(UNIT_CAPACITY)), NEWS_SECONDS);
  });
  hooks.mineRunningLow.listen((mine, miner) => {
    if (miner === player) tell(mine, PING_COLORS.signal, "WARFLOW_MINE_LOW");
  });
  hooks.mineExhausted.listen((mine, miner) => {
    if (miner === player) tell(mine, PING_COLORS.signal, "WARFLOW_MINE_EMPTY");
  });
  hooks.heroLevelled.listen((hero) => {
    if (isOwn(hero))
      messages.showNews(
        phrase(fdf, "WARFLOW_LEVELLED", nameOf(game, hero), heroOf(game, hero)?.level ?? 1),
        NEWS_SECONDS,
      );
  });
  hooks.died.listen((unit) => {
    if (!heroOf(game, unit) || !isOwn(unit) || units.statsOf(unit).isIllusion) return;
    const isQuiet = game.objects.catalogs.unit.get(units.definitionOf(unit).id)?.flag("uhhd");
    if (!isQuiet) tell(unit, PING_COLORS.danger, "WARFLOW_HERO_FELL", nameOf(game, unit));
  });
}
