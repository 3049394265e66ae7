import type { Widget } from "../../../game/commands.ts";
import { Frame } from "../../frames/frame.ts";
import type { HudContext } from "../context.ts";

/** One of the faces that the info panel can show. */
export interface Detail {
  readonly frame: Frame;
  suits(lead: Widget): boolean;
  show(lead: Widget): void;
}

/** A copy of a template that fills the info panel. */
export function createDetailFrame({ tree, fdf }: HudContext, template: string): Frame {
  const parent = tree.get("InfoPanel", Frame);
  return tree.expect(fdf.create(template, { parent }), template, Frame).setAllPoints().hide();
}
