import { loadNodePlatform } from "../../host-ts/cli/core-platform.ts";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { POSE_WORDS, POSE_X, POSE_Y, SLOT_MASK, TICKS_PER_SECOND } from "../../host-ts/core/published.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";
import { Controls } from "../../host-ts/ui/controls/controls.ts";
import { unitsWhere } from "../../host-ts/ui/poses.ts";
import { Ground } from "../../host-ts/ui/terrain/ground.ts";
import { playableArea } from "../../host-ts/ui/terrain/map-areas.ts";

const ignore = () => {};
export const base = await openBaseFiles(undefined, ignore);
const world = await loadWorld(base, await openMapLayer("flat", base), ignore);
const platform = await loadNodePlatform();

/** Player 0 at the controls of a real match on `flat`, with no page. */
export async function sitDown({ armyUnits = 0, distance = 4000, fog = false } = {}) {
  const match = await Match.start(world, platform, { seed: 1, armyUnits, threads: 0, fog, viewer: 0 });
  const { game } = match;
  const ground = new Ground(world.map.terrain, game.decks);
  const submit = (command) => match.submit(command);
  const controls = new Controls({ game, player: 0, ground, bounds: playableArea(world.map), submit });
  controls.rig.jumpTo({ x: 0, y: 0, distance });
  let seconds = 0;

  function pixelOf({ x, y }) {
    const pixel = { x: 0, y: 0 };
    controls.rig.camera.worldToScreen(x, y, ground.heightAt(x, y), pixel);
    return pixel;
  }

  function placeOf(unit) {
    const pose = (unit & SLOT_MASK) * POSE_WORDS;
    return { x: game.current.poseFloats[pose + POSE_X], y: game.current.poseFloats[pose + POSE_Y] };
  }

  /** A second apart, unless `quick`, so that two inputs are not taken for a double one. */
  function modifiers({ shift = false, control = false, quick = false }) {
    seconds += quick ? 0.1 : 1;
    return { shift, control, seconds };
  }

  function drag(from, to, { button = "left", ...options } = {}) {
    const held = { button, ...modifiers(options) };
    controls.pointer.press({ ...pixelOf(from), ...held });
    controls.pointer.release({ ...pixelOf(to), ...held });
  }

  async function play(ticks) {
    await match.advance(ticks);
    controls.update(seconds + match.tick / TICKS_PER_SECOND, 1);
  }

  return {
    match,
    controls,
    submit,
    placeOf,
    drag,
    play,
    click: (point, options) => drag(point, point, options),
    rightClick: (point, options) => drag(point, point, { ...options, button: "right" }),
    press: (code, { key = code.replace(/^(Key|Digit)/, ""), ...options } = {}) =>
      controls.keyDown({ code, key, ...modifiers(options) }),
    selected: () => [...controls.selection.units].sort(),
    async spawn(unitTypeId, x, y, { player = 0, count = 1 } = {}) {
      const before = new Set(unitsWhere(game.current, () => true));
      submit({ kind: "spawn", player, unitTypeId, count, x, y });
      await play(1);
      return [...unitsWhere(game.current, () => true)].filter((unit) => !before.has(unit)).sort();
    },
  };
}
