// A hero's skill menu, and an altar's fallen heroes.
import type { Handle } from "../../../game/commands.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { type RevivalWay, revivableHeroesOf, revivalPrice } from "../../../game/heroes/revival.ts";
import { checkLearning, skillPointsOf, skillsOf } from "../../../game/heroes/skills.ts";
import { nameOf } from "../names.ts";
import type { CardButton, CardSubject } from "./card-button.ts";
import { commandButton } from "./command-buttons.ts";
import { objectFace, otherFace, relabelled } from "./faces.ts";

export function skillMenuButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  const canLearnMore = skillsOf(game, unit).some(({ requiredLevel }) => requiredLevel !== undefined);
  if (!canLearnMore || game.units.statsOf(unit).isIllusion) return [];
  return [
    { ...commandButton(subject, "CmdSelectSkill", "skills"), number: skillPointsOf(game, unit) || undefined },
  ];
}

export function skillButtons({ game, unit }: CardSubject): CardButton[] {
  return skillsOf(game, unit).flatMap(({ definition: { id }, level, requiredLevel }): CardButton[] => {
    if (requiredLevel === undefined) return [];
    const face = relabelled(
      game,
      otherFace(game.objects, id, "skill", level + 1),
      { id, holder: unit },
      "skill",
    );
    const refusal = checkLearning(game, unit, id);
    const hindrance =
      refusal === "Herolevel"
        ? (["WARFLOW_NEEDS_LEVEL", requiredLevel] as const)
        : (["WARFLOW_NEEDS_POINT"] as const);
    return [
      {
        ...face,
        id,
        tip: face.tip.replaceAll("%d", String(level + 1)),
        number: level + 1,
        action: { order: id, to: "unit", aims: ["none"] },
        hindrance: refusal ? hindrance : undefined,
      },
    ];
  });
}

/** At an altar, or at once in a tavern. */
export function revivalButton({ game }: CardSubject, hero: Handle, way: RevivalWay): CardButton {
  const { id, name, foodUsed } = game.units.definitionOf(hero);
  const tip = game.objects.catalogs.unit.get(id)?.text(way === "Revive" ? "utpr" : "uawt");
  return {
    ...objectFace(game.objects, "unit", id),
    id,
    tip: `${tip || name}: ${nameOf(game, hero)}`,
    number: heroOf(game, hero)?.level,
    cost: { ...revivalPrice(game, hero, way), food: foodUsed },
    action: {
      order: way.toLowerCase(),
      to: way === "Revive" ? "unit" : "shop",
      aims: ["target"],
      target: hero,
    },
  };
}

export function reviveButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  return revivableHeroesOf(game, game.units.ownerOf(unit), unit).map((hero) =>
    revivalButton(subject, hero, "Revive"),
  );
}
