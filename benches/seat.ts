// Player 0's controls and HUD on a match, with no page: for benchmarks and tests.

import { CELL_SIZE } from "../host-ts/core/codes.ts";
import type { Warn } from "../host-ts/io/bytes/input-error.ts";
import type { World } from "../host-ts/match/load-world.ts";
import type { Match } from "../host-ts/match/match.ts";
import { GAME_DISTANCE } from "../host-ts/ui/camera/camera.ts";
import { CameraDirector } from "../host-ts/ui/camera/camera-director.ts";
import { Controls } from "../host-ts/ui/controls/controls.ts";
import { FdfLibrary } from "../host-ts/ui/fdf/library.ts";
import { Skins } from "../host-ts/ui/fdf/skins.ts";
import { FrameTree } from "../host-ts/ui/frames/tree.ts";
import { Hud, loadConsole } from "../host-ts/ui/hud/hud.ts";
import { addScriptPanels } from "../host-ts/ui/hud/script/script-panels.ts";
import { WorldView } from "../host-ts/ui/world/world-view.ts";

const PLAYER = 0;
const WINDOW = [1280, 720] as const;
const LEVEL_GROUND = { heightAt: () => 0 };

export interface Seat {
  readonly tree: FrameTree;
  readonly controls: Controls;
  readonly hud: Hud;
  /** All that the page does for the HUD in one picture, short of the GPU. */
  frame(elapsedSeconds: number): void;
}

export async function takeSeat(match: Match, { files }: World, warn: Warn): Promise<Seat> {
  const { game } = match;
  const { originX: minX, originY: minY, width, height } = game.core.grid;
  const bounds = { minX, minY, maxX: minX + width * CELL_SIZE, maxY: minY + height * CELL_SIZE };
  const tree = new FrameTree(warn);
  const fdf = new FdfLibrary(tree, files);
  await loadConsole(fdf, await Skins.load(files), game.players[PLAYER].race);
  const submit = match.submit.bind(match);
  const controls = new Controls({
    game,
    player: PLAYER,
    ground: LEVEL_GROUND,
    bounds,
    submit,
    stage: match.script?.stage,
  });
  tree.resize(...WINDOW);
  controls.rig.resize(...WINDOW);
  const worldView = new WorldView(game, PLAYER, controls.rig.camera);
  const terrain = { picture: { width: 1, height: 1, pixels: new Uint8Array(4) }, area: bounds };
  const hud = new Hud({ game, player: PLAYER, controls, worldView, fdf, files, terrain });
  if (match.script) addScriptPanels(hud, submit);
  const director = match.script && new CameraDirector(game, controls, GAME_DISTANCE);
  let seconds = 0;
  return {
    tree,
    controls,
    hud,
    frame(elapsedSeconds) {
      seconds += elapsedSeconds;
      director?.direct(1);
      controls.update(seconds, elapsedSeconds);
      director?.report(true, (name, values) => submit({ kind: "input", player: PLAYER, name, values }));
      tree.advance(elapsedSeconds);
      hud.update(seconds);
      // Asking for the draw list is what lays the tree out.
      void tree.drawing.items;
    },
  };
}
