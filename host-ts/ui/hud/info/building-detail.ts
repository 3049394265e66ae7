import type { Handle } from "../../../game/commands.ts";
import { progressOf, siteOf } from "../../../game/construction/sites.ts";
import type { JobKind } from "../../../game/hooks.ts";
import { type Job, jobProgress, jobsOf, LONGEST_JOB_QUEUE } from "../../../game/production/jobs.ts";
import { hasSimpleInfoPanel } from "../../fdf/console-frames.ts";
import { FontString } from "../../frames/font-string.ts";
import { Frame } from "../../frames/frame.ts";
import type { Region } from "../../frames/region.ts";
import { Texture } from "../../frames/texture.ts";
import { StatusBar } from "../../frames/widgets/status-bar.ts";
import { TextFrame } from "../../frames/widgets/text-frame.ts";
import { dressBar, setFraction } from "../bars.ts";
import { objectFace } from "../card/faces.ts";
import type { HudContext } from "../context.ts";
import { IconButton } from "../icon-button.ts";
import { nameOf, phrase } from "../names.ts";
import { tinted } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import { createHeadedDetail, type Detail } from "./detail.ts";

const BACKDROP_SIZE = [0.18, 0.09] as const;
const BAR_SIZE = [0.10538, 0.0103] as const;
/** The game's own rectangles, whose `down` is from the top of the safe area. */
const ACTIVE_SLOT = { left: 0.320546875, down: 0.526875, side: 0.02671875 };
const WAITING_SLOT = { left: 0.319140625, down: 0.562734375, side: 0.020390625 };
const WAITING_STRIDE = 0.028125;
const SAFE_TOP = 0.6;

const ACTION_KEYS: Record<JobKind, string> = {
  train: "TRAINING",
  research: "RESEARCHING",
  upgrade: "WARFLOW_UPGRADING",
  revive: "REVIVING",
};

interface Entry {
  readonly icon: string | undefined;
  readonly name: string;
  readonly action: string;
  readonly progress: number;
  readonly seconds: number;
}

function entryOfJob({ game, fdf }: HudContext, job: Readonly<Job>): Entry {
  const { objects } = game;
  const level = (game.players[job.player].researched.get(job.typeId) ?? 0) + 1;
  const isResearch = job.kind === "research";
  const type = isResearch ? objects.upgrade(job.typeId)?.level(level) : objects.unit(job.typeId);
  const waitsForFood = !job.hasStarted && job.hasComplained;
  return {
    icon: objectFace(objects, isResearch ? "upgrade" : "unit", job.typeId, isResearch ? level : 1).icon,
    name: job.subject ? nameOf(game, job.subject) : (type?.name ?? job.typeId),
    action: waitsForFood
      ? tinted("bad", fdf.string("WARFLOW_NEEDS_FOOD"))
      : fdf.string(ACTION_KEYS[job.kind]),
    progress: jobProgress(job),
    seconds: job.seconds,
  };
}

function entriesOf(context: HudContext, building: Handle): Entry[] {
  const { game, fdf } = context;
  const site = siteOf(game, building);
  if (!site) return jobsOf(game, building).map((job) => entryOfJob(context, job));
  const { id, name } = game.units.definitionOf(building);
  const action = fdf.string(site.pace > 0 ? "CONSTRUCTING" : "WARFLOW_NEEDS_WORKER");
  const { icon } = objectFace(game.objects, "unit", id);
  return [{ icon, name, action, progress: progressOf(site), seconds: site.seconds }];
}

interface QueueParts {
  readonly action: FontString;
  readonly sockets: Region;
  readonly bar: StatusBar;
}

function simpleQueueParts(frame: Frame): QueueParts {
  return {
    action: frame.get("SimpleBuildingActionLabel", FontString),
    sockets: frame.get("SimpleBuildQueueBackdrop", Texture).setSize(...BACKDROP_SIZE),
    bar: frame.get("SimpleBuildTimeIndicator", StatusBar),
  };
}

/** This file leaves the bar and the backdrop's place to the game's code. */
function olderQueueParts(frame: Frame): QueueParts {
  const indicator = frame.get("BuildTimeIndicator", Frame).setSize(...BAR_SIZE);
  const sockets = frame.get("BuildQueueBackdrop", Frame).setSize(...BACKDROP_SIZE);
  for (const row of ["DefenseLabel", "SupplyLabel"]) frame.find(`Building${row}`)?.hide();
  return {
    action: frame.get("BuildingActionLabel", TextFrame).label,
    sockets: sockets.setLevel(frame.level).setPoint("BOTTOMLEFT", frame),
    bar: frame.tree.createFrame("StatusBar", { parent: indicator }).setAllPoints(),
  };
}

/** A building of the player's that is going up, or has work in its queue. A click on a job cancels it. */
export function createBuildingDetail(context: HudContext): Detail {
  const { game, tree, fdf, tooltips } = context;
  const { selection, orders } = context.controls;
  const { frame, name, description } = createHeadedDetail(context, "Building");
  const { action, sockets, bar } = hasSimpleInfoPanel(fdf) ? simpleQueueParts(frame) : olderQueueParts(frame);
  dressBar(bar.setSize(...BAR_SIZE), "SimpleBuildTimeIndicator", "SimpleBuildTimeIndicatorBorder");
  description.hide();
  let entries: Entry[] = [];

  const slots = Array.from({ length: LONGEST_JOB_QUEUE }, (_, slot) => {
    const { left, down, side } = slot === 0 ? ACTIVE_SLOT : WAITING_SLOT;
    const button = IconButton.create(context, frame, `QueueButton_${slot}`, side);
    const x = left + Math.max(slot - 1, 0) * WAITING_STRIDE;
    button.frame.setPoint("TOPLEFT", tree.safeArea, "BOTTOMLEFT", x, SAFE_TOP - down);
    // A site is not torn down by a stray click.
    const isJob = () => !siteOf(game, selection.lead);
    button.frame.on("click", (pressed) => {
      if (pressed === "left" && isJob())
        orders.choose({ order: "cancel", to: "unit", aims: ["none"], slot }, false);
    });
    tooltips.attach(button.frame, () => {
      if (!entries[slot]) return undefined;
      const { name: heading, seconds, progress } = entries[slot];
      const time = { text: phrase(fdf, "WARFLOW_SECONDS_LEFT", Math.ceil(seconds * (1 - progress))) };
      return tipRows(heading, isJob() ? fdf.string("WARFLOW_CLICK_TO_CANCEL") : "", [time]);
    });
    return button;
  });

  return {
    frame,
    suits: (lead) =>
      selection.isCommandable && (siteOf(game, lead) !== undefined || jobsOf(game, lead).length > 0),
    show(building) {
      entries = entriesOf(context, building);
      name.setText(`${nameOf(game, building)}${selection.count > 1 ? ` × ${selection.count}` : ""}`);
      action.setText(entries[0].action);
      setFraction(bar, entries[0].progress);
      sockets.setShown(!siteOf(game, building) && jobsOf(game, building)[0].kind !== "upgrade");
      for (const [slot, button] of slots.entries()) button.show(entries[slot]);
    },
  };
}
