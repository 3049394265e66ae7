// Blows, shots and deaths. These listeners run for every one of them in the match, so they allocate nothing.
import type { Handle, Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import { isUnitSeen, keepAtUnit, offerAtUnit, type SoundContext, type SoundSource } from "./context.ts";
import { type Layer, Roar } from "./roar.ts";
import { ROLES } from "./roles.ts";
import { materialNamed } from "./unit-cues.ts";

/** In blows a second. */
const LAYERS: readonly Layer[] = [
  { label: "BattleClashLoop", least: 5, most: 120 },
  { label: "BattleRoarLoop", least: 20, most: 1500 },
];
/** As the fire is drawn. */
const BURNING_LIFE_SHARE = 0.75;

/** The rules do not say which weapon a swing is with: the first, unless that cannot reach a flyer. */
function weaponAgainst({ units }: Game, attacker: Handle, target: Widget): WeaponDefinition | undefined {
  const { weapons } = units.statsOf(attacker);
  if (weapons.length < 2) return weapons[0];
  const isFlyer = units.isAlive(target) && units.statsOf(target).moveType === "fly";
  return isFlyer && !weapons[0].targets.includes("air") ? weapons[1] : weapons[0];
}

export function hearBattle(context: SoundContext): SoundSource {
  const { game, cues, unitCues, offers } = context;
  const { hooks, units } = game;
  const roar = new Roar(context, ROLES.roar, LAYERS);
  const fire = cues.find(ROLES.fire, "BuildingFireLoop");
  const struckBuildings = new Set<Handle>();
  const sceneryMaterials = new Map<string, number>();
  /** A miss is announced just before its impact. */
  let missedTarget: Widget = 0;

  function materialOfScenery(widget: Widget): number {
    const id = game.destructables.get(widget)?.definition.id ?? "";
    const material =
      sceneryMaterials.get(id) ?? materialNamed(game.objects.catalogs.destructable.get(id)?.text("barm"));
    sceneryMaterials.set(id, material);
    return material;
  }

  hooks.attacked.listen((target, attacker) => {
    const weapon = units.isAlive(attacker) ? weaponAgainst(game, attacker, target) : undefined;
    if (weapon === undefined || weapon.isMelee) return;
    offerAtUnit(context, unitCues.ofWeapon(weapon).launch, attacker, weapon.damagePoint);
  });
  hooks.missed.listen((target) => {
    missedTarget = target;
  });
  hooks.impact.listen(({ weapon }, { x, y, target }) => {
    const isMiss = target !== 0 && target === missedTarget;
    missedTarget = 0;
    if (weapon === undefined || isMiss) return;
    const { landing, blows } = unitCues.ofWeapon(weapon);
    if (target > 0) {
      if (!isUnitSeen(game, target)) return;
      const definition = units.definitionOf(target);
      offers.add(blows[unitCues.ofType(definition).material], x, y);
      if (definition.isBuilding) struckBuildings.add(target);
    } else if (target < 0) offers.add(blows[materialOfScenery(target)], x, y);
    offers.add(landing, x, y);
    roar.count(x, y);
  });
  const fall = (unit: Handle): void => {
    if (units.exists(unit)) offerAtUnit(context, unitCues.of(unit).death, unit);
  };
  hooks.died.listen(fall);
  hooks.reprieved.listen(fall);

  function isBurning(building: Handle): boolean {
    if (!units.isAlive(building) || units.statsOf(building).isUnfinished) return false;
    const life = units.lifeOf(building);
    return life < BURNING_LIFE_SHARE * (life + units.missingLifeOf(building));
  }

  return {
    survey(elapsedSeconds) {
      roar.survey(elapsedSeconds, 1 / elapsedSeconds);
      for (const building of struckBuildings) {
        if (isBurning(building)) keepAtUnit(context, fire, building);
        else struckBuildings.delete(building);
      }
    },
  };
}
