import { ORDER_KEYS } from "../../ui/keys.ts";
import type { OrderName } from "../../ui/orders.ts";
import { byId, element } from "../dom.ts";
import type { Session } from "../session.ts";
import { icon } from "./icons.ts";
import type { Panel } from "./panel.ts";

const ORDER_TEXTS: Record<OrderName, { label: string; title: string }> = {
  move: { label: "Move", title: "Go to a spot, or follow a unit, without stopping to fight" },
  stop: { label: "Stop", title: "Drop every order" },
  holdposition: { label: "Hold", title: "Stand firm, and fight only what comes in range" },
  attack: { label: "Attack", title: "Attack a unit, or march to a spot and fight on the way" },
  patrol: { label: "Patrol", title: "March to and fro, and fight on the way" },
};

export function createOrderButtons(): Panel {
  const buttons = ORDER_KEYS.map(({ order, letter }) => {
    const { label, title } = ORDER_TEXTS[order];
    return { order, button: element("button", { title }, icon(order), label, element("kbd", {}, letter)) };
  });
  const armyButton = element(
    "button",
    { title: "Select your whole army (Ctrl+A)", ariaPressed: "false" },
    icon("army"),
    "Army",
  );
  byId("orders").append(...buttons.map(({ button }) => button), armyButton);
  return {
    attach({ controls }: Session) {
      armyButton.onclick = () => controls.selectArmy();
      for (const { order, button } of buttons) {
        button.onclick = (event) => controls.orders.choose(order, event.shiftKey);
      }
    },
    refresh({ controls }) {
      for (const { order, button } of buttons) {
        button.disabled = !controls.orders.available;
        button.ariaPressed = String(controls.orders.aiming === order);
      }
    },
  };
}
