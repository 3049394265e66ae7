import { Button } from "../../frames/widgets/button.ts";
import { buttonEffects, fitsPattern } from "../../stage/button-signs.ts";
import type { HudContext, Panel } from "../context.ts";
import { IconButton, type IconLook } from "../icon-button.ts";
import { buttonTip } from "./button-tip.ts";
import { CARD_SLOTS, type CardButton, isGreyed, namedButton } from "./card-button.ts";

export function lookOf(button: CardButton): IconLook {
  return {
    icon: button.icon,
    hotkey: button.action && !isGreyed(button) ? button.hotkey : "",
    number: button.number?.toString(),
    cooldown: button.cooldown,
    isGreyed: isGreyed(button),
    isShortOfMana: button.refusal === "Nomana",
    isGlowing: button.autocast?.isOn ?? (button.action === "skills" && button.number !== undefined),
    isLit: button.isLit,
  };
}

/** Shows the command card on the console's twelve buttons. */
export function createCardPanel(context: HudContext): Panel {
  const { stage, tree, tooltips, modifiers } = context;
  const { card } = context.controls;
  let shown: (CardButton | undefined)[] = [];
  const slots = Array.from({ length: CARD_SLOTS }, (_, slot) => {
    const frame = tree.get(`CommandButton_${slot}`, Button);
    frame.on("click", (pressed) => {
      if (pressed === "left") card.pressSlot(slot, modifiers.shift);
      else if (pressed === "right" && !card.back()) card.switchAutocast(slot);
    });
    tooltips.attach(frame, () => shown[slot] && buttonTip(context, shown[slot]));
    return new IconButton(context, frame);
  });
  return {
    refresh() {
      shown = card.buttons();
      const wanted = [...buttonEffects(stage), ...card.pointedOut];
      const isPointedOut = (button: CardButton) =>
        wanted.some((pattern) => fitsPattern(namedButton(button), pattern));
      for (const [slot, button] of shown.entries())
        slots[slot].show(button && { ...lookOf(button), isPointedOut: isPointedOut(button) });
    },
  };
}
