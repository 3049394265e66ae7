// Items that summon, reveal or change the world.
import { setFalseTime } from "../../clock.ts";
import { setBlight } from "../../economy/blight.ts";
import type { Game } from "../../game.ts";
import { defineIllusion } from "../../spells/effects/illusions.ts";
import {
  applyBuff,
  type Cast,
  defineBuff,
  defineDelay,
  foesAround,
  spell,
  summon,
} from "../../spells/index.ts";
import { revealArea } from "../../vision/fog-modifiers.ts";
import { AREA_DISPEL } from "../human/casters.ts";
import { atOnce } from "./at-once.ts";

const MINUTES_IN_HOUR = 60;
/** Wider than any map. */
const EVERYWHERE = 1e5;
const WANDER_CODE = "Awan";

/** Data A and B count the types in C and D. */
const figurine = spell("AIfs", {
  order: "itemfigurinesummon",
  aim: "none",
  effect(cast) {
    const [, , ...typeIds] = cast.ability.dataTexts;
    for (const index of [0, 1]) {
      if (typeIds[index]) summon(cast, { typeId: typeIds[index], count: cast.data[index] });
    }
  },
});

const landMine = spell("AIpm", {
  order: "itemplacemine",
  aim: "point",
  effect: (cast) => summon(cast, { at: cast.point }),
});

const CLOCKWORK = defineBuff("clockwork critter", {
  polarity: "neutral",
  stats(stats) {
    stats.isUnnoticed = true;
    stats.abilities = stats.abilities.filter(({ code }) => code !== WANDER_CODE);
  },
});

function walkingCritters({ objects }: Game): string[] {
  const catalog = objects.catalogs.unit;
  return catalog
    .ids()
    .filter(
      (id) => catalog.get(id)?.words("urac").includes("critters") && objects.unit(id)?.moveType === "foot",
    );
}

const clockworkCritter = spell("Amec", {
  order: "mechanicalcritter",
  aim: "none",
  effect(cast) {
    const critters = walkingCritters(cast.game);
    const typeId = critters[cast.game.core.calls.randomBelow(Math.max(critters.length, 1))];
    summon(cast, { typeId, count: cast.data[0], buff: CLOCKWORK });
  },
});

const makeDouble = defineIllusion("item illusion", ([dealt, taken]) => ({ dealt, taken }));

const illusion = spell("AIil", {
  order: "wandofillusion",
  aim: "unit",
  effect: (cast) => makeDouble(cast, cast.target, cast.point),
});

const dispelling = spell("AIdi", { order: "itemdispelaoe", ...AREA_DISPEL });

function reveal({ game, owner, point, ability, data: [detects] }: Cast, radius = ability.area): void {
  revealArea(game, owner, { ...point, radius }, ability.duration, detects);
}

const revealAfter = defineDelay("item flare", (cast) => reveal(cast));

const flare = spell("AIfa", {
  order: "itemflaregun",
  aim: "point",
  effect: (cast) => revealAfter(cast, cast.data[1]),
});

const omniscience = atOnce("AIrv", "itemrevealmap", { effect: (cast) => reveal(cast, EVERYWHERE) });

/** Its step is the player who sees the bearer, and all that the bearer sees. */
function defineTracking(name: string, isPhysical: boolean) {
  return defineBuff(name, {
    polarity: "negative",
    isPhysical,
    stacksByCaster: true,
    stats(stats, { step }) {
      stats.sharesSightWith |= 1 << step;
    },
  });
}

const DUSTED = defineTracking("dusted", true);
const TRACKED = defineTracking("tracked", false);

const dust = atOnce("AItb", "itemdustofappearance", {
  effect(cast) {
    for (const unit of foesAround(cast)) {
      if (cast.game.units.statsOf(unit).isInvisible) applyBuff(cast, unit, DUSTED, { step: cast.owner });
    }
  },
});

const tracking = spell("Ashs", {
  order: "shadowsight",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, TRACKED, { step: cast.owner }),
});

const falseTime = atOnce("AIct", "itemchangetimeofday", {
  effect: ({ game, ability, data: [hour, minute] }) =>
    setFalseTime(game, ability.duration, hour + minute / MINUTES_IN_HOUR),
});

const blight = spell("Ablp", {
  order: "blight",
  aim: "point",
  effect: ({ game, point, ability, data: [, creates] }) =>
    setBlight(game, point, Math.min(ability.area, EVERYWHERE), creates !== 0),
});

export const TOOLS = [
  figurine,
  landMine,
  clockworkCritter,
  illusion,
  dispelling,
  flare,
  omniscience,
  dust,
  tracking,
  falseTime,
  blight,
];
