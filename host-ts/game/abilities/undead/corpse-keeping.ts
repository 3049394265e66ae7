// The meat wagon's load, and the graveyard's yield.
import { cargoCapacity, cargoOf, setDown, takeAboard } from "../../cargo/cargo.ts";
import { corpsesNear, createCorpse, isRaisable } from "../../combat/corpses.ts";
import type { Handle } from "../../commands.ts";
import type { Point } from "../../geometry.ts";
import { setAutocast } from "../../orders/autocast.ts";
import { isIdle } from "../../orders/dispatch.ts";
import { IMPOSSIBLE } from "../../orders/order.ts";
import {
  AT_A_CORPSE,
  type Cast,
  countOf,
  freeCorpse,
  NO_CORPSE,
  passive,
  spell,
  unlisted,
} from "../../spells/index.ts";

const LOAD_CODE = "Amel";
const DEGREES = 360;

function hasRoom({ game, caster }: Cast): boolean {
  return cargoOf(game, caster).length < cargoCapacity(game, caster);
}

const getCorpse = spell(LOAD_CODE, {
  ...AT_A_CORPSE,
  order: "loadcorpse",
  isCastByAll: true,
  isPhysical: true,
  seeks: { find: (cast) => freeCorpse(cast), refusal: NO_CORPSE },
  check: (cast) => (hasRoom(cast) ? undefined : "Noroom"),
  effect({ game, caster, target }) {
    if (isRaisable(game, target)) takeAboard(game, caster, target);
  },
  autocast: (cast) => (isIdle(cast.game, cast.caster) && hasRoom(cast) && freeCorpse(cast) ? {} : undefined),
});

const dropCorpses = spell("Amed", {
  order: "unloadallcorpses",
  aim: "none",
  isInstant: true,
  check: ({ game, caster }) => (cargoOf(game, caster).length > 0 ? undefined : IMPOSSIBLE),
  effect({ game, caster }) {
    for (const corpse of cargoOf(game, caster)) setDown(game, caster, corpse);
    // Or it would pick them up again at once.
    const loading = game.units.abilityOf(caster, LOAD_CODE);
    if (loading) setAutocast(game, caster, loading.id, false);
  },
});

/** 0 if the ability names no type of unit whose corpse is of use. */
function makeCorpse({ game, owner, ability }: Cast, place: Point): Handle {
  const definition = game.objects.unit(ability.unitTypes[0] ?? "");
  if (!definition?.isRaisable || definition.isHero || definition.isBuilding) return 0;
  return createCorpse(game, { typeId: definition.id, owner, ...place });
}

const exhume = passive("Aexh", {
  interval: ({ ability }) => ability.duration,
  pulse(cast) {
    const { game, caster } = cast;
    if (!hasRoom(cast) || !(cargoOf(game, caster).length < cast.data[0])) return;
    const corpse = makeCorpse(cast, cast.point);
    if (isRaisable(game, corpse)) takeAboard(game, caster, corpse);
  },
});

const graveyard = passive("Agyd", {
  interval: ({ ability }) => ability.cooldown,
  pulse(cast) {
    const { game, point } = cast;
    const { calls } = game.core;
    const [most, graveRadius, corpseRadius] = cast.data;
    if (!(graveRadius >= 0 && corpseRadius >= graveRadius)) return;
    if (corpsesNear(game, point, corpseRadius).length >= countOf(most)) return;
    const angle = (2 * Math.PI * calls.randomBelow(DEGREES)) / DEGREES;
    makeCorpse(cast, {
      x: point.x + graveRadius * calls.cosineOf(angle),
      y: point.y + graveRadius * calls.sineOf(angle),
    });
  },
});

export const CORPSE_KEEPING = [getCorpse, dropCorpses, exhume, unlisted(graveyard)];
