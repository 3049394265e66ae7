import { OverlayBuilder, type OverlayName } from "../../ui/overlays/overlay-builder.ts";
import { element } from "../browser/dom.ts";
import { reportFailure } from "../browser/message.ts";
import type { Panel } from "../hud/panel.ts";
import type { Session } from "../session/session.ts";

const SWITCHES: readonly { name: OverlayName; label: string; legend: string; excludes?: OverlayName }[] = [
  {
    name: "pathing",
    label: "Pathing",
    legend:
      "Red blocks walking, purple flying too, blue building. Orange is too narrow for the selected unit.",
    excludes: "regions",
  },
  {
    name: "regions",
    label: "Regions",
    legend: "Ground of one colour is connected, for the selected unit's size.",
    excludes: "pathing",
  },
  {
    name: "flow",
    label: "Flow",
    legend:
      "Arrows lead to the selection's goal, or to the cursor. Blue is as far as its field was computed.",
  },
  { name: "route", label: "Route", legend: "The way that the selected units mean to go." },
  {
    name: "shapes",
    label: "Shapes",
    legend:
      "Of the selected unit, or else the nearest mine, from above. White bounds its model, blue is what a click hits, and red and yellow are its footprint.",
  },
];

export class OverlaySwitches implements Panel {
  private readonly shown = new Set<OverlayName>();
  private readonly legend = element("p", { className: "quiet" });
  private readonly buttons = SWITCHES.map(({ label, legend }) =>
    element("button", { title: legend, ariaPressed: "false" }, label),
  );
  private builder?: OverlayBuilder;
  readonly root = element(
    "section",
    {},
    element("h2", {}, "Overlays"),
    element("div", { className: "row" }, ...this.buttons),
    this.legend,
  );

  attach(session: Session): void {
    this.builder = new OverlayBuilder(session.controls, session.match.game);
    for (const [index, { name, legend, excludes }] of SWITCHES.entries()) {
      this.buttons[index].onclick = () => {
        if (!this.shown.delete(name)) this.shown.add(name);
        if (excludes) this.shown.delete(excludes);
        this.legend.textContent = this.shown.has(name) ? legend : "";
        this.refresh(session);
      };
    }
  }

  refresh(session: Session): void {
    const { builder, shown } = this;
    for (const [index, { name }] of SWITCHES.entries())
      this.buttons[index].ariaPressed = String(shown.has(name));
    if (!builder || (shown.size === 0 && !session.overlay)) return;
    void reportFailure(() =>
      session.match.inspect((diagnostics) => {
        session.overlay = shown.size > 0 ? builder.build(shown, diagnostics) : undefined;
      }),
    );
  }
}
