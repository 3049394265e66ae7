import { installAbilities } from "./abilities/index.ts";
import { installTraits } from "./abilities/traits.ts";
import { installBoarding } from "./cargo/boarding.ts";
import { installCargo } from "./cargo/cargo.ts";
import { installFerries } from "./cargo/ferry.ts";
import { installClock } from "./clock.ts";
import { installAcquisition } from "./combat/acquisition.ts";
import { installBounty } from "./combat/bounty.ts";
import { installCorpses } from "./combat/corpses.ts";
import { installRegeneration } from "./combat/regeneration.ts";
import { installRetaliation } from "./combat/retaliation.ts";
import { installSpikes } from "./combat/spikes.ts";
import { installBuilding } from "./construction/build.ts";
import { installCrews } from "./construction/crews.ts";
import { installRepair } from "./construction/repair.ts";
import { installRooting } from "./construction/rooting.ts";
import { installSites } from "./construction/sites.ts";
import { installGuarding } from "./creeps/guarding.ts";
import { installWandering } from "./creeps/wander.ts";
import { installBlight } from "./economy/blight.ts";
import { installCallToArms } from "./economy/call-to-arms.ts";
import { installCensus } from "./economy/census.ts";
import { installEntangledMines } from "./economy/entangled-mine.ts";
import { installGoldMines } from "./economy/gold-mines.ts";
import { installHarvest } from "./economy/harvest.ts";
import { installHauntedMines } from "./economy/haunted-mine.ts";
import { installLastWork } from "./economy/last-work.ts";
import { installLoads } from "./economy/loads.ts";
import { installDropOffs } from "./economy/return-trip.ts";
import { installWisps } from "./economy/wisps.ts";
import type { Game } from "./game.ts";
import { installAttributeBonuses, installAttributes } from "./heroes/attributes.ts";
import { installExperience } from "./heroes/experience.ts";
import { installHeroRoll } from "./heroes/hero-roll.ts";
import { installRevival } from "./heroes/revival.ts";
import { installSkills } from "./heroes/skills.ts";
import { installHistory } from "./history.ts";
import { installDrops } from "./items/drops.ts";
import { installInventory } from "./items/inventory.ts";
import { installItemOrders } from "./items/item-orders.ts";
import { installItemUse } from "./items/item-use.ts";
import { installTinyStructures } from "./items/tiny-structures.ts";
import { installAutocast } from "./orders/autocast.ts";
import { installBasicOrders } from "./orders/basic-orders.ts";
import { installDispatch } from "./orders/dispatch.ts";
import { installJobs } from "./production/jobs.ts";
import { installProduction } from "./production/production-orders.ts";
import { installRally } from "./production/rally.ts";
import { installScores } from "./scores.ts";
import { installMarketplaces } from "./shops/marketplace.ts";
import { installPatrons } from "./shops/patrons.ts";
import { installShopOrders } from "./shops/shop-orders.ts";
import { installWares } from "./shops/wares.ts";
import { installWayGates } from "./shops/way-gates.ts";
import { installPassives, installSpells } from "./spells/install.ts";
import { installAdjustedNumbers, installAdjustedStates } from "./units/adjustments.ts";
import { installEdits } from "./units/editing.ts";
import { installOwnAbilities } from "./units/own-abilities.ts";
import { installVision } from "./vision/vision.ts";

/** The order is part of the rules: listeners and stat modifiers run in it. */
const SYSTEMS = [
  installClock,
  installVision,
  installCensus,
  installScores,
  installHistory,
  installDispatch,
  installBasicOrders,
  installAutocast,
  installCorpses,
  installRegeneration,
  installBounty,
  installRetaliation,
  installSpikes,
  installAdjustedNumbers,
  installAcquisition,
  installGuarding,
  installWandering,
  installHeroRoll,
  installAttributes,
  installExperience,
  // What gives or takes abilities comes before what reads them.
  installSkills,
  installOwnAbilities,
  installEdits,
  installInventory,
  installSites,
  installRooting,
  installTraits,
  installPassives,
  installSpells,
  // After all that adds to attributes.
  installAttributeBonuses,
  installCargo,
  installBoarding,
  installFerries,
  installLoads,
  installLastWork,
  installDropOffs,
  installGoldMines,
  installHarvest,
  installHauntedMines,
  installEntangledMines,
  installWisps,
  installBlight,
  installCallToArms,
  installBuilding,
  installCrews,
  installRepair,
  installJobs,
  installProduction,
  installRally,
  installRevival,
  installItemOrders,
  installItemUse,
  installDrops,
  installWares,
  installPatrons,
  installShopOrders,
  installMarketplaces,
  installWayGates,
  installTinyStructures,
  installAbilities,
  installAdjustedStates,
];

export function installRules(game: Game): void {
  for (const install of SYSTEMS) install(game);
}
