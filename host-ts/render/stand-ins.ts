// A stock model that no layer has is drawn as a pack model of its kind, which the words of its path tell.
import { effectStandIn } from "./effects/effect-stand-ins.ts";
import { sceneryStandIn } from "./instances/scenery-names.ts";
import { figureStandIn } from "./models/figure-stand-ins.ts";

/** `folders` are in lower case. `words` are those of the file's name, in order, and in lower case too. */
export interface ModelName {
  readonly folders: readonly string[];
  readonly words: readonly string[];
}

/** The path of a pack model, or undefined for a name that is not the rule's business. */
type StandInRule = (name: ModelName) => string | undefined;

const RULES: readonly StandInRule[] = [sceneryStandIn, effectStandIn, figureStandIn];
const MODEL_EXTENSION = /\.md[lx]$/i;

/** Undefined for what is not a model, or is of no kind that the pack has. */
export function standInFor(path: string): string | undefined {
  if (!MODEL_EXTENSION.test(path.trim())) return undefined;
  const parts = path
    .trim()
    .replace(MODEL_EXTENSION, "")
    .split(/[\\/]+/);
  const words = parts[parts.length - 1].match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  const name = {
    folders: parts.slice(0, -1).map((folder) => folder.toLowerCase()),
    words: words.map((word) => word.toLowerCase()),
  };
  for (const rule of RULES) {
    const standIn = rule(name);
    if (standIn) return standIn;
  }
  return undefined;
}
