import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import { foodLimit } from "../../game/economy/stock.ts";
import type { Game } from "../../game/game.ts";
import { clamp } from "../../io/numbers.ts";
import type { Selection } from "../selecting/selection.ts";
import { plainText } from "../wording/plain-text.ts";
import type { AddonGame, Amounts, Tally, TallyEvent, UnitTypeFacts } from "./addon-game.ts";

const MINUTE_SECONDS = 60;
/** The first load of gold, scaled up from a few seconds, would read as a fortune. */
const SHORTEST_WINDOW_SECONDS = 15;

const JOB_EVENTS = {
  train: "UNIT_TRAINED",
  revive: "UNIT_TRAINED",
  upgrade: "UPGRADE_FINISHED",
  research: "RESEARCH_FINISHED",
} as const;

/** Income by the second, for the last minute. */
class IncomeWindow {
  private readonly bySecond = new Map<number, { gold: number; lumber: number }>();

  constructor(private readonly startSeconds: number) {}

  add(seconds: number, resource: keyof Amounts, amount: number): void {
    const sums = this.bySecond.get(Math.floor(seconds)) ?? { gold: 0, lumber: 0 };
    sums[resource] += amount;
    this.bySecond.set(Math.floor(seconds), sums);
    this.forgetBefore(seconds - MINUTE_SECONDS);
  }

  perMinute(seconds: number): Amounts {
    this.forgetBefore(seconds - MINUTE_SECONDS);
    const span = clamp(seconds - this.startSeconds, SHORTEST_WINDOW_SECONDS, MINUTE_SECONDS);
    const rate = (resource: keyof Amounts) => {
      const total = [...this.bySecond.values()].reduce((sum, sums) => sum + sums[resource], 0);
      return Math.round((total * MINUTE_SECONDS) / span);
    };
    return { gold: rate("gold"), lumber: rate("lumber") };
  }

  private forgetBefore(seconds: number): void {
    for (const second of this.bySecond.keys()) {
      if (second >= seconds) break;
      this.bySecond.delete(second);
    }
  }
}

function factsOf(game: Game, id: string): UnitTypeFacts | undefined {
  // The object database, and not the match's own list of types, which would grow by being asked.
  const type = game.objects.unit(id);
  if (!type) return undefined;
  const { isBuilding, isHero, foodUsed: food, price, classes } = type;
  return {
    id,
    name: plainText(type.name),
    icon: game.objects.catalogs.unit.get(id)?.path("uico", ".blp"),
    ...price,
    food,
    isBuilding,
    isHero,
    isWorker: classes.includes("peon"),
  };
}

/** One player's side of a match. Its listeners only count, and all that it reads may be read during a step. */
export function watchGame(game: Game, player: number, selection: Selection): AddonGame {
  const seconds = () => game.current.tick / TICKS_PER_SECOND;
  const own = () => game.players[player];
  const income = new IncomeWindow(seconds());
  const tallies = new Map<string, Tally>();

  function count(event: TallyEvent, subject: string, amount = 1): void {
    const tally = tallies.get(event + subject) ?? { event, subject, count: 0 };
    tally.count += amount;
    tallies.set(event + subject, tally);
  }

  function countIfOwn(event: TallyEvent, unit: Handle, typeId?: string): void {
    if (game.units.ownerOf(unit) === player) count(event, typeId ?? game.units.definitionOf(unit).id);
  }

  game.hooks.died.listen((unit) => countIfOwn("UNIT_DIED", unit));
  game.hooks.construction.listen((stage, building) => {
    if (stage === "finished") countIfOwn("CONSTRUCTION_FINISHED", building);
  });
  game.hooks.job.listen((stage, kind, producer, typeId) => {
    if (stage === "finished") countIfOwn(JOB_EVENTS[kind], producer, typeId);
  });
  game.hooks.income.listen((earner, resource, net) => {
    if (earner !== player) return;
    income.add(seconds(), resource, net);
    count("INCOME", resource, net);
  });

  return {
    seconds,
    resources: () => ({ gold: own().gold, lumber: own().lumber }),
    income: () => income.perMinute(seconds()),
    food: () => ({ used: own().foodUsed, cap: foodLimit(game, player) }),
    kills: () => own().kills,
    unitCounts: () => own().finished,
    selection: () =>
      selection.subgroups.map((subgroup) => ({
        id: subgroup.definition.id,
        count: subgroup.units.length,
        life: selection.lifeFractionOf(subgroup),
      })),
    unitType: (id) => factsOf(game, id),
    takeTallies() {
      const taken = [...tallies.values()];
      tallies.clear();
      return taken;
    },
  };
}
