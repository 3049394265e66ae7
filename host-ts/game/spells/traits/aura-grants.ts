// The sets of auras that units are under. Thousands share each, so it is made once and compared by identity.

/** One level of one ability. */
export interface Grant {
  readonly abilityId: string;
  readonly level: number;
  /** What its bearer's research adds to Data A. */
  readonly boost: number;
  /** What a script had set on it as its bearer gained it. */
  readonly edits?: string;
}

/** Beyond this many lists in one tree, its branches are forgotten and made again as needed. */
const MOST_LISTS = 16_384;

const keys = new WeakMap<readonly Grant[], string>();

/** For sharing stats. */
export function keyOfGrants(grants: readonly Grant[]): string {
  const known = keys.get(grants);
  if (known) return known;
  const parts = grants.map(
    ({ abilityId, level, boost, edits = "" }) => `${abilityId}|${level}|${boost}${edits}`,
  );
  const key = ["auras", ...parts].join("|");
  keys.set(grants, key);
  return key;
}

/** A node in a tree of lists, whose root is the empty one. */
export class GrantList {
  private readonly longer = new Map<Grant, GrantList>();
  private readonly root: GrantList;
  private descendants = 0;

  constructor(
    readonly grants: readonly Grant[] = [],
    root?: GrantList,
  ) {
    this.root = root ?? this;
  }

  with(grant: Grant): GrantList {
    const known = this.longer.get(grant);
    if (known) return known;
    const { root } = this;
    if (++root.descendants % MOST_LISTS === 0) root.longer.clear();
    const list = new GrantList([...this.grants, grant], root);
    this.longer.set(grant, list);
    return list;
  }

  /** An equal list may be another object: one from a snapshot, or from an ally's auras. */
  equals(others: readonly Grant[] | undefined): boolean {
    const { grants } = this;
    if (others === grants) return true;
    if (others?.length !== grants.length) return others === undefined && grants.length === 0;
    return keyOfGrants(others) === keyOfGrants(grants);
  }
}
