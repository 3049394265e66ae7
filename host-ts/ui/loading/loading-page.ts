// What is shown of a map while it loads: the frames of Loading.fdf, bound by the game's names.

import type { FileSystem } from "../../io/files/file-system.ts";
import { type LoadingModel, presentModel } from "../../io/map/loading-art.ts";
import type { MapInfo } from "../../io/map/map-info.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import { Frame } from "../frames/frame.ts";
import { SAFE_HEIGHT, SAFE_WIDTH } from "../frames/geometry.ts";
import { Model } from "../frames/widgets/model.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import type { MapPreview } from "../front/map-preview.ts";
import { mapTitle } from "../wording/map-texts.ts";
import { addBackground } from "./background.ts";
import { fillCustomPanel, hasBriefing } from "./custom-panel.ts";
import { fillMeleePanel, type RosterEntry } from "./melee-panel.ts";

const LOADING_TOC = "Warflow\\UI\\Loading.toc";
/** The pack's own copy, which no map or install hides. */
const SPARE_FDF = "Warflow\\UI\\Loading.fdf";
const PAGE = "Loading";
const BAR_MODEL = "LoadingProgressBar";

export interface Destination {
  readonly file: string;
  /** With the map on top. */
  readonly files: FileSystem;
  readonly info: MapInfo;
  /** The map's own background, or its campaign's. */
  readonly model: LoadingModel | undefined;
  /** Who will play, if it is a melee. */
  readonly roster: readonly RosterEntry[] | undefined;
}

export class LoadingPage {
  /** Only the melee panel has one. */
  readonly preview: MapPreview | undefined;
  readonly caption: TextFrame;
  /** Only where the skin names a model for it, as an install's does. */
  private readonly bar: Model | undefined;

  /** The tree must have its skin. */
  static async build(fdf: FdfLibrary, destination: Destination): Promise<LoadingPage> {
    await fdf.load(LOADING_TOC);
    if (!fdf.templates.has(PAGE)) {
      fdf.tree.report(`Loading.fdf has no frame ${PAGE}, so the built-in one is shown`);
      await fdf.load(SPARE_FDF);
    }
    return new LoadingPage(fdf, destination);
  }

  private constructor(
    private readonly fdf: FdfLibrary,
    { file, files, info, model, roster }: Destination,
  ) {
    const { tree } = fdf;
    const page = tree.expect(fdf.create(PAGE), PAGE, Frame).setAllPoints();
    // What the author has painted or written comes before the list of players.
    const players = model || hasBriefing(info) ? undefined : roster;
    const melee = players && fillMeleePanel(fdf, page, mapTitle({ file, info }), players);
    page.find(melee ? "LoadingCustomPanel" : "LoadingMeleePanel")?.hide();
    addBackground(page, model, melee?.contents ?? fillCustomPanel(page, file, info, model !== undefined));
    this.preview = melee?.preview;
    this.caption = page.get("LoadingBarText", TextFrame);
    const barFile = presentModel(files, tree.skin(BAR_MODEL));
    if (!barFile) return;
    // A sprite's model is laid out in screen units from its anchor.
    this.bar = page.get("LoadingBar", Model).setSize(SAFE_WIDTH, SAFE_HEIGHT);
    this.bar.set({ file: barFile, sequence: 0, isFlat: true, progress: 0 });
  }

  get hasBar(): boolean {
    return this.bar !== undefined;
  }

  setProgress(fraction: number): void {
    this.bar?.set({ progress: fraction });
  }

  askForKey(): void {
    this.caption.setText(this.fdf.string("LOADING_PRESS_A_KEY"));
  }
}
