import { createRenderer } from "../../render/renderer.ts";
import type { Renderer, Scene } from "../../render/renderer-types.ts";

/** What becomes of the canvas when the browser takes its graphics away, as on a driver's reset. */
export interface ContextWatcher {
  lost(): void;
  restored(renderer: Renderer): void;
  failed(error: unknown): void;
}

function releaseContext(canvas: HTMLCanvasElement): void {
  // Browsers allow few contexts, and free one only when its canvas happens to be collected.
  canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
}

/** The world's canvas and its renderer, which is made anew if the context is lost. */
export class WorldCanvas {
  isLost = false;
  private readonly listening = new AbortController();
  /** Counts losses, so that a renderer made for an earlier context is known. */
  private generation = 0;

  static async create(scene: Scene, onProgress: (fraction: number) => void): Promise<WorldCanvas> {
    const canvas = document.createElement("canvas");
    try {
      return new WorldCanvas(canvas, scene, await createRenderer(canvas, scene, onProgress));
    } catch (error) {
      releaseContext(canvas);
      throw error;
    }
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
    public renderer: Renderer,
  ) {}

  watch(watcher: ContextWatcher): void {
    const { signal } = this.listening;
    const lose = (event: Event): void => {
      // This asks the browser to give the context back.
      event.preventDefault();
      this.generation++;
      this.isLost = true;
      this.renderer.dispose();
      watcher.lost();
    };
    this.canvas.addEventListener("webglcontextlost", lose, { signal });
    this.canvas.addEventListener("webglcontextrestored", () => this.restore(watcher), { signal });
  }

  dispose(): void {
    this.listening.abort();
    this.generation++;
    this.canvas.remove();
    this.renderer.dispose();
    releaseContext(this.canvas);
  }

  private async restore(watcher: ContextWatcher): Promise<void> {
    const { generation } = this;
    try {
      const renderer = await createRenderer(this.canvas, this.scene);
      if (generation !== this.generation) return renderer.dispose();
      this.renderer = renderer;
      this.isLost = false;
      watcher.restored(renderer);
    } catch (error) {
      if (generation === this.generation) watcher.failed(error);
    }
  }
}
