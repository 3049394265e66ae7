import {
  aura,
  CHANNELLED,
  chases,
  FRIENDS,
  LIVING_FOES,
  markers,
  passiveSkill,
  shoots,
  skillButton,
  spell,
  status,
  summonedStatus,
} from "../common/ability-kinds.ts";
import {
  areaEffect,
  autocast,
  buff,
  data,
  heroAbility,
  icon,
  lasts,
  named,
  passiveIcon,
  ultimate,
} from "../source/index.ts";

const OWN_SOLDIERS = "air ground player nonhero invu vuln";

const DEATH_KNIGHT = [
  heroAbility(
    "AUdc",
    named("Death Coil", "Heals an undead friend for {life}, or harms a living foe for half of that."),
    { ...skillButton(0, "C"), ...spell("deathcoil", 75, 6, 800) },
    { icon: icon("DeathCoil", "skull-bolt", "poison") },
    { targets: "air ground organic notself invu vuln nonancient" },
    chases("Abilities\\Spells\\Undead\\DeathCoil\\DeathCoilMissile", 1100),
    data({ "A life": [200, 400, 600] }),
  ),
  heroAbility(
    "AUdp",
    named("Death Pact", "Kills one of your undead, and heals him by {life%} of its life."),
    { ...skillButton(1, "E"), ...spell("deathpact", 50, 15, 800), targets: OWN_SOLDIERS },
    { icon: icon("DeathPact", "bleeding-heart", "blood") },
    data({ "B life": [1, 2, 3] }),
  ),
  heroAbility(
    "AUau",
    named("Unholy Aura", "Friends nearby move {move%} faster, and heal {life} more life a second."),
    { ...passiveSkill(2, "U"), ...aura("BUau"), icon: passiveIcon("UnholyAura", "crowned-skull", "poison") },
    data({ "A move": [0.1, 0.2, 0.3], "B life": [0.5, 1, 1.5] }),
  ),
  status("BUau", "Unholy Aura", "It moves and heals faster.", "UnholyAura"),
  ultimate(
    "AUan",
    named("Animate Dead", "Raises {count} corpses to fight, beyond harm, for {duration} seconds."),
    { ...skillButton(3, "D"), ...spell("animatedead", 175, 180, 400), ...lasts(40), area: 900 },
    { icon: icon("AnimateDead", "raise-zombie", "shadow"), targets: "air ground dead", buffs: "BUan" },
    data({ "A count": 6, "B invulnerable": true }),
  ),
  summonedStatus("BUan", "Animated", "AnimateDead"),
];

const LICH = [
  heroAbility(
    "AUfn",
    named("Frost Nova", "Deals {direct} damage to a foe and {blast} to all around it, and slows them."),
    { ...skillButton(0, "N"), ...spell("frostnova", 125, 8, 800), ...lasts([4, 6, 8], [2, 3, 4]) },
    { icon: icon("Glacier", "icicles-aura", "frost"), area: 200, targets: LIVING_FOES, buffs: "Bfro" },
    data({ "A blast": [50, 100, 150], "B direct": 100 }),
  ),
  heroAbility(
    "AUfu",
    named("Frost Armour", "Gives a friend {armor} armour, and slows those who strike it up close."),
    { ...skillButton(1, "F"), ...spell("frostarmor", 40, 2, 800), ...lasts(5) },
    autocast("frostarmor", "FrostArmor", "ice-shield", "frost"),
    { targets: "air ground friend self neutral", buffs: "BUfa" },
    data({ "A armorTime": 45, "B armor": [3, 5, 7] }),
  ),
  status("BUfa", "Frost Armour", "It has more armour, and chills those who strike it.", "FrostArmor"),
  heroAbility(
    "AUdr",
    named("Dark Ritual", "Kills one of your undead, and turns {mana%} of its life into mana."),
    { ...skillButton(2, "R"), ...spell("darkritual", 25, 15, 800), targets: OWN_SOLDIERS },
    { icon: icon("DarkRitual", "pentacle", "shadow") },
    data({ "A mana": [0.33, 0.66, 1] }),
  ),
  ultimate(
    "AUdd",
    named("Death and Decay", "All in an area lose {share%} of their full life each second, trees too."),
    { ...skillButton(3, "D"), ...spell("deathanddecay", 250, 150, 1000), ...lasts(35), ...CHANNELLED },
    { icon: icon("DeathAndDecay", "death-zone", "blood"), area: 300, targets: "air ground structure ward" },
    { buffs: "BUdd", effects: "XUdd" },
    data({ "A share": 0.04, "B toBuildings": 1 }),
  ),
  status("BUdd", "Death and Decay", "It is rotting.", "DeathAndDecay"),
  areaEffect("XUdd", named("Death and Decay")),
];

