import type { FrameStats } from "../../render/renderer-types.ts";
import type { Camera } from "../../ui/camera/camera.ts";
import type { Viewer } from "./viewer.ts";

/** Whatever is left out stays as it is. */
export interface Shot {
  /** A listed model's path, or its name. */
  readonly model?: string;
  /** A name or an index. */
  readonly sequence?: string | number;
  /** Into the sequence. */
  readonly seconds?: number;
  readonly team?: number;
  readonly camera?: Partial<Pick<Camera, "heading" | "pitch" | "distance" | "target">>;
}

export async function setUpShot(viewer: Viewer, { model, sequence, team, camera }: Shot): Promise<void> {
  await viewer.settled;
  if (model !== undefined) {
    const choice = viewer.list.find(model);
    if (!choice) throw new Error(`There is no model called "${model}"`);
    await viewer.choose(choice);
  }
  if (sequence !== undefined) {
    const names = viewer.model?.Sequences.map(({ Name }) => Name.toLowerCase()) ?? [];
    const index = typeof sequence === "number" ? sequence : names.indexOf(sequence.toLowerCase());
    if (index < 0) throw new Error(`The model has no sequence called "${sequence}"`);
    viewer.play(index);
  }
  if (team !== undefined) viewer.setTeam(team);
  Object.assign(viewer.stage.camera, camera);
}

/** `window.warflowViewer`, for tests and screenshots. With `?stepped` nothing else draws. */
export function installViewerHook(viewer: Viewer): void {
  async function step(shot: Shot = {}): Promise<FrameStats | undefined> {
    await setUpShot(viewer, shot);
    const { transport, stage } = viewer;
    const { seconds = transport.seconds } = shot;
    // What a model brings along is asked for when it is first drawn.
    viewer.draw(0);
    await stage.whenLoaded();
    transport.seconds = seconds;
    return viewer.draw(0);
  }
  Object.assign(window, { warflowViewer: { viewer, step } });
}
