// The module that the host calls between steps. It alone has a heap, for as-bind's strings and arrays.
export { findUnsoundState } from "./check-state";
export {
  countTrespassers,
  describeFields,
  hashText,
  mapOfDirections,
  mapOfDistances,
  mapOfFlags,
  mapOfRegions,
  mapOfSharedField,
  regionAt,
  routeBetween,
  spreadWholeField,
  wayOfUnit,
} from "./diagnostics";
export { rebuildFromState, setUpMap } from "./set-up";
export { listCandidates } from "./sim/candidates";
export { clearWeapon, setAttackHalfAngle, setDamage, setReach, setWeapon } from "./sim/combat/armament";
export { callForHelp, provoke, setConduct } from "./sim/combat/conduct";
export { launchMissile } from "./sim/combat/missiles";
export { flagsAtCell, stampFootprint } from "./sim/footprints";
export { arrangeGroup } from "./sim/formation/arrange";
export {
  angleOf,
  cosineOf,
  createUnit,
  faceTowards,
  facingOf,
  killUnit,
  mobilityFor,
  pinUnit,
  removeUnit,
  reviveUnit,
  setFacing,
  setMotion,
  setPresence,
  setRestingAnimation,
  setShape,
  sineOf,
  teleportUnit,
} from "./sim/lifecycle";
export {
  orderAtUnit,
  orderInPlace,
  orderNearUnit,
  orderParty,
  orderToBox,
  orderToPoint,
  orderToStrike,
  startingDelay,
} from "./sim/orders";
export { publish } from "./sim/publish";
export {
  countSwinging,
  listHeldUpUnits,
  listIdleUnits,
  listTendedUnits,
  listUnitsEntering,
  listUnitsInArea,
  listUnitsInRange,
  listUnitsTouching,
  markWatched,
  nearestUnit,
} from "./sim/queries";
export { randomBelow } from "./sim/random";
export { dismissHelpers } from "./sim/trips/job-board";
export { clearFogAreas, drawFog, explorersAt, paintFogArea, refreshFogArea } from "./sim/vision/areas";
export { exposeAttacker, fadeSight, setSight, settleSight } from "./sim/vision/eyes";
export { markSeen, seenBy, watchersOfSquare } from "./sim/vision/seen";
export { addOccluder, setCliffLevel } from "./sim/vision/stamps";
