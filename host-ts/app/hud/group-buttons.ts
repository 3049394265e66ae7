import { CONTROL_GROUP_COUNT } from "../../ui/control-groups.ts";
import { byId, element, formatCount, setText } from "../dom.ts";
import type { Panel } from "./panel.ts";

export function createGroupButtons(): Panel {
  // In the keyboard's order, which ends with 0.
  const buttons = Array.from({ length: CONTROL_GROUP_COUNT }, (_, index) => {
    const group = (index + 1) % CONTROL_GROUP_COUNT;
    const count = element("span");
    const button = element("button", { hidden: true }, element("kbd", {}, String(group)), " ", count);
    return { group, count, button };
  });
  byId("control-groups").append(...buttons.map(({ button }) => button));
  return {
    attach({ controls }) {
      for (const { group, button } of buttons) {
        button.onclick = (event) => controls.recallGroup(group, event.timeStamp / 1000);
      }
    },
    refresh({ controls }) {
      for (const { group, count, button } of buttons) {
        const size = controls.groups.units(group).length;
        button.hidden = size === 0;
        setText(count, formatCount(size));
      }
    },
  };
}
