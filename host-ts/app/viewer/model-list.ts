import { fileNameOf, pathKey } from "../../io/files/paths.ts";
import { byId, element, formatCount } from "../browser/dom.ts";
import type { Shelf, Source } from "./shelf.ts";

export interface Choice {
  readonly source: Source;
  readonly path: string;
}

export function modelTitle({ source, path }: Choice): string {
  return source.titles?.get(pathKey(path)) ?? fileNameOf(path).replace(/\.md[lx]$/i, "");
}

/** The pack's are grouped by their first two folders, and those of a drop by the drop. */
function groupOf({ source, path }: Choice): string {
  return source.layer ? source.title : path.split("\\").slice(0, -1).slice(0, 2).join(" / ");
}

/** The searchable list of models. */
export class ModelList {
  private readonly list = byId<HTMLSelectElement>("models");
  private readonly search = byId<HTMLInputElement>("search");
  private listed: Choice[] = [];
  private chosen?: Choice;

  constructor(
    private readonly shelf: Shelf,
    choose: (choice: Choice) => void,
  ) {
    this.list.onchange = () => choose(this.listed[Number(this.list.value)]);
    this.search.oninput = () => this.refresh();
    this.search.onkeydown = ({ key }) => {
      if ((key !== "Enter" && key !== "ArrowDown") || this.listed.length === 0) return;
      this.list.focus();
      choose(this.listed[0]);
    };
    this.refresh();
  }

  /** The first whose path, or failing that whose name, is this. */
  find(name: string): Choice | undefined {
    const all = this.all();
    const plain = (path: string): string => path.toLowerCase().replaceAll("/", "\\");
    return (
      all.find(({ path }) => plain(path) === plain(name)) ??
      all.find((choice) => plain(modelTitle(choice)) === plain(name))
    );
  }

  mark(choice: Choice): void {
    this.chosen = choice;
    const index = this.listed.findIndex(
      ({ source, path }) => source === choice.source && path === choice.path,
    );
    this.list.value = String(index);
  }

  clearSearch(): void {
    this.search.value = "";
    this.refresh();
  }

  private refresh(): void {
    const words = this.search.value.toLowerCase().split(/\s+/);
    this.listed = this.all().filter((choice) => {
      const searched = `${modelTitle(choice)} ${choice.path}`.toLowerCase();
      return words.every((word) => searched.includes(word));
    });
    const groups = new Map<string, HTMLOptGroupElement>();
    this.listed.forEach((choice, index) => {
      const label = groupOf(choice);
      const group = groups.get(label.toLowerCase()) ?? element("optgroup", { label });
      groups.set(label.toLowerCase(), group);
      group.append(element("option", { value: String(index), title: choice.path }, modelTitle(choice)));
    });
    this.list.replaceChildren(...groups.values());
    const { length } = this.listed;
    byId("count").textContent = `${formatCount(length)} ${length === 1 ? "model" : "models"}.`;
    if (this.chosen) this.mark(this.chosen);
  }

  private all(): Choice[] {
    return this.shelf.sources.flatMap((source) => source.models.map((path) => ({ source, path })));
  }
}
