// A realm with the HUD on it, worked through the frames as the page would.
import * as assert from "uvu/assert";
import { openGrid, withGrid, withTrees } from "../../benches/arena.ts";
import { writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { takeSeat } from "../../benches/seat.ts";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { SLOT_MASK } from "../../host-ts/core/codes.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { plainText } from "../../host-ts/ui/wording/plain-text.ts";
import { assertNumbers } from "../frames/support.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";

export { change, changed, custom } from "../../benches/fuzz/samples/object-changes.ts";
export const SECOND = 32;

async function worldWith({ units, abilities, files = {} }) {
  const members = new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
  if (units) members.set("war3map.w3u", writeObjectChanges("unit", units));
  if (abilities) members.set("war3map.w3a", writeObjectChanges("ability", abilities));
  if (members.size === 0) return flat;
  const base = await openBaseFiles(undefined, assert.unreachable);
  return loadWorld(
    base.withLayer(memoryLayer("changes", members)),
    await openMapLayer("flat", base),
    () => {},
  );
}

/** `units` and `abilities` are a map's object changes, and `files` its texts by path. The rest goes to `realm`. */
export async function seated({ units, abilities, files, trees = [], ...options } = {}) {
  const world = withTrees(withGrid(await worldWith({ units, abilities, files }), openGrid(256)), trees);
  const field = await realm({ world, gold: 5000, lumber: 5000, food: 50, ...options });
  const warnings = [];
  const { tree, controls, hud, frame } = await takeSeat(field.match, world, (text) => warnings.push(text));
  controls.rig.jumpTo({ x: 0, y: 0, distance: 3000 });

  /** One picture, late enough that every panel is refreshed. */
  const look = () => frame(0.5);
  const find = (name, context = 0) => tree.find(name, context) ?? assert.unreachable(`no frame ${name}`);
  const centreOf = ({ rect }) => [(rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2];
  const regionOf = (named) => (typeof named === "string" ? find(named) : named);
  const pixelOf = (goal) =>
    controls.picker.pixelOfGround(
      Array.isArray(goal) ? { x: goal[0], y: goal[1] } : field.game.units.positionOf(goal),
    );

  async function play(ticks = 1) {
    await field.match.advance(ticks);
    look();
  }

  function hover(named) {
    tree.input.pointerMove(...centreOf(regionOf(named)));
    look();
  }

  function click(named, button = "left", keys = {}) {
    Object.assign(hud.modifiers, { shift: false, control: false, alt: false }, keys);
    tree.input.pointerDown(...centreOf(regionOf(named)), button);
    tree.input.pointerUp(...centreOf(regionOf(named)), button);
    look();
  }

  /** `goal` is a unit or `[x, y]`. */
  function clickWorld(goal, button = "left", keys = {}) {
    Object.assign(hud.modifiers, { shift: false, control: false, alt: false }, keys);
    const input = { ...pixelOf(goal), button, ...hud.modifiers, seconds: tree.clock.seconds };
    tree.input.pointerLeave();
    controls.pointer.press(input);
    controls.pointer.release(input);
    look();
  }

  function slotOf(id) {
    const slot = controls.card.buttons().findIndex((button) => button?.id === id);
    assert.ok(slot >= 0, `the card has no ${id}`);
    return find(`CommandButton_${slot}`);
  }

  look();
  return Object.assign(field, {
    tree,
    controls,
    hud,
    warnings,
    frame,
    look,
    find,
    play,
    hover,
    click,
    clickWorld,
    pixelOf,
    slotOf,
    /** Makes a unit and selects it. */
    async pick(type, place = [0, 0], player = 0) {
      const unit = field.place(type, place, player);
      await this.select(unit);
      return unit;
    },
    async select(...selected) {
      await field.match.advance(1);
      controls.selection.set(selected);
      look();
    },
    setMana(unit, mana) {
      field.core.views.units.mana[unit & SLOT_MASK] = mana;
    },
    hoverWorld(goal) {
      tree.input.pointerLeave();
      controls.pointer.move(pixelOf(goal));
      look();
    },
    press(key, shift = false) {
      const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
      controls.keyDown({ code, key, shift, control: false, seconds: tree.clock.seconds });
      look();
    },
    /** Without markup. Undefined while it is hidden. */
    text: (name, context = 0) =>
      find(name, context).visible ? plainText(find(name, context).text) : undefined,
    cardIds: () => controls.card.buttons().map((button) => button?.id),
    /** The rows of the tooltip over a frame, without markup. */
    tipOf(named) {
      hover(named);
      const tooltip = hud.context.tooltips.frame;
      const textOf = (row) => row.text ?? row.amounts?.map(({ text }) => text).join(" ");
      return tooltip.visible ? tooltip.rows.flatMap((row) => textOf(row) ?? []).map(plainText) : undefined;
    },
  });
}

/** `[x, y, width, height]` of its top left corner from another's. */
export function assertFromTopLeft({ rect }, origin, expected) {
  const size = [rect.right - rect.left, rect.top - rect.bottom];
  assertNumbers([rect.left - origin.rect.left, rect.top - origin.rect.top, ...size], expected);
}

export function iconOf(button) {
  return button.find("CommandButtonIcon").look;
}
