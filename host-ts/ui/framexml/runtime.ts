import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import type { LuaLimits } from "../../lua/limits.ts";
import { LuaSandbox } from "../../lua/sandbox.ts";
import type { LuaTable, LuaValue } from "../../lua/values.ts";
import type { Frame } from "../frames/frame.ts";
import type { FrameTree } from "../frames/tree.ts";
import { defineBareGlobals } from "./bare-globals.ts";
import { buildDeclaration } from "./build-frames.ts";
import type { UiContext } from "./context.ts";
import { FileGatherer, type LoadStep } from "./gather-files.ts";
import { Handlers } from "./handlers.ts";
import { CONTROL_METHODS } from "./methods/control-methods.ts";
import { FRAME_METHODS } from "./methods/frame-methods.ts";
import { REGION_METHODS } from "./methods/region-methods.ts";
import { TEXT_METHODS } from "./methods/text-methods.ts";
import { TEXTURE_METHODS } from "./methods/texture-methods.ts";
import { TOOLTIP_METHODS } from "./methods/tooltip-methods.ts";
import { ScriptRunner } from "./script-runner.ts";
import { slashCommands, splitSlashCommand } from "./slash-commands.ts";
import { STOCK_TEMPLATES } from "./stock-templates.ts";
import { Templates } from "./templates.ts";
import { defineUiGlobals } from "./ui-globals.ts";
import type { WidgetType } from "./widget-types.ts";
import { type Widget, Widgets } from "./widgets.ts";
import { parseXml } from "./xml.ts";

const INTERFACE_LIMITS: LuaLimits = {
  operations: 1_000_000,
  stringBytes: 256 * 1024,
  memoryBytes: 64 * 1024 * 1024,
  milliseconds: 3000,
};
/** Loading a TOC with all its files may take this many times as much as one handler. */
const LOADING_SCALE = 5;

const METHOD_GROUPS = [
  ...REGION_METHODS,
  FRAME_METHODS,
  TEXTURE_METHODS,
  ...TEXT_METHODS,
  ...CONTROL_METHODS,
  TOOLTIP_METHODS,
];

export interface RuntimeOptions {
  readonly tree: FrameTree;
  readonly files: FileLayer;
  readonly warn: Warn;
  print(line: string): void;
  /** Keeps its frames' names apart from all others in the tree. */
  readonly context?: number;
  /** If given, registering for any other event is reported. */
  readonly events?: readonly string[];
  readonly limits?: LuaLimits;
}

/** One Lua state with the frames that its XML and scripts make, all below one frame of the tree. */
export class FrameXmlRuntime {
  readonly lua: LuaSandbox;
  readonly root: Frame;
  /** The names of the virtual elements loaded so far. */
  readonly templates: string[] = [];
  private readonly ui: UiContext;
  private readonly gatherer: FileGatherer;
  private readonly metatables = new Map<WidgetType, LuaTable>();
  private isDisposed = false;

  constructor({ tree, files, warn, print, context, events, limits = INTERFACE_LIMITS }: RuntimeOptions) {
    const lua = new LuaSandbox({ limits, print, random: Math.random });
    this.lua = lua;
    this.root = tree.createFrame("Frame", { name: "UIParent", context, parent: tree.uiParent });
    this.root.setAllPoints().setLevel(tree.uiParent.level);
    const runner = new ScriptRunner(lua, warn);
    const widgets = new Widgets(lua, this.root, (widget, type) => this.metatableOf(widget, type));
    this.ui = {
      lua,
      runner,
      widgets,
      handlers: new Handlers(lua, runner, widgets),
      templates: new Templates(runner),
      assets: new Set(),
      looseAnchors: new Map(),
      knowsEvent: (event) => events?.includes(event) ?? true,
    };
    this.gatherer = new FileGatherer(files, (message) => runner.report(message));
    widgets.enlist(this.root, "Frame");
    defineBareGlobals(lua);
    defineUiGlobals(this.ui);
    for (const element of parseXml(STOCK_TEMPLATES, "stock templates").children)
      buildDeclaration(this.ui, element);
    // All the OnUpdate handlers of one picture share a budget, or many frames would multiply it.
    this.root.on("update", (elapsed) => lua.shareBudget(1, () => this.ui.handlers.update(elapsed)));
  }

