// The events of a unit's life, work and spells.
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { JobKind, SpellPhase, Stage } from "../../../game/hooks.ts";
import { defineTimer } from "../../../game/timers.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { INTEGER, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { isAwaited, raise } from "../../runtime/triggers.ts";
import { DESTRUCTABLE, ITEM, PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { aboutUnit, isHeard, raiseUnitEvent, type UnitEvent, unitEvent } from "./unit-triggers.ts";

export const unitAnswers = defineResponses({
  GetDyingUnit: UNIT,
  GetKillingUnit: UNIT,
  GetDecayingUnit: UNIT,
  GetAttacker: UNIT,
  GetConstructingStructure: UNIT,
  GetCancelledStructure: UNIT,
  GetConstructedStructure: UNIT,
  GetResearchingUnit: UNIT,
  GetResearched: TYPE_ID,
  GetTrainedUnitType: TYPE_ID,
  GetTrainedUnit: UNIT,
  GetSummoningUnit: UNIT,
  GetSummonedUnit: UNIT,
  GetTransportUnit: UNIT,
  GetLoadedUnit: UNIT,
  GetChangingUnit: UNIT,
  GetChangingUnitPrevOwner: PLAYER,
  GetLevelingUnit: UNIT,
  GetLearningUnit: UNIT,
  GetLearnedSkill: TYPE_ID,
  GetLearnedSkillLevel: INTEGER,
  GetRevivableUnit: UNIT,
  GetRevivingUnit: UNIT,
  GetSellingUnit: UNIT,
  GetSoldUnit: UNIT,
  GetBuyingUnit: UNIT,
  GetSoldItem: ITEM,
  GetManipulatingUnit: UNIT,
  GetManipulatedItem: ITEM,
  GetSpellAbilityUnit: UNIT,
  GetSpellAbilityId: TYPE_ID,
  GetSpellTargetUnit: UNIT,
  GetSpellTargetItem: ITEM,
  GetSpellTargetDestructable: DESTRUCTABLE,
  GetSpellTargetX: REAL,
  GetSpellTargetY: REAL,
});

const { of } = unitAnswers;
const [DEATH, DECAY, ATTACKED] = [unitEvent("DEATH"), unitEvent("DECAY"), unitEvent("ATTACKED")];
const { EVENT_WIDGET_DEATH } = EVENTS.widgetevent;

function stagesOf(name: "UPGRADE" | "TRAIN" | "RESEARCH" | "HERO_REVIVE"): Record<Stage, UnitEvent> {
  return {
    started: unitEvent(`${name}_START`),
    cancelled: unitEvent(`${name}_CANCEL`),
    finished: unitEvent(`${name}_FINISH`),
  };
}

const JOBS: Record<JobKind, Record<Stage, UnitEvent>> = {
  train: stagesOf("TRAIN"),
  research: stagesOf("RESEARCH"),
  upgrade: stagesOf("UPGRADE"),
  revive: stagesOf("HERO_REVIVE"),
};

const CONSTRUCTION: Record<Stage, UnitEvent> = {
  started: { ofPlayer: EVENTS.playerunitevent.EVENT_PLAYER_UNIT_CONSTRUCT_START, ofUnit: -1 },
  cancelled: unitEvent("CONSTRUCT_CANCEL"),
  finished: unitEvent("CONSTRUCT_FINISH"),
};

const SPELLS: Record<SpellPhase, UnitEvent> = {
  channel: unitEvent("SPELL_CHANNEL"),
  cast: unitEvent("SPELL_CAST"),
  effect: unitEvent("SPELL_EFFECT"),
  finish: unitEvent("SPELL_FINISH"),
  end: unitEvent("SPELL_ENDCAST"),
};

const decayAfter = defineTimer("decay begins", (game: Game, unit: Handle) => {
  if (game.units.exists(unit) && !game.units.isAlive(unit)) game.hooks.decayBegan.raise(unit);
});

function listenToFighting(script: Script): void {
  const { game } = script;
  const { hooks } = game;
  hooks.attacked.listen((target, attacker) => {
    if (game.units.exists(target) && isHeard(script, ATTACKED, target))
      raiseUnitEvent(script, ATTACKED, target, of({ GetAttacker: attacker }));
  });
  hooks.died.listen((unit, killer) => {
    if (!game.units.exists(unit)) return;
    const { decays, deathTime } = game.units.definitionOf(unit);
    if (decays && isHeard(script, DECAY, unit)) decayAfter(game, deathTime, unit);
    if (!isHeard(script, DEATH, unit) && !isAwaited(script, EVENT_WIDGET_DEATH, unit)) return;
    const answers = of({ GetDyingUnit: unit, GetKillingUnit: killer });
    raise(script, EVENT_WIDGET_DEATH, unit, { ...aboutUnit(script, unit), ...answers });
    raiseUnitEvent(script, DEATH, unit, answers);
  });
  hooks.decayBegan.listen((unit) => raiseUnitEvent(script, DECAY, unit, of({ GetDecayingUnit: unit })));
  hooks.spell.listen((phase, { caster, ability, target, point }) => {
    if (!game.units.exists(caster) || !isHeard(script, SPELLS[phase], caster)) return;
    const answers = of({
      GetSpellAbilityUnit: caster,
      GetSpellAbilityId: ability.id,
      GetSpellTargetUnit: target,
      GetSpellTargetItem: target,
      GetSpellTargetDestructable: target,
      GetSpellTargetX: point.x,
      GetSpellTargetY: point.y,
    });
    raiseUnitEvent(script, SPELLS[phase], caster, answers);
  });
}

function listenToWork(script: Script): void {
  const { hooks } = script.game;
  hooks.construction.listen((stage, building) => {
    const answers = of({
      GetConstructingStructure: building,
      GetCancelledStructure: building,
      GetConstructedStructure: building,
    });
    raiseUnitEvent(script, CONSTRUCTION[stage], building, answers);
  });
  hooks.job.listen((stage, kind, producer, typeId, product) => {
    const answers = of({
      GetResearchingUnit: producer,
      GetResearched: typeId,
      GetTrainedUnitType: typeId,
      GetTrainedUnit: product,
      GetRevivingUnit: product,
    });
    const unit = kind === "revive" && product !== 0 ? product : producer;
    raiseUnitEvent(script, JOBS[kind][stage], unit, answers, { filtered: product || producer });
  });
}

function listenToChanges(script: Script): void {
  const { hooks } = script.game;
  const tell = (
    name: Parameters<typeof unitEvent>[0],
    unit: Handle,
    answers: Parameters<typeof of>[0],
    filtered = unit,
  ) => raiseUnitEvent(script, unitEvent(name), unit, of(answers), { filtered });
  hooks.summoned.listen((unit, summoner) => {
    const answers = { GetSummonedUnit: unit, GetSummoningUnit: summoner };
    tell("SUMMON", script.game.units.exists(summoner) ? summoner : unit, answers, unit);
  });
  hooks.loaded.listen((unit, carrier) =>
    tell("LOADED", unit, { GetLoadedUnit: unit, GetTransportUnit: carrier }),
  );
  hooks.ownerChanged.listen((unit, before) =>
    tell("CHANGE_OWNER", unit, { GetChangingUnit: unit, GetChangingUnitPrevOwner: before }),
  );
  hooks.heroLevelled.listen((hero) => tell("HERO_LEVEL", hero, { GetLevelingUnit: hero }));
  hooks.skillLearnt.listen((hero, id, level) =>
    tell("HERO_SKILL", hero, { GetLearningUnit: hero, GetLearnedSkill: id, GetLearnedSkillLevel: level }),
  );
  hooks.dissipated.listen((hero) => tell("HERO_REVIVABLE", hero, { GetRevivableUnit: hero }));
  hooks.itemPickedUp.listen((unit, item) =>
    tell("PICKUP_ITEM", unit, { GetManipulatingUnit: unit, GetManipulatedItem: item }),
  );
  hooks.itemUsed.listen((unit, item) =>
    tell("USE_ITEM", unit, { GetManipulatingUnit: unit, GetManipulatedItem: item }),
  );
  hooks.itemLost.listen((unit, item) =>
    tell("DROP_ITEM", unit, { GetManipulatingUnit: unit, GetManipulatedItem: item }),
  );
  hooks.unitSold.listen((shop, unit, buyer) =>
    tell("SELL", shop, { GetSellingUnit: shop, GetSoldUnit: unit, GetBuyingUnit: buyer }, unit),
  );
  hooks.itemSold.listen((shop, item, buyer) =>
    tell("SELL_ITEM", shop, { GetSellingUnit: shop, GetSoldItem: item, GetBuyingUnit: buyer }),
  );
  hooks.itemPawned.listen((shop, item, seller) =>
    tell("PAWN_ITEM", seller, { GetSellingUnit: seller, GetSoldItem: item, GetBuyingUnit: shop }),
  );
}

export const lifeEvents: Subject = {
  title: "Units' events",
  natives: {
    ...unitAnswers.natives,
    GetSpellTargetLoc: native([], LOCATION, (script) => {
      const { GetSpellTargetX: x, GetSpellTargetY: y } = unitAnswers.now(script);
      return x === undefined || y === undefined ? undefined : { x, y };
    }),
  },
  install(script) {
    listenToFighting(script);
    listenToWork(script);
    listenToChanges(script);
  },
};
