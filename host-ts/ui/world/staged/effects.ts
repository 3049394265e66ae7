import { fixedColor } from "../../player-colors.ts";
import type { Stage } from "../../stage/stage.ts";
import { briefEffects, type Effect, stagedEffects } from "../../stage/world-things.ts";
import type { LooseModel, LooseModels } from "../loose-models.ts";
import { Mirror } from "./mirror.ts";
import { Prompter } from "./prompter.ts";

/** With this many loose models, a destroyed effect goes without its Death. */
const CROWDED = 8192;

interface ShownEffect {
  readonly model: LooseModel;
  readonly prompter: Prompter;
  seek?: Effect["seek"];
}

/** Shows a script's special effects as loose models. */
export function followEffects(stage: Stage, models: LooseModels): () => void {
  function make({ art, unit, attachment, start }: Effect): ShownEffect {
    const model = models.add({ art, unit, attachment, isEffect: true });
    model.start = start;
    return { model, prompter: new Prompter() };
  }

  function refresh(effect: Effect, shown: ShownEffect): void {
    const { model, prompter } = shown;
    model.x = effect.x;
    model.y = effect.y;
    model.height = effect.height;
    model.facing = effect.unit ? undefined : effect.yaw;
    model.pitch = effect.pitch;
    model.roll = effect.roll;
    model.scale = effect.scale * effect.stretch;
    model.tint = effect.tint;
    model.player = effect.color === undefined ? undefined : fixedColor(effect.color);
    prompter.prompt(effect.acting, models, model);
    if (effect.seek && effect.seek !== shown.seek) models.seek(model, effect.seek.seconds);
    shown.seek = effect.seek;
  }

  const mirror = new Mirror<Effect, ShownEffect>({
    make,
    refresh,
    end(shown, effect) {
      // Scripts move an effect out of sight just before they destroy it, to hide its Death.
      refresh(effect, shown);
      if (models.all.length < CROWDED) models.end(shown.model);
      else models.remove(shown.model);
    },
    drop: ({ model }) => models.remove(model),
  });

  return () => {
    for (const effect of briefEffects.take(stage)) {
      if (mirror.shown.has(effect) || models.all.length >= CROWDED) continue;
      const shown = make(effect);
      refresh(effect, shown);
      shown.model.end = effect.start;
    }
    mirror.follow(stagedEffects(stage));
  };
}
