import type { Game } from "../../game/game.ts";
import { Hook } from "../../game/hook.ts";
import { assetPaths } from "../../io/files/asset-names.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import type { Race } from "../../io/objects/definitions.ts";
import type { Controls } from "../controls/controls.ts";
import type { Aim } from "../controls/orders.ts";
import { createConsole } from "../fdf/console-frames.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import { SKIN_OF_RACE, type Skins } from "../fdf/skins.ts";
import { Frame } from "../frames/frame.ts";
import { imageFile } from "../frames/skin.ts";
import type { WorldView } from "../world/world-view.ts";
import { listenForAlerts } from "./alerts.ts";
import { createCardPanel } from "./card/card-panel.ts";
import { createClock } from "./clock.ts";
import type { HudContext, Modifiers, Panel } from "./context.ts";
import { AimFeedback } from "./field/aim-feedback.ts";
import { createHoverStack } from "./field/hover-stack.ts";
import { createMarkIcons } from "./field/mark-icons.ts";
import { TargetMarks } from "./field/target-marks.ts";
import { createGroupTabs } from "./group-tabs.ts";
import { createInfoPanel } from "./info/info-panel.ts";
import { Inventory } from "./inventory.ts";
import { Messages } from "./messages.ts";
import { Minimap } from "./minimap.ts";
import type { TerrainPicture } from "./minimap-picture.ts";
import { createPortrait } from "./portrait.ts";
import { createResourceBar } from "./resource-bar.ts";
import { createHeroButtons, createPickButtons } from "./side-buttons.ts";
import { Tooltips } from "./tooltips.ts";

const REFRESH_SECONDS = 1 / 12;
const SURVEY_SECONDS = 1 / 6;

export interface HudSetup {
  readonly game: Game;
  readonly player: number;
  readonly controls: Controls;
  readonly worldView: WorldView;
  readonly fdf: FdfLibrary;
  readonly files: FileSystem;
  readonly terrain: TerrainPicture;
}

/** Makes the frames that a `Hud` binds to, in the skin of the player's race. */
export async function loadConsole(fdf: FdfLibrary, skins: Skins, race: Race): Promise<void> {
  await createConsole(fdf, skins, SKIN_OF_RACE[race]);
}

/** One player's console, bound to a match. It needs no page. */
export class Hud {
  /** The page keeps these up to date. */
  readonly modifiers: Modifiers = { shift: false, control: false, alt: false };
  readonly context: HudContext;
  readonly messages: Messages;
  readonly minimap: Minimap;
  readonly aim: AimFeedback;
  /** The player has been told of an attack. */
  readonly alarmed = new Hook<[isBuilding: boolean]>();
  private readonly panels: Panel[];
  private refreshedSeconds = -Infinity;
  private surveyedSeconds = -Infinity;
  private shownState: readonly unknown[] = [];
  private shownSelection = { tick: 0, version: 0 };

  /** After `loadConsole`. */
  constructor({ files, terrain, ...setup }: HudSetup) {
    const { tree } = setup.fdf;
    const known = new Map<string, boolean>();
    const hasImage = (name: string): boolean => {
      const isThere =
        known.get(name) ?? assetPaths(imageFile(tree.skin(name) ?? name)).some((path) => files.has(path));
      known.set(name, isThere);
      return isThere;
    };
    setup.worldView.rallyFlag = tree.skin("RallyIndicatorDst") || undefined;
    const root = tree.get("WarflowOverConsole", Frame);
    const tooltips = new Tooltips(setup.fdf);
    const context = {
      ...setup,
      stage: setup.controls.stage,
      tree,
      root,
      tooltips,
      marks: new TargetMarks(setup.game),
      modifiers: this.modifiers,
      hasImage,
    };
    this.context = context;
    this.messages = new Messages(context);
    this.minimap = new Minimap(context, terrain);
    this.aim = new AimFeedback(context);
    this.panels = [
      this.messages,
      this.minimap,
      createResourceBar(context),
      createPortrait(context),
      createCardPanel(context),
      createInfoPanel(context),
      new Inventory(context),
      createClock(context),
      createHeroButtons(context),
      createPickButtons(context),
      createGroupTabs(context),
      this.aim,
      createHoverStack(context),
      createMarkIcons(context, this.minimap),
    ];
    listenForAlerts(context, this.messages, this.minimap, this.alarmed);
    setup.controls.pointer.takeClick = (aim) => this.signal(aim);
  }

  /** It is refreshed with the others from now on. */
  add(panel: Panel): void {
    this.panels.push(panel);
    this.invalidate();
  }

  /** Has the next `update` refresh every panel. */
  invalidate(): void {
    this.refreshedSeconds = -Infinity;
    this.surveyedSeconds = -Infinity;
  }

  /** Once a picture, after the controls. */
  update(seconds: number): void {
    if (seconds - this.surveyedSeconds >= SURVEY_SECONDS) {
      this.surveyedSeconds = seconds;
      for (const panel of this.panels) panel.survey?.();
    }
    if (this.hasPlayerActed() || seconds - this.refreshedSeconds >= REFRESH_SECONDS) {
      this.refreshedSeconds = seconds;
      for (const panel of this.panels) panel.refresh?.();
      this.context.tooltips.refresh(this.context.controls.mode.showsTooltips);
    }
    for (const panel of this.panels) panel.animate?.(seconds);
  }

  /** With Alt held, a click marks a unit or pings a place. */
  private signal({ widget = 0, x, y }: Aim): boolean {
    if (!this.modifiers.alt) return false;
    if (widget > 0) this.context.marks.toggle(widget);
    else this.minimap.ping({ x, y });
    return true;
  }

  private hasPlayerActed(): boolean {
    const { selection, orders, card } = this.context.controls;
    const { hovered, held } = this.context.tree.input;
    const state = [orders.aiming, card.page, hovered, held];
    const hasChanged = state.some((part, at) => part !== this.shownState[at]);
    this.shownState = state;
    // In a battle the selection changes with every tick, and sorting it that often would be a waste.
    const now = { tick: this.context.game.tick, version: selection.version };
    const hasSelected = now.tick === this.shownSelection.tick && now.version !== this.shownSelection.version;
    this.shownSelection = now;
    return hasChanged || hasSelected;
  }
}
