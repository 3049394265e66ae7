import { ANIMATION_BIRTH, ANIMATION_DEATH, ANIMATION_STAND, ANIMATION_WALK } from "../../core/published.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { LooseModel, LoosePlan } from "../../ui/world/loose-models.ts";
import {
  CLIP_SECONDS,
  type LoadedClip,
  type LoadedModel,
  type ModelLibrary,
} from "../models/model-library.ts";
import { Repertoire } from "../models/repertoire.ts";
import type { SequenceName } from "../models/sequences.ts";
import { playCues } from "./cues.ts";
import { loop, type Playing, show } from "./playing.ts";

/** An effect may stand as nothing and swell in its other sequences, so it is taken to be at least this large. */
const LEAST_EFFECT_SPAN = 150;

export interface LooseArt {
  readonly model: LoadedModel;
  readonly scale: number;
  /** Before any scale. */
  readonly span: number;
  readonly isBuilding: boolean;
  readonly repertoire: Repertoire;
  readonly birth?: LoadedClip;
  readonly walk?: LoadedClip;
  readonly death?: LoadedClip;
  /** What it stands in, if that does not loop. */
  readonly finale?: LoadedClip;
}

/** The models of loose things, each loaded when it is first asked for. */
export class LooseArts {
  /** Undefined while it loads, and for good if it cannot. */
  private readonly arts = new Map<string | UnitDefinition, LooseArt | undefined>();
  private readonly loads: Promise<void>[] = [];

  constructor(private readonly library: ModelLibrary) {}

  /** An effect whose model is missing shows nothing; an item or a unit type has the placeholder. */
  of(art: LoosePlan["art"], isItem = false): LooseArt | undefined {
    const known = this.arts.get(art);
    if (known || this.arts.has(art)) return known;
    this.arts.set(art, undefined);
    this.loads.push(this.load(art, isItem));
    return undefined;
  }

  async whenLoaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  private async load(art: LoosePlan["art"], isItem: boolean): Promise<void> {
    const { library } = this;
    const type = typeof art === "string" ? undefined : art;
    const path = typeof art === "string" ? art : art.model;
    const mustStayVisible = type !== undefined || isItem;
    const file = path && (await (mustStayVisible ? library.load(path) : library.find(path)));
    if (!file) return;
    const isRooted = type?.isBuilding && type.classes.includes("ancient");
    const tags = [...(type?.animationTags ?? []), ...(isRooted ? ["alternate"] : [])];
    const model = library.formOf(file, { tags, mustStayVisible });
    this.arts.set(art, {
      model,
      scale: type?.modelScale ?? 1,
      span: mustStayVisible ? model.span : Math.max(model.span, LEAST_EFFECT_SPAN),
      isBuilding: type?.isBuilding ?? false,
      repertoire: new Repertoire(file.parts.sequences, tags, (index) => library.bake(file, index)),
      birth: library.clipOf(file, ANIMATION_BIRTH, tags),
      finale: file.parts.sequences[model.stand.sequence]?.NonLooping ? model.stand : undefined,
      walk: type && !type.isBuilding ? library.clipOf(file, ANIMATION_WALK, tags) : undefined,
      death: type?.isBuilding ? undefined : library.clipOf(file, ANIMATION_DEATH, tags),
    });
  }
}

/** Its Birth, and then its Stand unless that loops on from the Birth. */
function secondsOfOneRun({ birth, finale, model }: LooseArt): number {
  if (!birth) return model.stand[CLIP_SECONDS];
  return birth[CLIP_SECONDS] + (finale && finale !== birth ? finale[CLIP_SECONDS] : 0);
}

/** A quick test for the many one-off effects that have played out, and are listed a while longer or for good. */
export function isOver(
  { playsOnce, isEffect, start, end, playback }: LooseModel,
  art: LooseArt,
  now: number,
): boolean {
  const { birth, death, model, finale } = art;
  if (isEffect && finale && end === Infinity && !playback && model.solidTriangles === 0)
    return now - start > secondsOfOneRun(art);
  return playsOnce && now - start > (birth ?? model.stand)[CLIP_SECONDS] + (death?.[CLIP_SECONDS] ?? 0);
}

/** Writes what a model shows at a moment of its own clock. */
export function play(out: Playing, model: LooseModel, art: LooseArt, now: number): void {
  const { birth, death, repertoire } = art;
  const { playback } = model;
  const age = model.isMemory ? 0 : (playback?.at(now - model.start) ?? now - model.start);
  const opening = model.isAbrupt ? undefined : (birth ?? (model.playsOnce ? art.model.stand : undefined));
  const openingSeconds = opening?.[CLIP_SECONDS] ?? 0;
  const sinceEnd = model.playsOnce ? age - openingSeconds : now - model.end;
  out.clock = age;
  const finale = model.isEffect ? art.finale : undefined;
  const playsOn = model.isEffect && !death && sinceEnd < Infinity && age < secondsOfOneRun(art);
  if (sinceEnd >= 0 && !playsOn) {
    const pace = model.playsOnce || sinceEnd === Infinity ? 1 : (playback?.timeScale ?? 1);
    const progress = (sinceEnd * pace) / (death?.[CLIP_SECONDS] ?? 1);
    show(out, progress < 1 ? death : undefined, progress);
    return;
  }
  if (playback && playCues(out, playback.cues, repertoire, age)) return;
  if (model.sequence !== undefined) show(out, repertoire.clipAt(model.sequence), model.progress ?? 0);
  else if (model.progress !== undefined && birth) show(out, birth, model.progress);
  else if (opening && age < openingSeconds) loop(out, opening, age);
  else if (finale)
    show(out, finale, Math.max(age - (finale === birth ? 0 : openingSeconds), 0) / finale[CLIP_SECONDS]);
  else if (repertoire.of(ANIMATION_STAND).isEmpty) loop(out, art.model.stand, age - openingSeconds);
  else repertoire.of(ANIMATION_STAND).rotate(out, Math.max(age - openingSeconds, 0));
}

/** A model on an attachment is born and dies with its parent, keeping step with it, and else loops its Stand. */
export function playChild(
  out: Playing,
  art: LooseArt,
  parent: Playing,
  sequences: readonly SequenceName[],
): void {
  const name = sequences[parent.clip?.sequence ?? 0]?.Name ?? "";
  const action = (/birth/i.test(name) && art.birth) || (/death/i.test(name) && art.death);
  if (action) show(out, action, parent.progress);
  else loop(out, art.model.stand, parent.clock);
  out.clock = parent.clock;
  out.isStill = parent.isStill;
}
