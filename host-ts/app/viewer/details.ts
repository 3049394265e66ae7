import type { Model } from "../../io/model/model.ts";
import { secondsOf } from "../../render/models/sequences.ts";
import { PLAYER_COLORS } from "../../ui/player-colors.ts";
import { byId, element, formatCount } from "../browser/dom.ts";

function factsOf(model: Model): [string, number][] {
  const drawn = model.Geosets.filter((geoset) => (geoset.LevelOfDetail ?? 0) <= 0);
  return [
    ["Triangles", drawn.reduce((sum, geoset) => sum + geoset.Faces.length / 3, 0)],
    ["Bones", model.Bones.length],
    ["Materials", model.Materials.length],
    ["Attachment points", model.Attachments.length],
    ["Particle emitters", model.ParticleEmitters.length + model.ParticleEmitters2.length],
    ["Ribbons", model.RibbonEmitters.length],
    ["Global sequences", model.GlobalSequences.length],
    ["Cameras", model.Cameras.length],
  ];
}

interface Choices {
  sequence(index: number): void;
  team(player: number): void;
}

/** The panel that says what the model on show holds, and offers its sequences and the team colours. */
export class Details {
  private readonly sequences = byId<HTMLSelectElement>("sequences");
  private readonly swatches: HTMLButtonElement[];

  constructor(choose: Choices) {
    this.sequences.onchange = () => choose.sequence(this.sequences.selectedIndex);
    this.swatches = PLAYER_COLORS.map((color, player) => {
      const swatch = element("button", { type: "button", title: `Player ${player + 1}` });
      swatch.style.background = `rgb(${color.join()})`;
      swatch.onclick = () => choose.team(player);
      return swatch;
    });
    byId("teams").append(...this.swatches);
  }

  /** With no model, it could not be read. */
  describe(title: string, path: string, model: Model | undefined): void {
    byId("name").textContent = title;
    byId("path").textContent = model ? `${path} · version ${model.Version}` : path;
    document.title = `${title} · Models · Warflow`;
    const facts = model ? factsOf(model).filter(([, count]) => count > 0) : [];
    byId("facts").replaceChildren(
      ...facts.flatMap(([name, count]) => [element("dt", {}, name), element("dd", {}, formatCount(count))]),
    );
    this.sequences.replaceChildren(
      ...(model?.Sequences ?? []).map((sequence) =>
        element("option", {}, `${sequence.Name} · ${secondsOf(sequence).toFixed(1)} s`),
      ),
    );
  }

  mark(sequence: number, team: number): void {
    this.sequences.selectedIndex = sequence;
    this.swatches.forEach((swatch, player) => {
      swatch.ariaPressed = String(player === team);
    });
  }

  showWarnings(warnings: Iterable<string>): void {
    byId("warnings").replaceChildren(...Array.from(warnings, (warning) => element("li", {}, warning)));
  }
}
