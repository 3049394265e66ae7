import { listFields, numbered } from "./field-spec.ts";

export const UPGRADE_GROUPS = {
  UpgradeData: {
    race: "grac race",
    upgradeClass: "gcls class",
    levelCount: "glvl maxlevel",
    gold: "gglb goldbase",
    goldPerLevel: "gglm goldmod",
    lumber: "glmb lumberbase",
    lumberPerLevel: "glmm lumbermod",
    time: "gtib timebase",
    timePerLevel: "gtim timemod",
    staysWithUnit: "ginh inherit",
    appliesToAll: "glob global",
  },
  Profile: {
    name: "gnam Name#",
    tip: "gtp1 Tip#",
    longTip: "gub1 Ubertip#",
    hotkey: "ghk1 Hotkey#",
    icon: "gar1 Art#",
    buttonX: "gbpx Buttonpos[0]",
    buttonY: "gbpy Buttonpos[1]",
    requires: "greq Requires+*",
    requiredLevels: "grqc Requiresamount+*",
  },
} as const;

/** An upgrade has up to four effects. */
const EFFECT_GROUPS = {
  UpgradeData: {
    effect: "gef? effect?",
    amount: "gba? base?",
    amountPerLevel: "gmo? mod?",
    effectSubject: "gco? code?",
  },
} as const;

export const UPGRADE_FIELDS = [
  UPGRADE_GROUPS,
  ...[1, 2, 3, 4].map((effect) => numbered(EFFECT_GROUPS, effect)),
].flatMap(listFields);
