import {
  applyBuff,
  aura,
  defineBuff,
  defineDelay,
  harm,
  harmAll,
  harmScenery,
  hasClass,
  heal,
  isFriend,
  type Spell,
  STUN,
  show,
  spell,
  summon,
  treesAround,
  victimsAround,
} from "../../spells/index.ts";
import { HARMFUL_WAVE } from "../orc/chieftain.ts";

const carrionSwarm = spell("AUcs", { order: "carrionswarm", ...HARMFUL_WAVE });

const ASLEEP = defineBuff("sleep", {
  polarity: "negative",
  breaksOn: ["damage"],
  stats(stats) {
    stats.isPaused = true;
    stats.isUnnoticed = true;
  },
});

/** So that the blows that are already on their way do not wake it. */
const FAST_ASLEEP = defineBuff("deep sleep", {
  polarity: "negative",
  stats(stats) {
    stats.isInvulnerable = true;
  },
});

const sleep = spell("AUsl", {
  order: "sleep",
  aim: "unit",
  effect(cast) {
    const [seconds] = cast.data;
    if (applyBuff(cast, cast.target, ASLEEP) && seconds > 0)
      applyBuff(cast, cast.target, FAST_ASLEEP, { seconds });
  },
});

const vampiricAura = aura("AUav", {
  suits: ({ weapons }) => weapons.some(({ isMelee }) => isMelee),
  dealt(cast, { source, target, amount }) {
    const { game, caster } = cast;
    if (source.isRanged || !game.units.exists(target) || isFriend(cast, target)) return;
    if (game.units.statsOf(target).isStructure || hasClass(game, target, "mechanical")) return;
    if (heal(game, caster, amount * cast.data[0]) > 0) show(cast, "special", caster);
  },
});

/** Rain of Chaos drops these too. */
const dropInfernal = defineDelay("inferno", (cast) => {
  const { game } = cast;
  const [damage, seconds] = cast.data;
  const struck = victimsAround(cast);
  harmAll(cast, struck, damage);
  harmScenery(cast, damage);
  for (const unit of struck) {
    // The ability's own buff is the giant's.
    if (game.units.isAlive(unit) && !game.units.statsOf(unit).isStructure)
      applyBuff(cast, unit, STUN, { id: STUN.defaultId });
  }
  for (const tree of treesAround(cast)) harm(cast, tree, game.destructables.lifeOf(tree));
  summon(cast, { at: cast.point, seconds });
});

const INFERNO: Omit<Spell, "order"> = { aim: "point", effect: (cast) => dropInfernal(cast, cast.data[2]) };

export const DREAD_LORD = [
  carrionSwarm,
  sleep,
  vampiricAura,
  spell("AUin", { order: "dreadlordinferno", ...INFERNO }),
  spell("ANin", { order: "inferno", ...INFERNO }),
];
