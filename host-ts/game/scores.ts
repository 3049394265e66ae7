// What each player has done in the match, for scripts and the score screen. What it has gathered is on the player.
import { PLAYER_CAPACITY } from "../core/codes.ts";
import type { Game } from "./game.ts";
import { heroOf } from "./heroes/hero-state.ts";
import { defineState } from "./state.ts";

/** The weights of the totals are our own. */
const POINTS = { unit: 100, building: 200, hero: 500, heroLevel: 200, item: 50, mercenary: 100 };

function createTally() {
  return {
    unitsTrained: 0,
    unitsKilled: 0,
    buildingsBuilt: 0,
    buildingsRazed: 0,
    heroesKilled: 0,
    itemsGained: 0,
    mercenariesHired: 0,
    mostFoodMade: 0,
    mostFoodUsed: 0,
    /** By type, the highest that one of its heroes has risen to. */
    heroLevels: new Map<string, number>(),
    given: { gold: 0, lumber: 0 },
    received: { gold: 0, lumber: 0 },
    tribute: { gold: 0, lumber: 0 },
  };
}

export type Tally = ReturnType<typeof createTally>;

const tallies = defineState("scores", () => Array.from({ length: PLAYER_CAPACITY }, createTally));

export function tallyOf(game: Game, player: number): Readonly<Tally> {
  return tallies(game)[player];
}

/** Of the levels of all its race's upgrades. */
export function researchedPercent(game: Game, player: number): number {
  const { race, researched } = game.players[player];
  const { upgrade: catalog } = game.objects.catalogs;
  let [reached, all] = [0, 0];
  for (const id of catalog.ids()) {
    const row = catalog.get(id);
    if (row?.words("grac")[0] !== race) continue;
    all += row.integer("glvl");
    reached += Math.min(researched.get(id) ?? 0, row.integer("glvl"));
  }
  return all > 0 ? Math.floor((100 * reached) / all) : 0;
}

export function scoreOf(game: Game, player: number) {
  const tally = tallyOf(game, player);
  const { gathered, taxed } = game.players[player];
  const levels = [...tally.heroLevels.values()].reduce((sum, level) => sum + level, 0);
  const units =
    (tally.unitsTrained + tally.unitsKilled) * POINTS.unit +
    (tally.buildingsBuilt + tally.buildingsRazed) * POINTS.building;
  const heroes =
    tally.heroesKilled * POINTS.hero +
    levels * POINTS.heroLevel +
    tally.itemsGained * POINTS.item +
    tally.mercenariesHired * POINTS.mercenary;
  const resources = gathered.gold + gathered.lumber - taxed.gold - taxed.lumber;
  return { units, heroes, resources, total: units + heroes + resources };
}

export function installScores(game: Game): void {
  const { hooks, units } = game;
  // A script's trigger may have removed the unit already.
  const ofOwner = (unit: number) => (units.exists(unit) ? tallies(game)[units.ownerOf(unit)] : createTally());
  hooks.job.listen((stage, kind, producer) => {
    if (stage === "finished" && kind === "train") ofOwner(producer).unitsTrained++;
  });
  hooks.construction.listen((stage, building) => {
    if (stage === "finished") ofOwner(building).buildingsBuilt++;
  });
  hooks.died.listen((unit, _, player) => {
    if (player === undefined || !units.exists(unit) || player === units.ownerOf(unit)) return;
    const { definition, isIllusion } = units.statsOf(unit);
    const tally = tallies(game)[player];
    if (definition.isBuilding) tally.buildingsRazed++;
    else if (!isIllusion) tally.unitsKilled++;
    if (definition.isHero && !isIllusion) tally.heroesKilled++;
  });
  hooks.heroLevelled.listen((hero) => {
    const { heroLevels } = ofOwner(hero);
    const { id } = units.definitionOf(hero);
    heroLevels.set(id, Math.max(heroLevels.get(id) ?? 0, heroOf(game, hero)?.level ?? 0));
  });
  hooks.itemPickedUp.listen((unit) => ofOwner(unit).itemsGained++);
  hooks.unitSold.listen((_, unit) => ofOwner(unit).mercenariesHired++);
  hooks.gift.listen((giver, taker, resource, amount) => {
    tallies(game)[giver].given[resource] += amount;
    tallies(game)[taker].received[resource] += amount;
  });
  hooks.tribute.listen((payer, resource, amount) => {
    tallies(game)[payer].tribute[resource] += amount;
  });
  hooks.tick.listen(() => {
    for (const { id, foodMade, foodUsed } of game.players) {
      const tally = tallies(game)[id];
      tally.mostFoodMade = Math.max(tally.mostFoodMade, foodMade);
      tally.mostFoodUsed = Math.max(tally.mostFoodUsed, foodUsed);
    }
  });
}
