/** What the map uses and Warflow lacks, each once, as kind and name: "unit hpea". */
export class Missing {
  readonly list: string[] = [];
  private readonly known = new Set<string>();

  report(kind: string, name: string): void {
    const entry = `${kind} ${name}`;
    if (this.known.has(entry)) return;
    this.known.add(entry);
    this.list.push(entry);
  }
}
