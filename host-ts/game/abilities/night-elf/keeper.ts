import {
  applyBuff,
  aura,
  countOf,
  defineBuff,
  friendsAround,
  harm,
  heal,
  interruptCasting,
  spell,
  summon,
  treesAround,
} from "../../spells/index.ts";

const ENTANGLED = defineBuff("entangling roots", {
  polarity: "negative",
  stats(stats) {
    stats.isRooted = true;
    stats.isDisarmed = true;
  },
  began: ({ game, target }) => interruptCasting(game, target),
  pulse: (cast) => harm(cast, cast.target, cast.data[0]),
});

const entanglingRoots = spell("AEer", {
  order: "entanglingroots",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, ENTANGLED),
});

const forceOfNature = spell("AEfn", {
  order: "forceofnature",
  aim: "point",
  confirm: (cast) => (treesAround(cast).length > 0 ? undefined : "Targettree"),
  effect(cast) {
    const { destructables } = cast.game;
    for (const tree of treesAround(cast).slice(0, countOf(cast.data[0]))) {
      destructables.kill(tree);
      summon(cast, { at: destructables.get(tree) });
    }
  },
});

const thornsAura = aura("AEah", {
  taking(cast, { source, amount }) {
    const [damage, isShare] = cast.data;
    if (source.isAttack && !source.isRanged)
      harm(cast, source.attacker, isShare ? amount * damage : damage, "universal");
  },
});

const tranquility = spell("AEtq", {
  order: "tranquility",
  aim: "none",
  channel: {
    interval: ({ data: [, seconds] }) => seconds,
    pulse(cast) {
      const { game } = cast;
      const [life, , toBuildings] = cast.data;
      for (const unit of friendsAround(cast))
        heal(game, unit, game.units.statsOf(unit).isStructure ? life * toBuildings : life);
    },
  },
});

export const KEEPER = [entanglingRoots, forceOfNature, thornsAura, tranquility];
