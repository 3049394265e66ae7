// What a computer player buys: food, workers and fallen heroes, and then its build order from the top.
import { siteOf } from "../../game/construction/sites.ts";
import { foodCeiling } from "../../game/economy/stock.ts";
import { leastBy } from "../../game/geometry.ts";
import { heroesOf, heroOf } from "../../game/heroes/hero-state.ts";
import { revivableHeroesOf, revivalPrice } from "../../game/heroes/revival.ts";
import { HERO_GROUP, ownedOf } from "../../game/production/requirements.ts";
import { Buyer } from "./buyer.ts";
import { hallsOf, hostilesNear } from "./intelligence.ts";
import { findSiteAtMine } from "./layout.ts";
import { claimedMines, countRichMines, GUARD_REACH, nextMine } from "./mines.ts";
import type { Turn } from "./turn.ts";
import { lumberjacksWanted } from "./workers.ts";

/** Food is built this far ahead, and more for each building that trains. */
const SPARE_FOOD = { least: 1, perTrainer: 1.5 };
/** A kind of soldier may run this far over its share while the others' makers are busy. */
const MOST_OVER_SHARE = 1.5;
/** With this much it trains whatever it can, and with a little less it starts on the next stage. */
const GOLD_GLUT = 600;
const GOLD_TO_RUN_AHEAD = 400;
const SECONDS_MINE_SHUNNED = 120;
/** The first hero is one of so many at the head of the list. */
const FIRST_HERO_CHOICES = 2;

/** Of soldiers and heroes, with those in training, as an ordinary match would count it. */
function armyFood({ me, mind, scale, game }: Turn): number {
  const workers = mind.roll.workers.filter((worker) => game.units.isAlive(worker));
  return workers.reduce((food, worker) => food - game.units.statsOf(worker).foodUsed, me.foodUsed) / scale;
}

function keepUpFood(buyer: Buyer): void {
  const { game, me, plan, player, scale, buildings } = buyer.turn;
  const rising = buildings
    .filter((building) => siteOf(game, building))
    .map((site) => buyer.turn.typeOf(site));
  // A hall takes too long to wait for.
  const coming = [...rising, ...buyer.planned].filter((id) => id === plan.farm);
  const food = (me.foodMade + coming.length * (game.objects.unit(plan.farm)?.foodMade ?? 0)) * scale;
  const trainers = buildings.filter((building) => game.units.definitionOf(building).trains.length > 0);
  const spare = (SPARE_FOOD.least + SPARE_FOOD.perTrainer * trainers.length) * scale;
  if (food < foodCeiling(game, player) && food < me.foodUsed + spare) buyer.acquire(plan.farm);
}

function keepUpWorkers(buyer: Buyer): void {
  const { turn } = buyer;
  const { game, mind, plan, aptitude } = turn;
  // Those who are under arms are of another type, and will be back.
  if (game.tick < mind.nextAlarmTick) return;
  const miners =
    aptitude.minersPerMine * Math.max(Math.min(claimedMines(turn).length, aptitude.mostMines), 1);
  const lumberjacks = lumberjacksWanted(turn);
  const isOneKind = plan.lumberjack === plan.worker;
  // Where miners cannot chop, one more of them does the building.
  if (buyer.count(plan.worker) < miners + (isOneKind ? lumberjacks : 1)) buyer.acquire(plan.worker);
  if (!isOneKind && buyer.count(plan.lumberjack) < lumberjacks) buyer.acquire(plan.lumberjack);
}

function keepHall(buyer: Buyer): void {
  const { game, me } = buyer.turn;
  const { hall } = game.objects.melee.races[me.race];
  if (hallsOf(buyer.turn).length > 0 || buyer.count(hall) > 0) return;
  if (hall !== buyer.turn.plan.expansion || !expand(buyer)) buyer.acquire(hall);
}

function reviveHeroes(buyer: Buyer): void {
  const { game, player, buildings } = buyer.turn;
  const altar = buildings.find((unit) => game.units.definitionOf(unit).revivesHeroes && !siteOf(game, unit));
  const hero = altar && revivableHeroesOf(game, player, altar).at(0);
  if (altar && hero) buyer.buy(revivalPrice(game, hero, "Revive"), altar, "revive", hero);
}

