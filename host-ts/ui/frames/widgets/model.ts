import { applyChanges } from "../changes.ts";
import type { ModelLook } from "../drawing/draw-items.ts";
import type { Painter } from "../drawing/painter.ts";
import { Frame } from "../frame.ts";

/** An animated model seen through its own camera, such as a portrait. */
export class Model extends Frame {
  override readonly kind = "Model";
  private readonly current: ModelLook = { file: undefined, camera: 0, sequence: "", teamColor: [1, 0, 0, 1] };

  get look(): Readonly<ModelLook> {
    return this.current;
  }

  set(changes: Partial<ModelLook>): this {
    if (applyChanges(this.current, changes)) this.repaint();
    return this;
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    painter.model(this.rect, this.current);
  }
}
