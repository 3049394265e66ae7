const MEANS = {
  Nogold: "You need more gold.",
  Nolumber: "You need more lumber.",
  Nofood: "You need more food. Build something that provides it.",
  Maxsupply: "Your army is as large as it can be.",
  Requires: "Something else must be built or researched first.",
  Queuefull: "The queue is full.",
  Queuebusy: "It cannot be upgraded while it has work in its queue.",
};

const GATHERING = {
  Targgetresources: "Choose a gold mine or a tree.",
  Targettree: "Choose a tree.",
  Targetgoldmine: "Choose a gold mine.",
  Targetblightedmine: "Choose a haunted gold mine.",
  Targetwispresources: "Choose a tree or an entangled gold mine.",
  Notblightedmine: "A haunted mine is closed to this worker.",
  Notentangledmine: "An entangled mine is closed to this worker.",
  Nototherplayersmine: "That mine belongs to someone else.",
  Alreadyblightedmine: "That mine is haunted already.",
  Alreadyentangled: "That mine is entangled already.",
  Entangleminefirst: "The mine must be entangled first.",
  Blightringfull: "There is no place left in the mine's ring.",
  Entangledminefull: "The mine holds no more wisps.",
  Mustroottoentangle: "It must take root first.",
  Mustbeclosertomine: "The mine is too far away.",
  Nodropoff: "There is nowhere to take this load.",
};

const BUILDING = {
  Cantplace: "It cannot be built there.",
  Outofbounds: "That is off the map.",
  Offblight: "It must stand on blight.",
  Tooclosetomine: "That is too near a gold mine.",
  Notonshoreline: "It must stand by the water.",
  Buildingblocked: "Something is standing in the way.",
  Unreachable: "There is no way to get there.",
  Cantroot: "It cannot take root there.",
  Underconstruction: "That is still being built.",
  Targetrepair: "Only buildings and machines can be repaired.",
  RepairHPmaxed: "That needs no repair.",
};

const CARRYING = {
  Noroom: "There is no room inside.",
  Canttransport: "That unit cannot go inside.",
  Cantland: "Nobody can be set down here.",
  Calltoarms: "There is no hall to take up arms at.",
  Calltoarmspeasant: "No peasant is within earshot.",
  Backtowork: "There is no hall to hand in the arms at.",
  Backtoworkmilitia: "No militia is within earshot.",
  Targetitem: "Choose an item.",
  NeedInventory: "That unit cannot carry items.",
  Inventoryfull: "There is no room for another item.",
  Cantdropitem: "That item cannot be put down.",
};

const TARGETS = {
  Targetally: "Choose a friend.",
  Notancient: "It does not work on an ancient.",
  Notinvulnerable: "That cannot be harmed.",
  Notthisunit: "It does not work on that.",
  Nostructure: "It does not work on buildings.",
  Noair: "It cannot reach what flies.",
  Noground: "It works only on what flies.",
};

/** What the player is told when an order is refused, by the key of the reason. Most keys are the game's. */
export const ERROR_TEXTS: Record<string, string> = {
  ...MEANS,
  ...GATHERING,
  ...BUILDING,
  ...CARRYING,
  ...TARGETS,
};
