import type { Subject } from "../../runtime/native.ts";
import { abilityFields } from "./ability-fields.ts";
import { abilityHandles } from "./ability-handles.ts";
import { itemFields } from "./item-fields.ts";
import { labels } from "./labels.ts";
import { unitFields } from "./unit-fields.ts";
import { unitNumbers } from "./unit-numbers.ts";

export const FIELDS: readonly Subject[] = [
  unitNumbers,
  unitFields,
  abilityHandles,
  abilityFields,
  itemFields,
  labels,
];
