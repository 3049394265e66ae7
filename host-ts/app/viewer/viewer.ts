import { ANIMATION_STAND } from "../../core/published.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { FileSystem } from "../../io/files/file-system.ts";
import type { Model } from "../../io/model/model.ts";
import { readModel } from "../../io/model/read-model.ts";
import { extentOf } from "../../render/models/model-extent.ts";
import { chooseSequence, secondsOf } from "../../render/models/sequences.ts";
import type { FrameStats } from "../../render/renderer-types.ts";
import type { Block } from "../../ui/world/pick-shapes.ts";
import { byId, describeError } from "../browser/dom.ts";
import { openPack } from "../open-pack.ts";
import { Details } from "./details.ts";
import { type Choice, ModelList, modelTitle } from "./model-list.ts";
import { frameBox, listenToOrbit } from "./orbit.ts";
import { packSource, Shelf, type Source } from "./shelf.ts";
import { Stage } from "./stage.ts";
import { Transport } from "./transport.ts";

/** A model with nothing to measure, such as one made of particles, is given this much room. */
const USUAL_BOX: Block = { least: [-70, -70, 0], most: [70, 70, 140] };
/** One that reaches further below its origin than this share of its height is lifted clear of the ground. */
const MOST_BURIED_SHARE = 0.3;

export function showError(message: string): void {
  byId("error").textContent = message;
  byId("error").hidden = message === "";
}

/** Ties the list, the stage and the controls together. */
export class Viewer {
  readonly transport = new Transport();
  readonly list: ModelList;
  model?: Model;
  private readonly details: Details;
  private choice?: Choice;
  private staged?: { readonly source: Source; readonly files: FileSystem };
  private box = USUAL_BOX;
  private sequence = 0;
  private team = 0;
  private queue: Promise<void> = Promise.resolve();
  /** By model. The renderer reports each fault once, when the first model with it loads. */
  private readonly warnings = new Map<string, Set<string>>();

  static async start(): Promise<Viewer> {
    const pack = await openPack(location.href);
    let viewer: Viewer | undefined;
    const stage = await Stage.create(byId("stage"), pack, (message) => viewer?.warn(message));
    viewer = new Viewer(stage, new Shelf(await packSource(pack, stage.world.objects)));
    return viewer;
  }

  private constructor(
    readonly stage: Stage,
    private readonly shelf: Shelf,
  ) {
    this.list = new ModelList(shelf, (choice) => this.choose(choice));
    this.details = new Details({ sequence: (index) => this.play(index), team: (team) => this.setTeam(team) });
    listenToOrbit(byId("stage"), stage.camera);
    byId("frame").onclick = () => frameBox(stage.camera, this.box);
    const night = byId("night");
    night.onclick = () => {
      night.ariaPressed = String(night.ariaPressed !== "true");
      stage.setNight(night.ariaPressed === "true");
    };
  }

  /** Resolves once all that was asked for so far is on show, or has failed. */
  get settled(): Promise<void> {
    return this.queue;
  }

  choose(choice: Choice): Promise<void> {
    this.choice = choice;
    this.list.mark(choice);
    // A held arrow key asks for many, of which only the last matters.
    return this.enqueue(async () => (this.choice === choice ? this.load(choice) : undefined));
  }

  drop(files: readonly File[]): Promise<void> {
    return this.enqueue(async () => {
      const { source, model, failures } = await this.shelf.add(files);
      this.list.clearSearch();
      // Textures that come by themselves are for the dropped model that is on show.
      const path = model ?? (this.choice?.source.title === source?.title ? this.choice?.path : undefined);
      if (source && path) {
        this.choice = { source, path };
        this.list.mark(this.choice);
        await this.load(this.choice);
      }
      if (failures.length > 0) showError(failures.join("\n"));
    });
  }

  play(sequence: number): void {
    const chosen = this.model?.Sequences[sequence];
    this.sequence = sequence;
    this.transport.load(chosen ? secondsOf(chosen) : 1, !chosen?.NonLooping);
    this.details.mark(sequence, this.team);
  }

  setTeam(team: number): void {
    this.team = team;
    this.details.mark(this.sequence, team);
  }

  draw(elapsedSeconds: number): FrameStats | undefined {
    const { stage, transport, sequence } = this;
    transport.advance(elapsedSeconds);
    if (stage.exhibit)
      Object.assign(stage.exhibit, { sequence, progress: transport.progress, player: this.team });
    return stage.draw(transport.seconds);
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch((error) => {
      if (!(error instanceof InputError)) console.error(error);
      showError(describeError(error));
    });
    return this.queue;
  }

  private warn(message: string): void {
    const warnings = this.warnings.get(this.choice?.path ?? "");
    if (warnings) this.details.showWarnings(warnings.add(message));
  }

  private async load({ source, path }: Choice): Promise<void> {
    const { stage, details } = this;
    const files = await this.stageFiles(source);
    showError("");
    stage.clear();
    this.model = undefined;
    const warnings = this.warnings.get(path) ?? new Set();
    this.warnings.set(path, warnings);
    details.showWarnings(warnings);
    try {
      const bytes = await files.read(path);
      if (!bytes) throw new InputError(path, "not found");
      this.model = readModel(bytes, path);
    } finally {
      details.describe(modelTitle({ source, path }), path, this.model);
    }
    const stand = Math.max(chooseSequence(this.model.Sequences, ANIMATION_STAND, []), 0);
    const { least, most } = extentOf(this.model, stand) ?? USUAL_BOX;
    const height = -least[2] > (most[2] - least[2]) * MOST_BURIED_SHARE ? -least[2] : 0;
    this.box = { least: [least[0], least[1], 0], most: [most[0], most[1], most[2] + height] };
    frameBox(stage.camera, this.box);
    this.play(stand);
    (await stage.show(path)).height = height;
  }

  private async stageFiles(source: Source): Promise<FileSystem> {
    if (this.staged?.source === source) return this.staged.files;
    const layers = [...this.stage.world.files.layers, ...(source.layer ? [source.layer] : [])];
    const files = new FileSystem(layers, (message) => this.warn(message));
    this.warnings.clear();
    await this.stage.useFiles(files);
    this.staged = { source, files };
    return files;
  }
}