function trainHero(buyer: Buyer, wanted: number): void {
  const { game, player, plan, mind, aptitude } = buyer.turn;
  if (ownedOf(game, player, HERO_GROUP) >= Math.min(wanted, aptitude.mostHeroes)) return;
  const had = heroesOf(game, player).map((hero) => heroOf(game, hero)?.typeId);
  const choices = plan.heroes.slice(had.length === 0 ? Math.floor(mind.temper * FIRST_HERO_CHOICES) : 0);
  const hero = choices.flatMap((id) => game.objects.unit(id) ?? []).find((type) => buyer.isAvailable(type));
  if (hero) buyer.train(hero);
}

/** The kind that is farthest below its share, of those that something is free to train. */
function trainSoldier(buyer: Buyer): void {
  const { turn } = buyer;
  const { game, plan, scale, workers } = turn;
  const kinds = plan.army.flatMap(({ id, amount: share }) => {
    const definition = game.objects.unit(id);
    if (!definition || !buyer.isAvailable(definition) || buyer.makersOf(id, "trains").length === 0) return [];
    const atWork = workers.filter((worker) => turn.typeOf(worker) === id).length;
    return [{ definition, share, fill: ((buyer.count(id) - atWork) / scale + 1) / share }];
  });
  const leastFill = leastBy(kinds, ({ fill }) => fill)?.fill ?? 0;
  const isRich = turn.me.gold > GOLD_GLUT * scale;
  kinds
    .filter(({ fill }) => isRich || fill <= leastFill * MOST_OVER_SHARE)
    .sort((one, other) => one.fill - other.fill)
    .some(({ definition }) => buyer.train(definition));
}

/** Gives false if it knows of no mine that is free and unguarded. */
function expand(buyer: Buyer): boolean {
  const { turn } = buyer;
  const { game, mind, plan } = turn;
  const definition = game.objects.unit(plan.expansion);
  if (!definition || buyer.planned.includes(plan.expansion)) return true;
  const mine = nextMine(turn);
  mind.covetedMine = mine;
  mind.seeksMine = !mine;
  if (!mine || hostilesNear(turn, mine, GUARD_REACH).length > 0) return false;
  if (!buyer.build(definition, () => findSiteAtMine(turn, definition, mine)))
    mind.shunnedSites.push({ ...mine, untilTick: turn.tickAfter(SECONDS_MINE_SHUNNED) });
  return true;
}

function keepUpMines(buyer: Buyer, wanted: number): void {
  if (countRichMines(buyer.turn) < Math.min(wanted, buyer.turn.aptitude.mostMines)) expand(buyer);
}

/** Each "army" step ends a stage, and it begins no stage until the one before has its soldiers, or gold piles up. */
function followBuildOrder(buyer: Buyer): void {
  const { turn } = buyer;
  const { me, plan, aptitude, scale } = turn;
  const food = armyFood(turn);
  let isBehind = false;
  for (const { id, amount } of plan.build) {
    if (id === "army") {
      if (food >= Math.min(amount, aptitude.mostArmyFood)) continue;
      if (!isBehind) trainSoldier(buyer);
      if (isBehind || me.gold < GOLD_TO_RUN_AHEAD * scale) return;
      isBehind = true;
    } else if (id === "heroes") trainHero(buyer, amount);
    else if (id === "mines") keepUpMines(buyer, amount);
    else if (!buyer.purse.isEmpty && buyer.count(id) < amount) buyer.acquire(id);
  }
}

export function spend(turn: Turn): void {
  const { game, mind, aptitude } = turn;
  if (game.tick < mind.nextPurchaseTick) return;
  const buyer = new Buyer(turn);
  mind.covetedMine = undefined;
  mind.seeksMine = false;
  keepHall(buyer);
  keepUpWorkers(buyer);
  keepUpFood(buyer);
  reviveHeroes(buyer);
  // Under attack, soldiers come before all else.
  if (mind.mission?.kind === "defend" && armyFood(turn) < aptitude.mostArmyFood) trainSoldier(buyer);
  followBuildOrder(buyer);
  if (buyer.hasBought) mind.nextPurchaseTick = turn.tickAfter(aptitude.secondsBetweenPurchases);
}
