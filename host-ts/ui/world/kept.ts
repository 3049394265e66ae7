/** Keeps something shown for each key that is named in every round, and ends it in the first round that omits it. */
export class Kept<Key, Shown> {
  private readonly shown = new Map<Key, { readonly value: Shown; round: number }>();
  private round = 0;

  constructor(private readonly end: (shown: Shown) => void) {}

  keep(key: Key, make: (key: Key) => Shown): Shown {
    let entry = this.shown.get(key);
    if (!entry) {
      entry = { value: make(key), round: this.round };
      this.shown.set(key, entry);
    }
    entry.round = this.round;
    return entry.value;
  }

  endRound(): void {
    this.shown.forEach(({ value, round }, key) => {
      if (round === this.round) return;
      this.shown.delete(key);
      this.end(value);
    });
    this.round++;
  }
}

/** Removes in place, and keeps the order. */
export function keepWhere<Item>(list: Item[], accepts: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of list) if (accepts(item)) list[kept++] = item;
  list.length = kept;
}
