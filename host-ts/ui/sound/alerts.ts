// News for the player, wherever the camera is. The skin names each alert's sound for the player's race.
import type { Handle } from "../../game/commands.ts";
import type { Hud } from "../hud/hud.ts";
import { offerAtUnit, type SoundContext } from "./context.ts";
import { ROLES } from "./roles.ts";
import { scriptSounds } from "./script-sounds.ts";

export function hearAlerts(context: SoundContext, hud: Hud): void {
  const { game, player, cues, unitCues, announce } = context;
  const { hooks, units } = game;
  const isOwn = (unit: Handle) => units.exists(unit) && units.ownerOf(unit) === player;
  const alert = (key: string) => announce(cues.ofSkinKey(ROLES.alert, key));

  hud.alarmed.listen((isBuilding) => alert(isBuilding ? "TownAttackSound" : "UnderAttackSound"));
  hooks.construction.listen((stage, building) => {
    if (stage === "finished" && isOwn(building)) alert("JobDoneSound");
  });
  hooks.job.listen((stage, kind, producer, _typeId, product) => {
    if (stage !== "finished" || !isOwn(producer)) return;
    if (kind === "research") alert("ResearchComplete");
    else if (kind === "upgrade") alert("UpgradeComplete");
    else if (units.exists(product)) announce(unitCues.saying(product, "Ready", "What"));
  });
  hooks.unitSold.listen((_shop, unit) => {
    if (isOwn(unit)) announce(unitCues.saying(unit, "Ready", "What"));
  });
  hooks.mineRunningLow.listen((_mine, miner) => {
    if (miner === player) alert("GoldMineLowSound");
  });
  hooks.mineExhausted.listen((_mine, miner) => {
    if (miner === player) alert("GoldMineCollapseSound");
  });
  hooks.heroLevelled.listen((hero) => {
    if (isOwn(hero)) announce(cues.find(ROLES.alert, "LevelUp"));
    else offerAtUnit(context, cues.find(ROLES.spell, "LevelUp"), hero);
  });
  hooks.died.listen((unit) => {
    if (!isOwn(unit) || !units.definitionOf(unit).isHero || units.statsOf(unit).isIllusion) return;
    if (!game.objects.catalogs.unit.get(units.definitionOf(unit).id)?.flag("uhhd")) alert("HeroDiesSound");
  });
  hooks.daylightChanged.listen((isNight) => {
    if (!scriptSounds(game).hasScript)
      announce(cues.find(ROLES.call, isNight ? "WolfSound" : "RoosterSound"));
  });
}
