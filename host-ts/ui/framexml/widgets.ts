import type { LuaSandbox } from "../../lua/sandbox.ts";
import { LuaTable, type LuaValue } from "../../lua/values.ts";
import type { Frame } from "../frames/frame.ts";
import type { LayerOptions } from "../frames/layered-region.ts";
import type { Region } from "../frames/region.ts";
import { FontObject } from "./font-object.ts";
import { FRAME_TYPES, type FrameType, type WidgetType } from "./widget-types.ts";

const MOST_WIDGETS = 20_000;
const LONGEST_NAME = 260;

export type Widget = Region | FontObject;
export type WidgetClass<Kind> = abstract new (...parts: never[]) => Kind;

/**
 * Makes widgets, for XML and scripts alike, and pairs each with its Lua table. A script can reach only what is
 * listed here, so the HUD and other addons are closed to it.
 */
export class Widgets {
  private readonly entries = new Map<Widget, { table: LuaTable; type: WidgetType }>();
  private readonly byTable = new Map<LuaValue, Widget>();
  private readonly held: LuaTable;
  private readonly awaited = new Map<string, ((widget: Widget) => void)[]>();

  constructor(
    private readonly lua: LuaSandbox,
    /** What the script knows as `UIParent`. */
    readonly root: Frame,
    private readonly metatableOf: (widget: Widget, type: WidgetType) => LuaTable,
  ) {
    this.held = lua.newHiddenTable();
  }

  get count(): number {
    return this.entries.size;
  }

  createFrame(type: FrameType, name: string | undefined, parent: Frame): Frame {
    const options = { ...this.naming(name, parent), parent };
    return this.enlist(this.root.tree.createFrame(FRAME_TYPES[type], options), type);
  }

  createTexture(owner: Frame, options: LayerOptions) {
    return this.enlist(owner.createTexture({ ...options, ...this.naming(options.name, owner) }), "Texture");
  }

  createFontString(owner: Frame, options: LayerOptions) {
    const text = owner.createFontString({ ...options, ...this.naming(options.name, owner) });
    return this.enlist(text, "FontString");
  }

  createFont(name: string): FontObject {
    return this.enlist(new FontObject(this.naming(name, undefined).name), "Font");
  }

  /** Gives a table, and a global of that name, to a widget that the tree has made. */
  enlist<Kind extends Widget>(widget: Kind, type: WidgetType, name = widget.name): Kind {
    const table = this.entries.get(widget)?.table ?? this.lua.newTable();
    table.setMetatable(this.metatableOf(widget, type));
    this.entries.set(widget, { table, type });
    this.byTable.set(table, widget);
    this.held.set(table, true);
    if (name === undefined) return widget;
    this.lua.globals.set(name, table);
    for (const listener of this.awaited.get(name) ?? []) listener(widget);
    this.awaited.delete(name);
    return widget;
  }

  tableOf(widget: Widget | undefined): LuaTable | undefined {
    return widget && this.entries.get(widget)?.table;
  }

  typeOf(widget: Widget): WidgetType | undefined {
    return this.entries.get(widget)?.type;
  }

  /** By its table, or by the name of a global that holds its table. */
  find<Kind>(value: LuaValue, wanted: WidgetClass<Kind>): Kind | undefined {
    const table = value instanceof LuaTable ? value : this.lua.globals.get(value);
    const widget = this.byTable.get(table);
    return widget instanceof wanted ? widget : undefined;
  }

  whenNamed(name: string, listener: (widget: Widget) => void): void {
    if (!this.awaited.get(name)?.push(listener)) this.awaited.set(name, [listener]);
  }

  /** Replaces a leading `$parent`. An unnamed frame has no name to lend, so the nearest named one above it does. */
  expand(name: string, parent: Frame | undefined): string {
    let lender = parent;
    while (lender && lender !== this.root && !lender.name) lender = lender.parent;
    return name.replace(/^\$parent/i, () => lender?.name ?? "");
  }

  private naming(name: string | undefined, parent: Frame | undefined): { name?: string; context: number } {
    if (this.count >= MOST_WIDGETS) throw new Error(`there are over ${MOST_WIDGETS} frames and regions`);
    const expanded = name && this.expand(name, parent);
    if (expanded && expanded.length > LONGEST_NAME)
      throw new Error(`a name is over ${LONGEST_NAME} letters long`);
    return { name: expanded || undefined, context: this.root.context };
  }
}
