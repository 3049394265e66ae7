// The land's own sounds: a bed for the tileset and the time of day, calls over it, and doodads that have a loop.
import { isNight } from "../../game/clock.ts";
import type { WarcraftMap } from "../../io/map/load-map.ts";
import type { SoundContext, SoundSource } from "./context.ts";
import { ROLES } from "./roles.ts";
import { scriptSounds } from "./script-sounds.ts";

const USUAL_TILESET = "L";
const CROSSFADE_SECONDS = 4;
const SECONDS_BETWEEN_CALLS = { least: 2.5, most: 11 };
const QUIETEST_CALL = 0.35;
const WIDEST_CALL = 0.8;

export function hearAmbience(
  context: SoundContext,
  map: Pick<WarcraftMap, "terrain" | "doodads">,
): SoundSource {
  const { game, cues, loops, mixer, chance } = context;
  const labels = new Map(
    Array.from(new Set(map.doodads.map(({ typeId }) => typeId)), (id) => [
      id,
      game.objects.catalogs.doodad.get(id)?.text("dsnd") ?? "",
    ]),
  );
  const doodads = map.doodads.flatMap(({ typeId, x, y }) => {
    const cue = cues.named(ROLES.doodad, labels.get(typeId) ?? "");
    return cue ? [{ cue, x, y }] : [];
  });
  let untilCall = SECONDS_BETWEEN_CALLS.least;

  function theme(): string | undefined {
    const scripted = scriptSounds(game).wishes.ambience;
    const time = isNight(game) ? "Night" : "Day";
    if (scripted === "" || cues.find(ROLES.ambience, scripted)) return scripted;
    if (scripted) cues.reportMissing(scripted);
    return cues.skin(`Ambience${time}${map.terrain.tileset}`) ?? cues.skin(`Ambience${time}${USUAL_TILESET}`);
  }

  return {
    survey(elapsedSeconds) {
      const label = theme();
      loops.keep(cues.find(ROLES.ambience, label), { fadeSeconds: CROSSFADE_SECONDS });
      for (const { cue, x, y } of doodads) if (game.fog.isExploredAt(x, y)) loops.keepAt(cue, x, y);
      untilCall -= elapsedSeconds;
      if (untilCall > 0) return;
      untilCall = chance.between(SECONDS_BETWEEN_CALLS.least, SECONDS_BETWEEN_CALLS.most);
      mixer.play(cues.find(ROLES.call, label && `${label}Calls`), {
        volume: chance.between(QUIETEST_CALL, 1),
        pan: chance.between(-WIDEST_CALL, WIDEST_CALL),
      });
    },
  };
}
