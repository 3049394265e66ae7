import {
  DEFAULT_BENCH_MAP,
  DEFAULT_BENCH_UNITS,
  FEWEST_BENCH_UNITS,
  MOST_BENCH_UNITS,
  type SuiteName,
} from "../../../benches/suites.ts";
import { byId, element } from "../browser/dom.ts";
import type { BenchRequest } from "./protocol.ts";

const BUILT_IN_MAPS = ["clash", "duel", "flat"];

/** The quick ones first, so that there is soon something to read. */
const SUITE_TEXTS: Record<SuiteName, string> = {
  flowfield: "a whole-map flow field, beside a JavaScript heap and bucket queue",
  path: "one long route, beside the A* of npm's pathfinding",
  tick: "a whole tick in combat, beside DetourCrowd's step",
  crowd: "movement alone and its quality, beside DetourCrowd",
  script: "compiled JASS, beside Lua on fengari",
  save: "how long a battle's save holds the page up, and its size",
};

/** A list of things to tick. */
class Checklist<Item> {
  private readonly boxes = new Map<Item, HTMLInputElement>();

  constructor(private readonly holder: HTMLElement) {}

  get chosen(): Item[] {
    return [...this.boxes].filter(([, box]) => box.checked).map(([item]) => item);
  }

  add(item: Item, checked: boolean, ...label: (Node | string)[]): void {
    const box = element("input", { type: "checkbox", checked });
    this.boxes.set(item, box);
    this.holder.append(element("label", {}, box, ...label));
  }
}

export class SetupForm {
  private readonly suites = new Checklist<SuiteName>(byId("suites"));
  private readonly maps = new Checklist<string | File>(byId("maps"));
  private readonly units = byId<HTMLInputElement>("units");

  constructor() {
    for (const [name, text] of Object.entries(SUITE_TEXTS)) {
      this.suites.add(name as SuiteName, true, name, element("span", { className: "quiet" }, `: ${text}`));
    }
    for (const name of BUILT_IN_MAPS) this.maps.add(name, name === DEFAULT_BENCH_MAP, name);
    Object.assign(this.units, { min: FEWEST_BENCH_UNITS, max: MOST_BENCH_UNITS, value: DEFAULT_BENCH_UNITS });

    const fileInput = byId<HTMLInputElement>("map-files");
    byId("add-maps").onclick = () => fileInput.click();
    fileInput.onchange = () => {
      this.addMaps(fileInput.files);
      fileInput.value = "";
    };
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      this.addMaps(event.dataTransfer?.files);
    });
  }

  get request(): BenchRequest {
    const { suites, maps, units } = this;
    return { siteUrl: location.href, suites: suites.chosen, maps: maps.chosen, units: units.valueAsNumber };
  }

  private addMaps(files: FileList | null | undefined): void {
    for (const file of files ?? []) this.maps.add(file, true, file.name);
  }
}
