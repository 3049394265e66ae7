// What the renderer works out on the CPU, for a real match and a made-up model.
import { POSE_LOOK, POSE_WORDS, SLOT_MASK } from "../../host-ts/core/published.ts";
import { Mount } from "../../host-ts/render/instances/mount.ts";
import { createPlaying } from "../../host-ts/render/instances/playing.ts";
import { UnitActing } from "../../host-ts/render/instances/unit-acting.ts";
import { AttachmentPoints } from "../../host-ts/render/models/attachment-points.ts";
import { Repertoire } from "../../host-ts/render/models/repertoire.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { realm } from "../support/realm.ts";

/** Each takes two seconds. A name that ends in a full stop does not loop. */
export function sequencesNamed(names) {
  return names.split(", ").map((name, index) => ({
    Name: name.replace(".", ""),
    NonLooping: name.endsWith("."),
    Rarity: 0,
    Interval: [index * 3000, index * 3000 + 2000],
  }));
}

export function repertoireOf(sequences) {
  return new Repertoire(sequences, [], (sequence) => Object.assign([0, 2, 2, 1], { sequence }));
}

/** The sequence's name and how far through it, to a twentieth. */
export function describePlaying({ clip, progress }, sequences) {
  return clip && `${sequences[clip.sequence].Name} ${Math.round(progress * 20) / 20}`;
}

/** A realm in which every unit has a model with these sequences, 100 high. */
export async function theatre(names, source = undefined) {
  const land = await realm({ gold: 5000, lumber: 5000, food: 50 });
  const { game } = land;
  const view = new WorldView(game, 0, new Camera());
  const acting = new UnitActing(game);
  const sequences = sequencesNamed(names);
  const repertoire = repertoireOf(sequences);
  const points = new AttachmentPoints(source && { ...source, Sequences: sequences });
  const model = { height: 100, stand: repertoire.clipAt(0), file: { parts: { points } } };
  const lookOf = (packed) => ({ definition: game.unitTypes[packed & 0xffff], model, repertoire });
  const mount = new Mount(game, { heightAt: () => 0 }, { lookOf }, acting);
  function drawFrame() {
    view.update(0, 1, new Uint32Array(0));
    acting.begin(view.clock.drawn, view.units);
  }
  function playing(unit) {
    const [out, slot] = [createPlaying(), unit & SLOT_MASK];
    drawFrame();
    acting.play(out, slot, lookOf(game.current.poseWords[slot * POSE_WORDS + POSE_LOOK]));
    return out;
  }
  const shown = (unit) => describePlaying(playing(unit), sequences);
  return { land, view, acting, mount, drawFrame, playing, shown };
}
