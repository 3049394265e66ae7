import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { placeOf } from "../../../game/widgets.ts";
import type { Stage } from "../../stage/stage.ts";
import { indicators } from "../../stage/world-things.ts";
import type { Splat } from "../splats.ts";
import type { WorldView } from "../world-view.ts";

const RING = "Warflow\\Sprites\\ring.blp";
const RING_RADIUS = 60;
const BLINK_SECONDS = 0.6;
const BLINKS = 2;
const LIT_SHARE = 0.65;

/** Blinks a ring round each widget that a script points out. It goes by real time, as a paused cinematic needs. */
export function followIndicators(stage: Stage, game: Game, { splats, clock }: WorldView): () => void {
  const rings = new Map<Widget, { readonly splat: Splat; readonly start: number }>();
  return () => {
    for (const { widget, color } of indicators.take(stage)) {
      const scale = game.units.exists(widget) ? game.units.definitionOf(widget).selectionScale : 1;
      const radius = RING_RADIUS * Math.max(scale, 1);
      const splat = rings.get(widget)?.splat ?? splats.add({ kind: "image", art: RING, x: 0, y: 0, radius });
      splat.tint = color;
      rings.set(widget, { splat, start: clock.real });
    }
    for (const [widget, { splat, start }] of rings) {
      const blinks = (clock.real - start) / BLINK_SECONDS;
      const place = blinks < BLINKS ? placeOf(game, widget) : undefined;
      if (place) {
        const isLit = blinks % 1 < LIT_SHARE && game.fog.isVisibleAt(place.x, place.y);
        Object.assign(splat, { x: place.x, y: place.y, isHidden: !isLit });
      } else {
        splats.remove(splat);
        rings.delete(widget);
      }
    }
  };
}
