import type { NameHash } from "./mpq-crypto.ts";
import { ENTRY_WORDS, FREE_SLOT } from "./mpq-format.ts";
import { ENTRY_NUMBER_MASK } from "./mpq-header.ts";

const CHECK_A = 0;
const CHECK_B = 1;
const LOCALE = 2;
const BLOCK = 3;
/** Past this many steps a search turns to an index. Protected maps fill every slot with decoys. */
const LONGEST_PLAIN_SEARCH = 256;

export const NEUTRAL_LOCALE = 0;

export interface HashEntry {
  readonly slot: number;
  /** A Windows language id, such as 0x407 for German, or 0 for any language. */
  readonly locale: number;
  readonly platform: number;
  readonly blockIndex: number;
}

/** Finds names by open addressing: from the name's slot onwards, round the end, up to a free slot. */
export class HashTable {
  /** Fewer than `slotCount` when the file ends inside the table. */
  private readonly storedSlots: number;
  private index?: { slotsByCheck: Map<number, number[]>; freeSlotsBefore: Uint32Array };

  constructor(
    private readonly words: Uint32Array,
    private readonly slotCount: number,
  ) {
    this.storedSlots = words.length / ENTRY_WORDS;
  }

  /** The entries of that name, in the order that a search meets them. */
  find(name: NameHash): HashEntry[] {
    const homeSlot = name.slot & (this.slotCount - 1);
    // Slots that were cut off count as taken, so a search that starts among them comes round to slot 0.
    const start = homeSlot < this.storedSlots ? homeSlot : 0;
    const slots = this.search(name, start) ?? this.searchIndex(name, start);
    return slots.map((slot) => this.entry(slot));
  }

  *entries(): Generator<HashEntry> {
    for (let slot = 0; slot < this.storedSlots; slot++) {
      if (!this.isFree(slot)) yield this.entry(slot);
    }
  }

  hasFreeSlot(): boolean {
    return this.words.some((word, index) => index % ENTRY_WORDS === BLOCK && word === FREE_SLOT);
  }

  private search(name: NameHash, start: number): number[] | undefined {
    const found: number[] = [];
    for (let step = 0; step < this.storedSlots; step++) {
      if (step === LONGEST_PLAIN_SEARCH) return undefined;
      const slot = (start + step) % this.storedSlots;
      if (this.isFree(slot)) break;
      if (this.holds(slot, name)) found.push(slot);
    }
    return found;
  }

  private searchIndex(name: NameHash, start: number): number[] {
    this.index ??= this.buildIndex();
    const { slotsByCheck, freeSlotsBefore } = this.index;
    const slots = (slotsByCheck.get(name.checkA | 0) ?? []).filter((slot) => this.holds(slot, name));
    const noneFreeToEnd = freeSlotsBefore[this.storedSlots] === freeSlotsBefore[start];
    return [
      ...slots.filter((slot) => slot >= start && freeSlotsBefore[slot] === freeSlotsBefore[start]),
      ...slots.filter((slot) => slot < start && noneFreeToEnd && freeSlotsBefore[slot] === 0),
    ];
  }

  private buildIndex(): NonNullable<HashTable["index"]> {
    const slotsByCheck = new Map<number, number[]>();
    const freeSlotsBefore = new Uint32Array(this.storedSlots + 1);
    for (let slot = 0; slot < this.storedSlots; slot++) {
      const isFree = this.isFree(slot);
      freeSlotsBefore[slot + 1] = freeSlotsBefore[slot] + Number(isFree);
      if (isFree) continue;
      const check = this.words[slot * ENTRY_WORDS + CHECK_A] | 0;
      const slots = slotsByCheck.get(check);
      if (slots) slots.push(slot);
      else slotsByCheck.set(check, [slot]);
    }
    return { slotsByCheck, freeSlotsBefore };
  }

  private isFree(slot: number): boolean {
    return this.words[slot * ENTRY_WORDS + BLOCK] === FREE_SLOT;
  }

  private holds(slot: number, name: NameHash): boolean {
    const at = slot * ENTRY_WORDS;
    return this.words[at + CHECK_A] === name.checkA && this.words[at + CHECK_B] === name.checkB;
  }

  private entry(slot: number): HashEntry {
    const at = slot * ENTRY_WORDS;
    return {
      slot,
      locale: this.words[at + LOCALE] & 0xffff,
      platform: (this.words[at + LOCALE] >>> 16) & 0xff,
      blockIndex: this.words[at + BLOCK] & ENTRY_NUMBER_MASK,
    };
  }
}
