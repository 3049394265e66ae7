// The records on the stage are what is saved. Natives read from frames built of them on a tree that is never drawn, in a
// 4:3 window and with text of a fixed width, so that a script gets the same answers on every machine.
import type { Region } from "../../../ui/frames/region.ts";
import { FrameTree } from "../../../ui/frames/tree.ts";
import type { BuiltFrame } from "../../../ui/stage/frames/apply-settings.ts";
import { BuiltFrames } from "../../../ui/stage/frames/built-frames.ts";
import {
  type FrameRecord,
  type FrameSettings,
  type FrameSource,
  type ScriptFrames,
  type SettingName,
  scriptFrames,
} from "../../../ui/stage/frames/frame-records.ts";
import { buildStockFrames } from "../../../ui/stage/frames/stock-frames.ts";
import { defineHandle } from "../../runtime/handles.ts";
import type { Kind } from "../../runtime/kinds.ts";
import type { Script } from "../../runtime/script.ts";

const FRAME_RECORD = defineHandle<Omit<FrameRecord, "id">>("framehandle");

/** A restore replaces the stage's part, and so drops what was built of it. */
const models = new WeakMap<ScriptFrames, BuiltFrames>();

export function modelOf(script: Script): BuiltFrames {
  const frames = scriptFrames(script.stage);
  const known = models.get(frames);
  if (known) return known;
  const tree = new FrameTree((message) => script.game.missing.report("frame", message));
  const model = new BuiltFrames(tree, script.preloaded, buildStockFrames);
  for (const built of model.build(frames.records.values(), frames.records, frames.tocs))
    model.applyAll(built);
  model.loadTocs(frames.tocs);
  models.set(frames, model);
  return model;
}

export const FRAME: Kind<BuiltFrame> = {
  type: "framehandle",
  read: (script, id) => (id === 0 ? undefined : modelOf(script).byId.get(id as number)),
  write: (_, { record }) => record.id,
};

export function addFrame(script: Script, source: FrameSource, region: Region): BuiltFrame {
  const { records, changes } = scriptFrames(script.stage);
  const record = FRAME_RECORD.create(script, { source, settings: {} });
  records.set(record.id, record);
  changes.set(record.id, new Map());
  return modelOf(script).bind(record, region);
}

export function change<Name extends SettingName>(
  script: Script,
  frame: BuiltFrame,
  name: Name,
  value: FrameSettings[Name],
  author: "script" | "player" = "script",
): void {
  const { changes } = scriptFrames(script.stage);
  const { id, settings } = frame.record;
  const authors = changes.get(id) ?? new Map();
  settings[name] = value;
  changes.set(id, authors.get(name) === "script" ? authors : authors.set(name, author));
  modelOf(script).apply(frame, name);
}

/** A stock frame gets its handle when the script first meets it. One with no name of its own has none. */
export function frameOf(script: Script, region: Region | undefined): BuiltFrame | undefined {
  const model = modelOf(script);
  const known = model.byId.get(model.idOf(region) ?? 0);
  if (known || !region?.name || model.stockFrame(region.name, region.context) !== region) return known;
  return addFrame(script, { kind: "stock", name: region.name, context: region.context }, region);
}

/** An empty frame stands in for one that the console lacks. */
export function stockFrame(script: Script, name: string): BuiltFrame {
  const model = modelOf(script);
  const found = frameOf(script, model.stockFrame(name, 0));
  if (found) return found;
  script.threads.charge(model.byId.size);
  for (const frame of model.byId.values()) {
    const { source } = frame.record;
    if (source.kind === "stock" && source.name === name) return frame;
  }
  const source = { kind: "stock", name, context: 0 } as const;
  return addFrame(script, source, model.stockOrStandIn(source));
}
