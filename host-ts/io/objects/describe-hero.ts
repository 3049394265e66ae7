import type { Attribute, Attributes, HeroDefinition } from "./definitions.ts";
import type { GameObject } from "./game-object.ts";

const PRIMARIES = new Map<string, Attribute>([
  ["str", "strength"],
  ["agi", "agility"],
  ["int", "intelligence"],
]);

export function describeHero(unit: GameObject): HeroDefinition {
  const attributesIn = (strength: string, agility: string, intelligence: string): Attributes => ({
    strength: unit.number(strength),
    agility: unit.number(agility),
    intelligence: unit.number(intelligence),
  });
  return {
    primary: PRIMARIES.get(unit.words("upra")[0]),
    start: attributesIn("ustr", "uagi", "uint"),
    perLevel: attributesIn("ustp", "uagp", "uinp"),
    skills: unit.list("uhab"),
    properNames: unit.list("upro"),
    revivedAt: unit.list("urva"),
  };
}
