/** Art that is fetched the first time that it is drawn, and never again, even if it proves to be absent. */
export class LazyLoads<Art> {
  /** Goes up as each arrives. */
  arrivals = 0;
  private readonly loaded = new Map<string, Art | undefined>();
  private readonly pending = new Set<Promise<void>>();

  /** Undefined until it has arrived. `load` must not reject. */
  get(key: string, load: () => Promise<Art | undefined>): Art | undefined {
    if (this.loaded.has(key)) return this.loaded.get(key);
    this.loaded.set(key, undefined);
    const loading = load().then((art) => {
      this.loaded.set(key, art);
      this.pending.delete(loading);
      this.arrivals++;
    });
    this.pending.add(loading);
    return undefined;
  }

  async whenLoaded(): Promise<void> {
    await Promise.all(this.pending);
  }
}
