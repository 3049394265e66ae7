import { Frame } from "../frames/frame.ts";
import type { Point } from "../frames/geometry.ts";
import type { Region } from "../frames/region.ts";
import type { FrameOptions } from "../frames/tree.ts";
import { type Build, NAMES_OF_PARTS } from "./build.ts";
import { DEEPEST_TEMPLATE, LARGEST_TEMPLATE } from "./compile.ts";
import type { FdfLibrary } from "./library.ts";
import { dressFrame, dressRegion } from "./looks.ts";
import { isRegion, Properties, type Template } from "./template.ts";
import { KIND_OF_TYPE } from "./vocabulary.ts";
import { wireWidget } from "./widgets.ts";

/** The names at and below one frame, and the scope around it. The nearest name wins. */
interface Scope {
  readonly names: Map<string, Region>;
  readonly outer: Scope | undefined;
}

/** Makes a copy of a frame template through the tree's one creation path. */
export function instantiate(library: FdfLibrary, template: Template, options: FrameOptions): Frame {
  const instance = new Instance(library, options.context ?? 0);
  const frame = instance.frame(template, options, undefined, []);
  instance.finish();
  return frame;
}

class Instance {
  /** Anchors may name frames further down the file, so they wait until all exist. */
  private readonly placements: (() => void)[] = [];
  private readonly wirings: (() => void)[] = [];
  private readonly written = new Map<Region, Properties>();
  private lastLevel: number | undefined;

  constructor(
    private readonly library: FdfLibrary,
    private readonly context: number,
  ) {}

  frame(
    template: Template,
    options: FrameOptions,
    outer: Scope | undefined,
    lineage: readonly Template[],
  ): Frame {
    const kind = KIND_OF_TYPE.get(template.type) ?? "Frame";
    const name = options.name ?? template.name;
    const frame = this.library.tree.createFrame(kind, {
      parent: options.parent,
      name,
      context: this.context,
    });
    // The game draws a template's frames in the order that they are written, whatever their depth.
    this.lastLevel = this.lastLevel === undefined ? frame.level : this.lastLevel + 1;
    frame.setLevel(this.lastLevel);
    const scope: Scope = { names: new Map(), outer };
    for (const alias of template.baseNames) scope.names.set(alias, frame);
    const build = this.begin(template, frame, scope, [...lineage, template]);
    for (const child of template.children) this.child(child, frame, scope, [...lineage, template]);
    dressFrame(frame, build);
    for (const { values } of build.properties.all(...NAMES_OF_PARTS)) build.part(String(values[0]));
    this.wirings.push(() => wireWidget(frame, build));
    return frame;
  }

  finish(): void {
    for (const step of [...this.placements, ...this.wirings]) step();
  }

  private child(template: Template, parent: Frame, scope: Scope, lineage: readonly Template[]): Region {
    if (!isRegion(template)) return this.frame(template, { parent }, scope, lineage);
    const options = { name: template.name, context: this.context, layer: template.layer };
    const region =
      template.type === "Texture"
        ? parent.createTexture(options)
        : parent.createFontString({ ...options, layer: template.layer ?? "OVERLAY" });
    dressRegion(region, this.begin(template, region, scope, lineage));
    return region;
  }

  private begin(template: Template, region: Region, scope: Scope, lineage: readonly Template[]): Build {
    const properties = new Properties(template.properties);
    this.written.set(region, properties);
    region.keepsSize = true;
    region.setSize(properties.number("Width") ?? 0, properties.number("Height") ?? 0);
    for (let around: Scope | undefined = scope; around && template.name; around = around.outer) {
      if (around === scope || !around.names.has(template.name)) around.names.set(template.name, region);
    }
    this.placements.push(() => this.place(region, properties, scope));
    return {
      type: template.type,
      properties,
      library: this.library,
      propertiesOf: (other) => (other && this.written.get(other)) ?? new Properties([]),
      find: (name) => this.find(name, scope),
      part: (name) => (region instanceof Frame ? this.part(name, region, scope, lineage) : undefined),
    };
  }

  /** A part is a child of that name, or else a copy of the top-level template of that name. */
  private part(name: string, owner: Frame, scope: Scope, lineage: readonly Template[]): Region | undefined {
    const own = scope.names.get(name);
    if (own?.parent === owner) return own;
    const template = this.library.templates.get(name);
    if (!template || lineage.includes(template) || lineage.length > DEEPEST_TEMPLATE) return undefined;
    return this.written.size > LARGEST_TEMPLATE ? undefined : this.child(template, owner, scope, lineage);
  }

  private find(name: string, scope: Scope | undefined): Region | undefined {
    if (scope) return scope.names.get(name) ?? this.find(name, scope.outer);
    return this.library.tree.find(name, this.context) ?? this.library.tree.find(name);
  }

  private place(region: Region, properties: Properties, scope: Scope): void {
    const anchors = properties.all("SetPoint", "Anchor");
    if (anchors.length === 0 && properties.has("SetAllPoints")) region.setAllPoints();
    for (const { name, values, where } of anchors) {
      const point = values[0] as Point;
      const [x, y] = values.filter((value) => typeof value === "number");
      if (name === "Anchor") {
        region.setPoint(point, undefined, point, x, y);
        continue;
      }
      const target = this.find(String(values[1]), scope);
      if (!target) this.library.tree.report(`${where}: no frame ${values[1]} to anchor to`);
      // The parent stands in only for a lone anchor; beside others it would stretch the region out of shape.
      if (!target && anchors.length > 1) continue;
      region.setPoint(point, target === region ? undefined : target, values[2] as Point, x, y);
    }
  }
}
