/** Something that happens in the rules, for scripts and other systems to listen to. */
export class Hook<Details extends unknown[]> {
  private readonly listeners: ((...details: Details) => void)[] = [];

  listen(listener: (...details: Details) => void): void {
    this.listeners.push(listener);
  }

  raise(...details: Details): void {
    for (const listener of this.listeners) listener(...details);
  }
}
