import { nameList } from "./name-list.ts";
import type { ScriptRunner } from "./script-runner.ts";
import { attribute, type XmlElement } from "./xml.ts";

const LONGEST_LINEAGE = 64;

/** The elements that make one widget, in the order that they apply: its templates' templates first, its own last. */
export type Lineage = readonly XmlElement[];

/** Virtual elements, kept to be replayed on each widget that inherits them. */
export class Templates {
  private readonly lineages = new Map<string, Lineage>();

  constructor(private readonly runner: ScriptRunner) {}

  /** A lineage holds only templates that were defined before it, which rules out cycles. */
  define(name: string, lineage: Lineage): void {
    this.lineages.set(name, lineage);
  }

  has(name: string): boolean {
    return this.lineages.has(name);
  }

  lineageOf(element: XmlElement): Lineage {
    return [...this.inherited(nameList(attribute(element, "inherits")), element.place), element];
  }

  /** An absent template is reported once and left out. */
  inherited(names: readonly string[], place: string): Lineage {
    const lineage: XmlElement[] = [];
    for (const name of names) {
      const found = this.lineages.get(name);
      if (!found) this.runner.report(`${place}: template ${name} is absent`, name);
      lineage.push(...(found ?? []));
      if (lineage.length > LONGEST_LINEAGE) throw new Error(`it inherits over ${LONGEST_LINEAGE} templates`);
    }
    return lineage;
  }
}

/** A lineage as one element with no children: the last to state an attribute wins. A name is never inherited. */
export function mergeAttributes(lineage: Lineage): XmlElement | undefined {
  const last = lineage.at(-1);
  const attributes = new Map(lineage.flatMap((element) => [...element.attributes]));
  attributes.delete("name");
  return last && { ...last, attributes, children: [] };
}
