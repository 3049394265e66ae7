import type { Widget } from "../../game/commands.ts";
import { itemOf } from "../../game/items/item-state.ts";
import type { ModelLook } from "../frames/drawing/draw-items.ts";
import { FontString } from "../frames/font-string.ts";
import type { Color } from "../frames/geometry.ts";
import { Button } from "../frames/widgets/button.ts";
import { Model } from "../frames/widgets/model.ts";
import { PLAYER_COLORS } from "../player-colors.ts";
import type { Transmission } from "../stage/interface-mode.ts";
import { transmissionAt } from "../stage/interface-mode.ts";
import { colorOfPlayer } from "../stage/player-looks.ts";
import type { HudContext, Panel } from "./context.ts";
import { lifeColor, teamColor } from "./style.ts";
import { type Vitals, vitalsOf } from "./vitals.ts";

/** The game keeps a finer head beside most of its models. */
function portraitFile({ hasImage }: HudContext, file: string | undefined): string | undefined {
  const head = file?.replace(/\.md[lx]$/i, "_portrait.mdx");
  return head && hasImage(head) ? head : file;
}

/** As in the world, where the colours past a map's last player are the neutral one. */
function liveryOf({ game }: HudContext, color: number): Color {
  return teamColor(color < game.roster.neutralHostile ? color : PLAYER_COLORS.length);
}

export function faceOfSpeaker(context: HudContext, { unitTypeId, color }: Transmission): Partial<ModelLook> {
  const { model, animationTags } = context.game.objects.unit(unitTypeId) ?? {};
  return { file: portraitFile(context, model), tags: animationTags, teamColor: liveryOf(context, color) };
}

/** The lead unit's face, life and mana. Holding it keeps the camera on the unit. */
export function createPortrait(context: HudContext): Panel {
  const { game, stage, tree, controls, hasImage } = context;
  const model = tree.get("Portrait", Model);
  const button = tree.get("PortraitButton", Button);
  const lifeText = tree.get("PortraitLifeText", FontString);
  const manaText = tree.get("PortraitManaText", FontString);
  const { selection, orders, tracker } = controls;

  button.on("mouseDown", (pressed) => {
    const unit = selection.lead;
    if (unit <= 0 || pressed !== "left") return;
    if (orders.aiming) orders.confirm({ ...game.units.positionOf(unit), widget: unit }, false);
    else {
      tracker.followed = unit;
      tracker.update();
    }
  });
  button.on("mouseUp", () => {
    tracker.followed = 0;
  });

  function describe(lead: Widget): {
    file?: string;
    tags?: readonly string[];
    owner: number;
    vitals?: Vitals;
  } {
    if (lead > 0) {
      const { definition, owner, isInvulnerable } = game.units.statsOf(lead);
      const vitals = isInvulnerable && definition.isBuilding ? undefined : vitalsOf(game, lead);
      return { file: portraitFile(context, definition.model), tags: definition.animationTags, owner, vitals };
    }
    const owner = game.roster.neutralPassive;
    const { definition } = game.destructables.get(lead) ?? {};
    if (!definition) return { file: game.objects.item(itemOf(game, lead)?.typeId ?? "")?.model, owner };
    const vitals = {
      life: Math.ceil(game.destructables.lifeOf(lead)),
      mostLife: game.destructables.maximumLifeOf(lead),
      mana: 0,
      mostMana: 0,
    };
    const own = game.objects.catalogs.destructable.get(definition.id)?.path("bgpm", ".mdx");
    return { file: [own, definition.model].find((file) => file && hasImage(file)), owner, vitals };
  }

  return {
    refresh() {
      const speech = transmissionAt(stage, game.tick);
      const { file, tags, owner, vitals } = describe(speech ? 0 : selection.lead);
      model.set(
        speech
          ? faceOfSpeaker(context, speech)
          : { file, tags, teamColor: liveryOf(context, colorOfPlayer(stage, owner)) },
      );
      lifeText.setText(vitals ? `${vitals.life} / ${vitals.mostLife}` : "");
      manaText.setText(vitals?.mostMana ? `${vitals.mana} / ${vitals.mostMana}` : "");
      if (vitals) lifeText.setFont({ color: lifeColor(Math.min(vitals.life / vitals.mostLife, 1)) });
    },
  };
}
