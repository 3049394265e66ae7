// What a sound is for decides its volume setting, its limits and who gives way to whom.

export const BUSES = ["effects", "voices", "ambience", "music"] as const;
export type Bus = (typeof BUSES)[number];

/** What a script turns down, as in a cinematic. In the order of the game's `volumegroup` constants. */
export const VOLUME_GROUPS = [
  "movement",
  "units",
  "combat",
  "spells",
  "interface",
  "music",
  "ambience",
  "fire",
] as const;
export type VolumeGroup = (typeof VOLUME_GROUPS)[number];

export interface Role {
  readonly bus: Bus;
  readonly group?: VolumeGroup;
  /** With every voice in use, a sound takes the place of one of a lower rank. */
  readonly rank: number;
  /** Of all this role's sounds at once, and of any one of them. */
  readonly mostVoices: number;
  readonly mostCopies: number;
  /** The least time between two starts of one sound. */
  readonly gapSeconds: number;
  /** How long it may wait for its file. Any later, it would no longer match what is seen. */
  readonly patienceSeconds: number;
  /** It answers the player, so it is heard while the match is paused. */
  readonly isInterface?: boolean;
  /** It is one of a crowd, whose members are the quieter the more there are. */
  readonly isCrowd?: boolean;
}

export const MOST_VOICES = 32;

const LASTING = { mostCopies: 1, gapSeconds: 0, patienceSeconds: Infinity };
const ANSWER = { mostCopies: 1, gapSeconds: 0.05, patienceSeconds: 1, isInterface: true };
const CROWD = { bus: "effects", patienceSeconds: 0.3, isCrowd: true } as const;

export const ROLES = {
  music: { ...LASTING, bus: "music", group: "music", rank: 9, mostVoices: 1 },
  ambience: { ...LASTING, bus: "ambience", group: "ambience", rank: 9, mostVoices: 2 },
  roar: { ...LASTING, bus: "effects", group: "combat", rank: 9, mostVoices: 2 },
  march: { ...LASTING, bus: "effects", group: "movement", rank: 9, mostVoices: 1 },
  alert: {
    bus: "voices",
    group: "interface",
    rank: 8,
    mostVoices: 2,
    mostCopies: 1,
    gapSeconds: 2,
    patienceSeconds: 3,
  },
  click: { ...ANSWER, bus: "effects", group: "interface", rank: 7, mostVoices: 3, mostCopies: 2 },
  speech: { ...ANSWER, bus: "voices", group: "units", rank: 6, mostVoices: 1 },
  script: { bus: "effects", rank: 5, mostVoices: 12, mostCopies: 4, gapSeconds: 0, patienceSeconds: 5 },
  work: { ...LASTING, bus: "effects", group: "spells", rank: 4, mostVoices: 5 },
  fire: { ...LASTING, bus: "effects", group: "fire", rank: 4, mostVoices: 1 },
  movement: { ...LASTING, bus: "effects", group: "movement", rank: 2, mostVoices: 2 },
  doodad: { ...LASTING, bus: "ambience", group: "ambience", rank: 2, mostVoices: 3 },
  spell: {
    ...CROWD,
    group: "spells",
    rank: 3,
    mostVoices: 8,
    mostCopies: 2,
    gapSeconds: 0.25,
    patienceSeconds: 0.6,
  },
  death: {
    ...CROWD,
    group: "units",
    rank: 2,
    mostVoices: 5,
    mostCopies: 2,
    gapSeconds: 0.4,
    patienceSeconds: 0.6,
  },
  blow: { ...CROWD, group: "combat", rank: 1, mostVoices: 18, mostCopies: 3, gapSeconds: 0.1 },
  /** A bird, a drip, a far-off howl. */
  call: {
    bus: "ambience",
    group: "ambience",
    rank: 0,
    mostVoices: 2,
    mostCopies: 2,
    gapSeconds: 0,
    patienceSeconds: 3,
  },
} as const satisfies Record<string, Role>;
