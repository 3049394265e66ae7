import type { Game } from "../../game/game.ts";
import { Hook } from "../../game/hook.ts";
import type { Camera } from "../camera/camera.ts";
import { TeamColors } from "../player-colors.ts";
import type { Sky } from "../sky/sky.ts";
import type { Stage } from "../stage/stage.ts";
import { BattleArt } from "./battle-art.ts";
import { Beams } from "./beams.ts";
import { BuildingFires } from "./building-fires.ts";
import { BuildingGrounds } from "./building-grounds.ts";
import { EconomyArt } from "./economy-art.ts";
import { FloatingTexts, TEXT_COLORS } from "./floating-texts.ts";
import { Guises } from "./guises.ts";
import { Land } from "./land.ts";
import { LooseModels } from "./loose-models.ts";
import { type BuildingPreview, PlayerMarks } from "./player-marks.ts";
import { RememberedBuildings } from "./remembered-buildings.ts";
import { Sleepers } from "./sleepers.ts";
import { SpellArt } from "./spell-art.ts";
import { Splats } from "./splats.ts";
import { stageFollowers } from "./staged/index.ts";
import { UnitDirections } from "./unit-directions.ts";
import { WorldClock } from "./world-clock.ts";

/** The camera sees no farther from its target than this many times its distance. */
const VIEW_REACH = 1.2;
const UNIT_TEXT_HEIGHT = 100;
const BUILDING_TEXT_HEIGHT = 220;
const LUMBER_BOUNTY_LIFT = 70;
const RALLY_FLAG = "UI\\Feedback\\RallyPoint\\RallyPoint.mdx";
const GOLD_CREDIT = "UI\\Feedback\\GoldCredit\\GoldCredit.mdx";

/** All that one player is shown in the world besides terrain, scenery and units. It needs no page. */
export class WorldView {
  readonly clock: WorldClock;
  readonly models: LooseModels;
  readonly beams: Beams;
  readonly splats: Splats;
  readonly texts: FloatingTexts;
  readonly guises: Guises;
  readonly units: UnitDirections;
  readonly land: Land;
  readonly teamColors: TeamColors;
  readonly sky: Sky = { weather: [] };
  /** A drawn model has passed one of its sound events. `code` is the four letters that the sound tables know. */
  readonly modelSounds = new Hook<[code: string, x: number, y: number]>();
  /** Set it while a building is being placed. */
  preview?: BuildingPreview;
  /** The model that the player's skin names, where there is one. */
  rallyFlag: string | undefined;
  private readonly economy: EconomyArt;
  private readonly fires: BuildingFires;
  private readonly grounds: BuildingGrounds;
  private readonly sleepers: Sleepers;
  private readonly spells: SpellArt;
  private readonly remembered: RememberedBuildings;
  private readonly marks: PlayerMarks;
  private readonly followers: readonly (() => void)[];

  /** `stage` is that of the match's script, if it has one. */
  constructor(game: Game, player: number, camera: Camera, stage?: Stage) {
    this.clock = new WorldClock(game);
    this.teamColors = new TeamColors(game.roster.neutralHostile);
    this.models = new LooseModels(this.clock);
    this.land = new Land(game.terrain);
    this.beams = new Beams(this.clock);
    this.splats = new Splats(this.clock);
    this.texts = new FloatingTexts(
      this.clock,
      (x, y) => Math.hypot(x - camera.target[0], y - camera.target[1]) < camera.distance * VIEW_REACH,
    );
    this.economy = new EconomyArt(game, this.models);
    this.fires = new BuildingFires(game, this.models);
    this.units = new UnitDirections(game, this.clock);
    this.guises = new Guises(game, player, this.units);
    this.grounds = new BuildingGrounds(game, this.splats);
    new BattleArt(game, camera, this).listen();
    this.sleepers = new Sleepers(game, this.models);
    this.spells = new SpellArt(game, this);
    this.remembered = new RememberedBuildings(game, this.models);
    this.marks = new PlayerMarks(game, player, this.models);
    this.followers = stage ? stageFollowers(stage, game, this) : [];
    game.hooks.income.listen((earner, resource, net, source, isBounty) => {
      if (earner !== player || net <= 0 || !game.units.exists(source)) return;
      if (isBounty && resource === "gold")
        this.models.playOnce({ art: GOLD_CREDIT, ...game.units.positionOf(source) });
      // One kill may pay both at once.
      const lift = isBounty && resource === "lumber" ? LUMBER_BOUNTY_LIFT : 0;
      const height =
        (game.units.definitionOf(source).isBuilding ? BUILDING_TEXT_HEIGHT : UNIT_TEXT_HEIGHT) + lift;
      this.texts.add({
        text: `+${net}`,
        ...game.units.positionOf(source),
        height,
        color: TEXT_COLORS[resource],
      });
    });
  }

  /** Once a frame, before drawing. `alpha` runs from the previous tick to the current one. */
  update(realSeconds: number, alpha: number, selected: Uint32Array): void {
    this.clock.advance(realSeconds, alpha);
    for (const follow of this.followers) follow();
    this.economy.update();
    this.fires.update();
    this.grounds.update();
    this.remembered.update();
    this.sleepers.update();
    this.spells.update(alpha);
    this.marks.update(selected, this.preview, this.rallyFlag ?? RALLY_FLAG);
    this.models.update();
    this.beams.update();
    this.splats.update();
    this.texts.update();
  }
}
