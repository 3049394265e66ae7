import type { Widget } from "../../game/commands.ts";
import { itemOf } from "../../game/items/item-state.ts";
import { FontString } from "../frames/font-string.ts";
import { Button } from "../frames/widgets/button.ts";
import { Model } from "../frames/widgets/model.ts";
import type { HudContext, Panel } from "./context.ts";
import { lifeColor, teamColor } from "./style.ts";
import { type Vitals, vitalsOf } from "./vitals.ts";

/** The lead unit's face, life and mana. Holding it keeps the camera on the unit. */
export function createPortrait({ game, tree, controls, hasImage }: HudContext): Panel {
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

  /** The game keeps a finer head beside most of its models. */
  function portraitFile(file: string | undefined): string | undefined {
    const head = file?.replace(/\.md[lx]$/i, "_portrait.mdx");
    return head && hasImage(head) ? head : file;
  }

  function describe(lead: Widget): { file?: string; owner: number; vitals?: Vitals } {
    if (lead > 0) {
      const { definition, owner, isInvulnerable } = game.units.statsOf(lead);
      const vitals = isInvulnerable && definition.isBuilding ? undefined : vitalsOf(game, lead);
      return { file: portraitFile(definition.model), owner, vitals };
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
      const { file, owner, vitals } = describe(selection.lead);
      model.set({ file, teamColor: teamColor(owner) });
      lifeText.setText(vitals ? `${vitals.life} / ${vitals.mostLife}` : "");
      manaText.setText(vitals?.mostMana ? `${vitals.mana} / ${vitals.mostMana}` : "");
      if (vitals) lifeText.setFont({ color: lifeColor(Math.min(vitals.life / vitals.mostLife, 1)) });
    },
  };
}
