import { SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { FontString } from "../frames/font-string.ts";
import { Button } from "../frames/widgets/button.ts";
import { Model } from "../frames/widgets/model.ts";
import type { HudContext, Panel } from "./context.ts";
import { lifeColor, teamColor } from "./style.ts";

export interface Vitals {
  readonly life: number;
  readonly mostLife: number;
  readonly mana: number;
  readonly mostMana: number;
}

/** In whole points. Life rounds up, so that nothing alive shows none; mana rounds down, to what can be spent. */
export function vitalsOf(game: Game, unit: Handle): Vitals {
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  return {
    life: Math.max(Math.ceil(life[slot]), 0),
    mostLife: Math.ceil(maximumLife[slot]),
    mana: Math.floor(mana[slot]),
    mostMana: Math.floor(maximumMana[slot]),
  };
}

/** The lead unit's face, life and mana. Holding it keeps the camera on the unit. */
export function createPortrait({ game, tree, controls, hasImage }: HudContext): Panel {
  const model = tree.get("Portrait", Model);
  const button = tree.get("PortraitButton", Button);
  const lifeText = tree.get("PortraitLifeText", FontString);
  const manaText = tree.get("PortraitManaText", FontString);
  const { selection, orders, rig } = controls;
  let followed: Handle = 0;

  button.on("mouseDown", (pressed) => {
    const unit = selection.lead;
    if (unit <= 0 || pressed !== "left") return;
    if (orders.aiming) orders.confirm({ ...game.units.positionOf(unit), widget: unit }, false);
    else followed = unit;
    follow();
  });
  button.on("mouseUp", () => {
    followed = 0;
  });

  function follow(): void {
    if (game.units.isAlive(followed)) rig.lookAt(game.units.positionOf(followed));
  }

  /** The game keeps a finer head beside most of its models. */
  function portraitFile(file: string | undefined): string | undefined {
    const head = file?.replace(/\.md[lx]$/i, "_portrait.mdx");
    return head && hasImage(head) ? head : file;
  }

  return {
    animate: follow,
    refresh() {
      const unit = selection.lead;
      for (const part of [model, lifeText, manaText]) part.setShown(unit > 0);
      if (unit <= 0) return;
      const { definition, owner, isInvulnerable } = game.units.statsOf(unit);
      const { life, mostLife, mana, mostMana } = vitalsOf(game, unit);
      model.set({ file: portraitFile(definition.model), teamColor: teamColor(owner) });
      lifeText.setText(isInvulnerable && definition.isBuilding ? "" : `${life} / ${mostLife}`);
      lifeText.setFont({ color: lifeColor(life / mostLife) });
      manaText.setText(mostMana > 0 ? `${mana} / ${mostMana}` : "");
    },
  };
}
