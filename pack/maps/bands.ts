// The creeps of the melee maps, from the easiest on.
import type { Band } from "./landscape/plan.ts";

export const GNOLLS: Band = {
  creeps: ["ngnb", "ngna", "ngno", "ngno"],
  drops: [["permanent", 1]],
  props: ["LOss", "NOfp", "LOrb"],
};

export const KOBOLDS: Band = {
  creeps: ["nkog", "nkob", "nkob", "nkob"],
  drops: [["charged", 2]],
  props: ["LTcr", "LOth", "LTbs"],
};

export const FISHMEN: Band = {
  creeps: ["nmrm", "nmrr", "nmrl", "nmrl"],
  drops: [
    ["permanent", 1],
    ["powerUp", 1],
  ],
  props: ["ZOsh", "LOic", "ZOsh"],
};

export const OGRES: Band = {
  creeps: ["nomg", "nogr", "nogr", "nftr", "nfsp"],
  drops: [
    ["permanent", 3],
    ["powerUp", 1],
  ],
  props: [],
};

export const TROLLS: Band = {
  creeps: ["nftb", "nfsh", "nftt", "nftr"],
  drops: [
    ["permanent", 2],
    ["powerUp", 1],
  ],
  props: [],
};

export const BANDITS: Band = {
  creeps: ["nenf", "nrog", "nwzr", "nbrg"],
  drops: [
    ["charged", 3],
    ["powerUp", 1],
  ],
  props: [],
};

export const GNOLL_CHIEFS: Band = {
  creeps: ["ngnv", "ngnw", "ngns", "ngnb"],
  drops: [
    ["permanent", 2],
    ["powerUp", 2],
  ],
  props: [],
};

export const DIGGERS: Band = {
  creeps: ["ngst", "nkot", "nkog", "ngrk", "ngrk"],
  drops: [
    ["charged", 4],
    ["powerUp", 1],
  ],
  props: [],
};

export const GIANTS: Band = {
  creeps: ["nggr", "nogl", "nomg", "nfsh"],
  drops: [
    ["permanent", 5],
    ["powerUp", 2],
  ],
  props: [],
};

// For a camp on a mirror's axis: each creep but the leader has its like across from it.

export const BANDIT_GUARD: Band = {
  creeps: ["nenf", "nrog", "nrog", "nbrg", "nbrg"],
  drops: [["charged", 3]],
  props: [],
};

export const TROLL_GUARD: Band = {
  creeps: ["nfsh", "nftb", "nftb", "nftr", "nftr"],
  drops: [["permanent", 3]],
  props: [],
};

export const OGRE_GUARD: Band = {
  creeps: ["nogl", "nogr", "nogr", "nomg", "nomg"],
  drops: [["permanent", 4]],
  props: [],
};

export const GIANT_GUARD: Band = {
  creeps: ["nggr", "nogm", "nogm", "nfsh", "nfsh"],
  drops: [["permanent", 5]],
  props: [],
};
