import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { type LastingVisual, lastingVisuals } from "../../game/spells/lasting-visuals.ts";
import type { Anchor as SpellAnchor, Visual } from "../../game/spells/visuals.ts";
import { type Anchor, attachmentNamed } from "./anchors.ts";
import { type Beam, type Beams, beamStyleOf } from "./beams.ts";
import { type FloatingTexts, TEXT_COLORS } from "./floating-texts.ts";
import type { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";

/** Where a missile or a beam meets a unit on foot, or a place. */
const CHEST_HEIGHT = 55;

interface Lists {
  readonly models: LooseModels;
  readonly beams: Beams;
  readonly texts: FloatingTexts;
}

function beamEnd({ x, y, unit }: SpellAnchor): Anchor {
  return unit ? { unit, attachment: "chest" } : { x, y, height: CHEST_HEIGHT };
}

/** Shows what the rules announce of spells and blows, and mirrors the missiles, channels and fields that last. */
export class SpellArt {
  private readonly lastingModels: Kept<string, LooseModel>;
  private readonly lastingBeams: Kept<string, Beam>;
  private lasting: readonly LastingVisual[] = [];
  private tick = -1;

  constructor(
    private readonly game: Game,
    private readonly lists: Lists,
  ) {
    this.lastingModels = lists.models.kept();
    this.lastingBeams = lists.beams.kept();
    game.hooks.visual.listen((visual) => this.showOnce(visual));
    game.hooks.missed.listen((_, attacker) => {
      if (!game.units.exists(attacker)) return;
      lists.texts.add({
        text: "miss",
        ...game.units.positionOf(attacker),
        color: TEXT_COLORS.harm,
        size: 14,
      });
    });
  }

  update(alpha: number): void {
    const { game } = this;
    if (game.tick !== this.tick) this.lasting = lastingVisuals(game);
    this.tick = game.tick;
    for (const visual of this.lasting) this.showLasting(visual, alpha);
    this.lastingModels.endRound();
    this.lastingBeams.endRound();
  }

  private showOnce(visual: Visual): void {
    const { models, beams, texts } = this.lists;
    if (visual.kind === "model") {
      models.playOnce({ ...visual.at, art: visual.model, attachment: attachmentNamed(visual.attachment) });
    } else if (visual.kind === "beam") {
      const { from, to, lightning, seconds } = visual;
      beams.add({ from: beamEnd(from), to: beamEnd(to), style: beamStyleOf(lightning) }, seconds);
    } else {
      const amount = Math.round(visual.amount);
      const look =
        visual.meaning === "mana"
          ? { text: `-${amount}`, color: TEXT_COLORS.mana }
          : { text: `${amount}!`, color: TEXT_COLORS.harm };
      texts.add({ ...look, x: visual.at.x, y: visual.at.y });
    }
  }

  private showLasting(visual: LastingVisual, alpha: number): void {
    const { models, beams } = this.lists;
    if (visual.kind === "beam") {
      const { key, from, to, lightning } = visual;
      this.lastingBeams.keep(key, () =>
        beams.add({ from: beamEnd(from), to: beamEnd(to), style: beamStyleOf(lightning) }),
      );
      return;
    }
    const model = this.lastingModels.keep(visual.key, () => models.add({ art: visual.model }));
    if (visual.kind === "model") {
      Object.assign(model, visual.at, { areaRadius: visual.radius });
      return;
    }
    const { before, at, arc, travelled, remaining, caster, target } = visual;
    const [stepX, stepY] = [at.x - before.x, at.y - before.y];
    const range = Math.max(travelled + remaining, 1);
    const progress = Math.max(travelled - Math.hypot(stepX, stepY) * (1 - alpha), 0) / range;
    const [start, end] = [this.chestHeightOf(caster), this.chestHeightOf(target)];
    model.x = before.x + stepX * alpha;
    model.y = before.y + stepY * alpha;
    model.height = start + (end - start) * progress + 4 * arc * range * progress * (1 - progress);
    if (stepX !== 0 || stepY !== 0) model.facing = Math.atan2(stepY, stepX);
  }

  private chestHeightOf(unit: Handle): number {
    const { units } = this.game;
    return CHEST_HEIGHT + (units.isAlive(unit) ? units.statsOf(unit).moveHeight : 0);
  }
}
