import { FdfLibrary } from "../../fdf/library.ts";
import { Frame } from "../../frames/frame.ts";
import type { Anchor, Region } from "../../frames/region.ts";
import type { FrameTree } from "../../frames/tree.ts";
import { Control } from "../../frames/widgets/control.ts";
import { applySetting, type BuiltFrame, SETTING_NAMES } from "./apply-settings.ts";
import type { FrameRecord, Recipe, SettingName } from "./frame-records.ts";
import { GAME_UI, STOCK_FILES, WORLD_FRAME } from "./stock-frames.ts";

/** In the game a frame with no point has no place on the screen. */
const NOWHERE: Anchor = {
  point: "TOP",
  relativeTo: undefined,
  relativePoint: "BOTTOM",
  x: 0,
  y: -100,
  isUnscaled: true,
};

/** The frames below a frame, and the textures and strings that have a name. */
export function partsOf(frame: Frame): Region[] {
  const named = [...frame.regions].filter(({ name }) => name !== undefined);
  return [...named, ...[...frame.children].flatMap((child) => [child, ...partsOf(child)])];
}

/** The real frames of a script's records on one tree: the page's, or the one that natives read from. */
export class BuiltFrames {
  /** Apart from the HUD's, whose templates a script does not replace. */
  readonly fdf: FdfLibrary;
  readonly gameUi: Frame;
  readonly byId = new Map<number, BuiltFrame>();
  private readonly ids = new WeakMap<Region, number>();
  private readonly worldFrame: Frame;
  private readonly stock = new Map<string, Region>();
  /** For stock frames that the tree lacks. */
  private readonly standIns = new Map<Frame, { readonly name: string; readonly context: number }>();
  private readonly restorers: (() => void)[] = [];
  private tocCount = 0;

  /** `files` are by `pathKey`. `furnish` adds stock frames to a bare tree. */
  constructor(
    readonly tree: FrameTree,
    private readonly files: ReadonlyMap<string, Uint8Array>,
    furnish?: (fdf: FdfLibrary) => void,
  ) {
    this.fdf = new FdfLibrary(tree);
    for (const path of STOCK_FILES) this.fdf.loadNow(path, files);
    furnish?.(this.fdf);
    this.gameUi = tree.createFrame("Frame", { name: GAME_UI }).setAllPoints();
    this.worldFrame = tree.createFrame("Frame", { name: WORLD_FRAME }).setAllPoints().setStrata("BACKGROUND");
    // Noted now, since a script's frames may take their names.
    for (const region of partsOf(tree.root))
      if (region.name) this.stock.set(`${region.context}:${region.name}`, region);
  }

  idOf(region: Region | undefined): number | undefined {
    return region && this.ids.get(region);
  }

  stockFrame(name: string, context: number): Region | undefined {
    const found = this.tree.find(name, context);
    return this.stock.get(`${context}:${name}`) ?? (this.idOf(found) === undefined ? found : undefined);
  }

  /** Whether a stock frame that was lacking has since been made, as a dialog is when it first opens. */
  get isOutdated(): boolean {
    for (const { name, context } of this.standIns.values()) if (this.stockFrame(name, context)) return true;
    return false;
  }

  loadTocs(tocs: readonly string[], count = tocs.length): void {
    while (this.tocCount < count) this.fdf.loadNow(tocs[this.tocCount++], this.files);
  }

  /** Always on the game's own frame, so that it comes out the same whatever has become of its parent. */
  make({ type, template, name, context }: Recipe): Frame | undefined {
    const options = { parent: this.gameUi, context };
    return type === undefined
      ? this.fdf.create(template, options)
      : this.fdf.createByType(type, template, { ...options, name });
  }

  bind(record: FrameRecord, region: Region): BuiltFrame {
    const { kind } = record.source;
    const unplaced = kind === "made" ? [{ ...NOWHERE, relativeTo: this.tree.root }] : [];
    const takesMouse = region instanceof Frame && region.flags.mouse;
    const built = {
      record,
      region,
      ownAnchors: region.anchors,
      ownParent: region.parent,
      takesMouse,
      unplaced,
    };
    if (region.anchors.length === 0) region.setAnchors(unplaced);
    if (kind === "stock") this.restorers.push(restorerOf(region));
    this.byId.set(record.id, built);
    this.ids.set(region, record.id);
    return built;
  }

  /** Makes what the records have and the tree lacks, without its settings. Gives the new frames. */
  build(wanted: Iterable<FrameRecord>, records: ReadonlyMap<number, FrameRecord>, tocs: readonly string[]) {
    const fresh: BuiltFrame[] = [];
    const gone: Region[] = [];
    for (const record of wanted) {
      const { source, id } = record;
      if (this.byId.has(id)) continue;
      if (source.kind === "stock") fresh.push(this.bind(record, this.stockOrStandIn(source)));
      if (source.kind !== "made") continue;
      this.loadTocs(tocs, source.recipe.tocCount);
      const frame = this.make(source.recipe) ?? this.tree.createFrame("Frame", { parent: this.gameUi });
      fresh.push(this.bind(record, frame));
      for (const [at, region] of partsOf(frame).entries()) {
        const part = records.get(source.parts[at]);
        if (part) fresh.push(this.bind(part, region));
        else gone.push(region);
      }
    }
    this.move(fresh);
    for (const region of gone) region.destroy();
    return fresh;
  }

  /** Frees them all first, or one might be refused a parent that is still inside it. */
  move(frames: readonly BuiltFrame[]): void {
    for (const { region, record } of frames) {
      const isMoved = record.settings.parent !== undefined;
      if (isMoved && region instanceof Frame) region.setParent(this.gameUi);
    }
    for (const built of frames) this.apply(built, "parent");
  }

  apply(built: BuiltFrame, name: SettingName): void {
    applySetting(built, name, (id) => this.byId.get(id)?.region);
  }

  applyAll(built: BuiltFrame): void {
    for (const name of SETTING_NAMES) if (name !== "parent") this.apply(built, name);
  }

  remove(id: number): void {
    this.byId.get(id)?.region.destroy();
    this.byId.delete(id);
  }

  /** Leaves the tree as it found it, but for the stock frames' texts and pictures. */
  dispose(): void {
    for (const restore of this.restorers) restore();
    for (const { record, region } of this.byId.values()) if (record.source.kind !== "stock") region.destroy();
    for (const frame of [this.gameUi, this.worldFrame, ...this.standIns.keys()]) frame.destroy();
  }

  stockOrStandIn(source: { readonly name: string; readonly context: number }): Region {
    const found = this.stockFrame(source.name, source.context);
    if (found) return found;
    const standIn = this.tree.createFrame("Frame");
    this.standIns.set(standIn, source);
    return standIn;
  }
}

function restorerOf(region: Region): () => void {
  const { anchors, authoredSize, alpha, keepsSize, parent } = region;
  const restore = () => {
    region.keepsSize = keepsSize;
    region.setAnchors(anchors).setSize(authoredSize.width, authoredSize.height);
    region.setAlpha(alpha).setSuppressed(false);
  };
  if (!(region instanceof Frame) || !parent) return restore;
  const { scale, tooltip, level, enabled } = region;
  const { mouse, wheel } = region.flags;
  return () => {
    restore();
    if (region.parent !== parent) region.setParent(parent);
    region.setScale(scale).setLevel(level).setFlags({ mouse, wheel }).tooltip = tooltip;
    if (region instanceof Control) region.setEnabled(enabled);
  };
}
