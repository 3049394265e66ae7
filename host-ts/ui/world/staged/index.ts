import type { Game } from "../../../game/game.ts";
import { playerLooks } from "../../stage/player-looks.ts";
import type { Stage } from "../../stage/stage.ts";
import type { WorldView } from "../world-view.ts";
import { followBolts } from "./bolts.ts";
import { followDecals } from "./decals.ts";
import { followEffects } from "./effects.ts";
import { followIndicators } from "./indicators.ts";
import { followSurroundings } from "./surroundings.ts";
import { followTags } from "./tags.ts";
import { followUnitLooks } from "./units.ts";

/** What carries a script's stage into a world view. Each is to be called once a frame. */
export function stageFollowers(stage: Stage, game: Game, view: WorldView): (() => void)[] {
  return [
    () => view.teamColors.assign(playerLooks(stage).colors),
    followEffects(stage, view.models),
    followBolts(stage, view.beams),
    followTags(stage, view.texts),
    followDecals(stage, view.splats),
    followIndicators(stage, game, view),
    followUnitLooks(stage, game, view),
    followSurroundings(stage, view),
  ];
}
