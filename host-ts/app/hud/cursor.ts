import { type Relationship, relationshipOf } from "../../ui/hud/field/relationship.ts";
import { byId } from "../browser/dom.ts";
import type { Session } from "../session/session.ts";

const TINTS: Record<Relationship, string> = { friendly: "#f4f1e6", neutral: "#ffe14a", hostile: "#ff4634" };
const OUTLINE = "#17120a";

/** Each is 32 pixels square. */
const SHAPES = {
  arrow: {
    hotSpot: "2 2",
    fallback: "default",
    draw: (tint: string) =>
      `<path d="M2 2l21 12-8.5 2.5L11 26z" fill="${tint}" stroke="${OUTLINE}" stroke-width="2" stroke-linejoin="round"/>` +
      `<path d="M3.5 3.7L13.7 16 11 23z" fill="${OUTLINE}" opacity=".25"/>`,
  },
  sights: {
    hotSpot: "16 16",
    fallback: "crosshair",
    draw(tint: string) {
      const path =
        'd="M16 2v9M16 21v9M2 16h9M21 16h9M7 16a9 9 0 1 0 18 0a9 9 0 1 0-18 0" fill="none" stroke-linecap="round"';
      return `<path ${path} stroke="${OUTLINE}" stroke-width="4"/><path ${path} stroke="${tint}" stroke-width="1.8"/>`;
    },
  },
};

let shown = "";

function cursorImage(shape: keyof typeof SHAPES, relationship: Relationship): string {
  const { hotSpot, fallback, draw } = SHAPES[shape];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">${draw(TINTS[relationship])}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") ${hotSpot}, ${fallback}`;
}

/** The cursor, in the colour of what it is on, and the box being dragged. */
export function showCursor({ controls, match, hud, player }: Session): void {
  const { orders, pointer } = controls;
  const isAiming = (orders.aiming !== undefined && !orders.aiming.building) || pointer.brush !== undefined;
  const shape = isAiming ? "sights" : "arrow";
  const relationship = relationshipOf(match.game, player, hud.aim.pointedAt);
  const { showsCursor, showsDrag } = controls.mode;
  const wanted = showsCursor ? `${shape} ${relationship}` : "none";
  if (shown !== wanted) {
    shown = wanted;
    byId("battlefield").dataset.cursor = shown;
    byId("battlefield").style.cursor = showsCursor ? cursorImage(shape, relationship) : "none";
  }
  const outline = byId("selection-box");
  const { box } = pointer;
  outline.hidden = !box || !showsDrag;
  if (!box) return;
  outline.style.left = `${box.minX}px`;
  outline.style.top = `${box.minY}px`;
  outline.style.width = `${box.maxX - box.minX}px`;
  outline.style.height = `${box.maxY - box.minY}px`;
}
