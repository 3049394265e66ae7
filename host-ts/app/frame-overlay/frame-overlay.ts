import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { type FrameDrawStats, FrameRenderer } from "../../render/frames/frame-renderer.ts";
import { Typesetter } from "../../render/frames/typesetter.ts";
import { AddonArt } from "../../ui/addons/addon-art.ts";
import { FdfLibrary } from "../../ui/fdf/library.ts";
import { Skins } from "../../ui/fdf/skins.ts";
import { FrameTree } from "../../ui/frames/tree.ts";
import { OverlayInput } from "./overlay-input.ts";
import { loadTypefaces, typefaceOf } from "./typefaces.ts";
import "./frame-overlay.css";

const NOTHING_DRAWN: FrameDrawStats = { drawCalls: 0, quads: 0 };

/** A frame tree on the page: drawn over `surface`, and offered its input first. */
export class FrameOverlay {
  readonly tree: FrameTree;
  readonly fdf: FdfLibrary;
  readonly addonArt = new AddonArt();
  private readonly canvas = document.createElement("canvas");
  private readonly typesetter = new Typesetter(typefaceOf);
  private readonly listening = new AbortController();
  private readonly input: OverlayInput;
  private renderer: FrameRenderer | undefined;

  static async create(surface: HTMLElement, files: FileSystem, warn: Warn): Promise<FrameOverlay> {
    const [skins] = await Promise.all([Skins.load(files), loadTypefaces()]);
    return new FrameOverlay(surface, files, skins, warn);
  }

  private constructor(
    private readonly surface: HTMLElement,
    private readonly files: FileSystem,
    readonly skins: Skins,
    warn: Warn,
  ) {
    this.tree = new FrameTree(warn);
    this.tree.setMeasurer(this.typesetter);
    this.tree.setSkin(skins.of("Human"));
    this.tree.resize(window.innerWidth, window.innerHeight);
    this.fdf = new FdfLibrary(this.tree, files);
    this.input = new OverlayInput(this.tree, surface, this.listening.signal);
    this.canvas.className = "frame-overlay";
    // Asks for the context back if the browser takes it; a new renderer then fills it again.
    const { signal } = this.listening;
    const startAgain = () => {
      this.renderer = undefined;
    };
    this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { signal });
    this.canvas.addEventListener("webglcontextrestored", startAgain, { signal });
  }

  /** Whether the pointer is over a frame or holds one, so that the world must not hover. */
  get hasPointer(): boolean {
    return this.tree.input.hovered !== undefined || this.tree.input.held !== undefined;
  }

  update(elapsedSeconds: number): void {
    this.tree.resize(this.surface.clientWidth, this.surface.clientHeight);
    this.tree.advance(elapsedSeconds);
    this.input.followFocus();
  }

  draw(): FrameDrawStats {
    const { canvas, tree } = this;
    if (!this.renderer && tree.drawing.items.length === 0) return NOTHING_DRAWN;
    if (!canvas.isConnected) this.surface.after(canvas, this.input.field);
    const width = Math.round(tree.viewport.width * window.devicePixelRatio);
    const height = Math.round(tree.viewport.height * window.devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.renderer ??= new FrameRenderer(canvas, tree, this.files.withLayer(this.addonArt), this.typesetter);
    return this.renderer.draw();
  }

  /** Resolves once all that the tree now shows has its art. */
  async whenLoaded(): Promise<void> {
    this.draw();
    await this.renderer?.whenLoaded();
  }

  dispose(): void {
    this.listening.abort();
    this.canvas.remove();
    this.input.field.remove();
    this.renderer?.dispose();
  }
}
