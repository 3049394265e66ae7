import { applyChanges } from "./changes.ts";
import type { ImageLook, ImageSource } from "./drawing/draw-items.ts";
import type { Painter } from "./drawing/painter.ts";
import { type Color, WHITE } from "./geometry.ts";
import { LayeredRegion } from "./layered-region.ts";

export class Texture extends LayeredRegion {
  readonly kind = "Texture";
  private readonly current: ImageLook = {};

  get look(): Readonly<ImageLook> {
    return this.current;
  }

  set(changes: ImageLook): this {
    if (applyChanges(this.current, changes)) this.repaint();
    return this;
  }

  /** A path, a key of the skin or a live picture. Undefined draws nothing. */
  setImage(image: ImageSource | undefined): this {
    return this.set({ image, solid: undefined });
  }

  setSolid(solid: Color = WHITE): this {
    return this.set({ image: undefined, solid });
  }

  override get fillsByDefault(): boolean {
    return true;
  }

  paint(painter: Painter): void {
    painter.image(this.rect, this.current);
  }
}
