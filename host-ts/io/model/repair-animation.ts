import { clearReference, isTrack, listNodes, type Model, type NoteRepair } from "./model.ts";

/** Makes time safe to search and divide: keys in order, intervals forwards, periods above zero. */
export function repairAnimation(model: Model, note: NoteRepair): void {
  for (const { Interval } of model.Sequences) {
    if (Interval[1] >= Interval[0]) continue;
    note("a sequence ended before it began");
    Interval[1] = Interval[0];
  }
  // A period of zero is the usual way to hold the first key for ever, which a period of one also does.
  model.GlobalSequences = model.GlobalSequences.map((duration) => Math.max(duration, 1));

  const layers = model.Materials.flatMap((material) => material.Layers);
  const owners = [listNodes(model), layers, model.TextureAnims, model.GeosetAnims, model.Cameras].flat();
  for (const owner of owners) {
    for (const track of Object.values(owner).filter(isTrack)) {
      track.Keys.sort((first, second) => first.Frame - second.Frame);
      if (typeof track.GlobalSeqId === "number" && !model.GlobalSequences[track.GlobalSeqId]) {
        note("a track's global sequence is missing");
        clearReference(track, "GlobalSeqId");
      }
    }
  }
}
