/** A script can name any number of things that do not exist. */
const MOST_ENTRIES = 2000;

/** What the map uses and Warflow lacks, each once, as kind and name: "unit hpea". */
export class Missing {
  readonly list: string[] = [];
  private readonly known = new Set<string>();

  report(kind: string, name: string): void {
    this.add(`${kind} ${name}`);
  }

  add(entry: string): void {
    if (this.known.has(entry) || this.list.length >= MOST_ENTRIES) return;
    this.known.add(entry);
    this.list.push(entry);
  }
}