const DREAD_LORD = [
  heroAbility(
    "AUcs",
    named("Carrion Swarm", "A flock of bats deals {damage} damage to each foe in a cone."),
    { ...skillButton(0, "C"), ...spell("carrionswarm", 110, 10, 700), area: 100, buffs: "BUcs" },
    { icon: icon("CarrionSwarm", "swamp-bat", "poison"), targets: "ground air organic" },
    { animationTags: "attack slam" },
    shoots("Abilities\\Spells\\Undead\\CarrionSwarm\\CarrionSwarmMissile", 1100),
    data({ "A damage": [75, 125, 200], "B mostDamage": [300, 600, 1000] }),
    data({ "C distance": 800, "D finalArea": 300 }),
  ),
  buff("BUcs", named("Carrion Swarm")),
  heroAbility(
    "AUsl",
    named("Sleep", "A foe sleeps for {duration} seconds, or a hero for {heroDuration}, unless it is struck."),
    { ...skillButton(1, "E"), ...spell("sleep", [100, 75, 50], 6, 800), ...lasts([20, 40, 60], [5, 10, 15]) },
    { icon: icon("Sleep", "night-sleep", "shadow"), targets: LIVING_FOES, buffs: "BUsl BUsp Bust" },
    data({ "A deepTime": 2 }),
  ),
  status("BUsl", "Sleep", "It sleeps until it is struck.", "Sleep"),
  ...markers("BUsp Bust", "Deep Sleep"),
  heroAbility(
    "AUav",
    named("Vampiric Aura", "Friends nearby heal by {share%} of the damage that they deal up close."),
    { ...passiveSkill(2, "V"), ...aura("BUav"), targets: `${FRIENDS} organic` },
    { icon: passiveIcon("VampiricAura", "pretty-fangs", "blood") },
    data({ "A share": [0.15, 0.3, 0.45] }),
  ),
  status("BUav", "Vampiric Aura", "Its blows heal it.", "VampiricAura"),
  ultimate(
    "AUin",
    named(
      "Inferno",
      "A burning giant falls from the sky, stuns the foes beneath and fights for {stay} seconds.",
    ),
    { ...skillButton(3, "N"), ...spell("inferno", 175, 180, 900), ...lasts(4, 2), area: 250 },
    { icon: icon("Infernal", "burning-meteor", "poison"), unitTypes: "ninf", buffs: "BNin" },
    { targets: "ground structure debris enemy neutral" },
    data({ "A damage": 50, "B stay": 180, "C delay": 1 }),
  ),
  summonedStatus("BNin", "Infernal", "Infernal"),
];

const CRYPT_LORD = [
  heroAbility(
    "AUim",
    named(
      "Impale",
      "Spikes toss the foes in a line, dealing {damage} damage and stunning for {duration} seconds.",
    ),
    { ...skillButton(0, "E"), ...spell("impale", 100, 9, 700), ...lasts([2, 3, 4], [1, 2, 3]), area: 250 },
    { icon: icon("Impale", "spikes", "bone"), targets: "ground enemy neutral organic", buffs: "BUim" },
    data({ "A distance": 600, "B waveTime": 0.3, "C damage": [50, 80, 110], "D airTime": 1 }),
  ),
  status("BUim", "Impale", "It has been thrown into the air.", "Impale"),
  heroAbility(
    "AUts",
    named(
      "Spiked Carapace",
      "Gains {armor} armour, and returns {returned%} of the damage of blows up close.",
    ),
    { ...passiveSkill(1, "S"), icon: passiveIcon("ThornShield", "spiked-shell", "bone"), buffs: "BUts" },
    data({ "A returned": [0.15, 0.25, 0.35], "B received": 1, "C armor": [3, 5, 7] }),
  ),
  status("BUts", "Spiked Carapace", "It wounds those who strike it.", "ThornShield"),
  heroAbility(
    "AUcb",
    named("Carrion Beetles", "Hatches a beetle from a corpse. He can keep {most} of them."),
    { ...skillButton(2, "C"), ...spell("carrionscarabs", 30, 6, 900), area: 900, targets: "dead" },
    autocast("carrionscarabs", "CarrionScarabs", "scarab-beetle", "shadow"),
    { buffs: "BUcb" },
    data({ "A count": 1, "C beetle": ["ucs1", "ucs2", "ucs3"], "E most": 5 }),
  ),
  status("BUcb", "Carrion Beetle", "It was summoned.", "CarrionScarabs"),
  ultimate(
    "AUls",
    named(
      "Locust Swarm",
      "For {duration} seconds locusts bite the foes around, and bring their life back to him.",
    ),
    { ...skillButton(3, "L"), ...spell("locustswarm", 150, 180), ...lasts(30), area: 800 },
    { icon: icon("LocustSwarm"), targets: "air ground enemy", unitTypes: "uloc" },
    data({ "A count": 20, "B interval": 0.2, "C mostPerTarget": 7, "D returned": 0.75, "E load": 20 }),
  ),
];

export const UNDEAD_HERO_ABILITIES = [...DEATH_KNIGHT, ...LICH, ...DREAD_LORD, ...CRYPT_LORD];