  /** Why its scripts no longer run, once one has passed a limit. */
  get halted(): string | undefined {
    return this.ui.runner.halted;
  }

  /** The words that `runSlashCommand` answers to. */
  get slashWords(): string[] {
    return [...slashCommands(this.lua).keys()];
  }

  /** A TOC, XML or Lua file. Its scripts get the addon's name and a table to share as `...`. Faults are warnings. */
  async load(path: string, addonName = ""): Promise<void> {
    const steps = await this.gatherer.gather(path);
    if (this.isDisposed) return;
    const { runner, looseAnchors } = this.ui;
    const { absent } = this.gatherer;
    // Without one of its scripts an addon meets nil at every turn, and hundreds of errors would bury the cause.
    const nilErrors: string[] = [];
    if (absent.length > 0) runner.nilErrors = nilErrors;
    const values = [addonName, this.lua.newTable()];
    this.lua.shareBudget(LOADING_SCALE, () => {
      for (const step of steps) this.take(step, values);
    });
    runner.nilErrors = undefined;
    for (const [name, message] of looseAnchors) runner.report(message, name);
    looseAnchors.clear();
    if (nilErrors.length > 0) runner.report(describeNilErrors(absent, nilErrors));
  }

  /** Each fault is reported once, until this is called. */
  forgetReports(): void {
    this.ui.runner.reported.clear();
  }

  listensTo(event: string): boolean {
    return this.ui.handlers.listenersOf(event).length > 0;
  }

  /** Calls OnEvent on each frame that has registered for the event. */
  raise(event: string, ...values: LuaValue[]): void {
    this.lua.shareBudget(1, () => this.ui.handlers.raise(event, values));
  }

  /** Returns whether the line, such as "/overview hide", was one of its commands. */
  runSlashCommand(line: string): boolean {
    const [word, rest] = splitSlashCommand(line);
    const handler = slashCommands(this.lua).get(word);
    if (handler) this.ui.runner.run(handler, [rest]);
    return handler !== undefined;
  }

  dispose(): void {
    this.isDisposed = true;
    this.ui.runner.halted ??= "it was unloaded";
    this.root.destroy();
  }

  private take(step: LoadStep, values: readonly LuaValue[]): void {
    const { runner } = this.ui;
    if (step.kind === "script") {
      const chunk = runner.compile(step.source, step.file, step.line);
      if (chunk) runner.run(chunk, values);
    } else {
      const template = buildDeclaration(this.ui, step.element);
      if (template) this.templates.push(template);
    }
  }

  /** There is no catch-all: a method that we lack is nil, so calling it is an error with its name and line. */
  private metatableOf(widget: Widget, type: WidgetType): LuaTable {
    const known = this.metatables.get(type);
    if (known) return known;
    const methods = this.lua.newHiddenTable();
    for (const group of METHOD_GROUPS) {
      if (group.appliesTo(widget, type)) this.lua.define(group.bind(this.ui), methods);
    }
    const metatable = this.lua.newTable();
    metatable.set("__index", methods);
    this.metatables.set(type, metatable);
    return metatable;
  }
}

/** Names the methods among them, since those may be ones that we lack and not the absent files' doing. */
function describeNilErrors(absent: readonly string[], errors: readonly string[]): string {
  const others = absent.length > 1 ? ` (with ${absent.length - 1} more)` : "";
  const methods = new Set(errors.flatMap((error) => /method '(\w+)'/.exec(error)?.[1] ?? []));
  const named = methods.size > 0 ? `; unknown methods: ${[...methods].join(", ")}` : "";
  return `file ${absent[0]} is absent${others}, and ${errors.length} calls met nil, first ${errors[0]}${named}`;
}
