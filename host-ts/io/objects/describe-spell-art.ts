// What abilities and buffs show.
import { toPath } from "./cell-values.ts";
import type { Art, BuffDefinition, SpellArt } from "./definitions.ts";
import type { GameObject } from "./game-object.ts";

const TARGET_ATTACHMENTS = [0, 1, 2, 3, 4, 5];

/** Models pair up with attachments; where there are more attachments, the last model goes on the rest. */
function artIn(object: GameObject, modelsField: string, attachmentFields: readonly string[] = []): Art[] {
  const models = object.list(modelsField).flatMap((path) => toPath(path, ".mdx") ?? []);
  if (models.length === 0) return [];
  const attachments = attachmentFields.map((field) => object.words(field).join(" "));
  const count = Math.max(models.length, attachments.findLastIndex((words) => words !== "") + 1);
  return Array.from({ length: count }, (_, index) => ({
    model: models[Math.min(index, models.length - 1)],
    attachment: attachments[index] ?? "",
  }));
}

/** The fields of abilities begin with "a", and the same fields of buffs with "f". */
function describeArt(object: GameObject, letter: "a" | "f"): SpellArt {
  const targetAttachments = TARGET_ATTACHMENTS.map((index) => `${letter}ta${index}`);
  return {
    caster: artIn(object, `${letter}cat`, [`${letter}cap`, `${letter}ca1`]),
    target: artIn(object, `${letter}tat`, targetAttachments),
    special: artIn(object, `${letter}sat`, [`${letter}spt`]),
    effect: artIn(object, `${letter}eat`, [`${letter}eft`]),
    area: artIn(object, `${letter}aea`),
    lightning: object.list(`${letter}lig`),
    missile: {
      model: artIn(object, `${letter}mat`).at(0)?.model,
      speed: object.number(`${letter}msp`),
      arc: object.number(`${letter}mac`),
    },
  };
}

export function describeAbilityArt(ability: GameObject): SpellArt {
  return describeArt(ability, "a");
}

export function describeBuff(buff: GameObject): BuffDefinition {
  return {
    id: buff.id,
    tip: buff.text("ftip"),
    longTip: buff.text("fube"),
    icon: buff.path("fart", ".blp"),
    art: describeArt(buff, "f"),
  };
}
