// What a building trains, researches and becomes, and what a worker builds.
import { checkBuildable } from "../../../game/construction/build.ts";
import { companySize } from "../../../game/economy/mass.ts";
import { trainingCost, upgradePrice } from "../../../game/production/production-orders.ts";
import { isOffered, requirementsFor, unmetRequirements } from "../../../game/production/requirements.ts";
import { nextLevelOf } from "../../../game/production/research.ts";
import type { UnitDefinition } from "../../../io/objects/definitions.ts";
import type { OrderChoice } from "../../controls/orders.ts";
import type { CardButton, CardSubject } from "./card-button.ts";
import { wareFace } from "./faces.ts";

function queueing(id: string): OrderChoice {
  return { order: id, to: "type", aims: ["none"] };
}

function offeredTypes({ game, unit }: CardSubject, ids: readonly string[]): UnitDefinition[] {
  const types = ids.flatMap((id) => game.objects.unit(id) ?? []);
  return types.filter((type) => isOffered(game, game.units.ownerOf(unit), type));
}

function typeButton({ game, unit }: CardSubject, type: UnitDefinition): CardButton {
  const owner = game.units.ownerOf(unit);
  const { price, food } = trainingCost(game, owner, type);
  const face = wareFace(game, "unit", type.id);
  const size = companySize(game, type);
  return {
    ...face,
    tip: size > 1 ? `${face.tip} × ${size}` : face.tip,
    id: type.id,
    action: queueing(type.id),
    cost: { ...price, food },
    lacks: unmetRequirements(game, owner, requirementsFor(game, owner, type)),
  };
}

function researchButtons({ game, unit }: CardSubject, id: string): CardButton[] {
  const owner = game.units.ownerOf(unit);
  const upgrade = game.objects.upgrade(id);
  const level = upgrade && nextLevelOf(game, owner, upgrade);
  if (!upgrade || level === undefined) return [];
  const { price, requirements } = upgrade.level(level);
  const lacks = unmetRequirements(game, owner, requirements);
  return [{ ...wareFace(game, "upgrade", id, level), id, action: queueing(id), cost: price, lacks }];
}

export function productionButtons(subject: CardSubject): CardButton[] {
  const own = subject.game.units.definitionOf(subject.unit);
  return [
    ...offeredTypes(subject, own.trains).map((type) => typeButton(subject, type)),
    ...offeredTypes(subject, own.upgradesTo).map((type) => ({
      ...typeButton(subject, type),
      cost: upgradePrice(subject.game, own, type),
    })),
    ...own.researches.flatMap((id) => researchButtons(subject, id)),
  ];
}

export function buildButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  return offeredTypes(subject, game.units.definitionOf(unit).builds).map((building) => {
    const aims: OrderChoice["aims"] = building.placement.needsFoundation ? ["point", "target"] : ["point"];
    return {
      ...typeButton(subject, building),
      action: { order: building.id, to: "type", aims, building },
      refusal: checkBuildable(game, game.units.ownerOf(unit), building),
    };
  });
}
