// The trees on the minimap, which follow the match.
import type { Game } from "../../game/game.ts";
import type { Destructable } from "../../game/scenery/destructables.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";

export const TREE_RADIUS = 88;

/** To the minimap, a tree is what blocks the way and has swappable leaves. */
export function isWood({ replacementTexture, pathingTexture, walkable }: SceneryDefinition): boolean {
  return replacementTexture !== undefined && pathingTexture !== undefined && !walkable;
}

/** Those that the viewer takes to be standing: one that fell in the fog, until its place is in sight. */
export class KnownWoods {
  trees: ReadonlySet<Destructable> = new Set();
  private unseen: Destructable[] = [];
  private revision = -1;

  constructor(private readonly game: Game) {}

  /** Gives whether they may have changed. */
  update(): boolean {
    const { destructables, fog } = this.game;
    const isSeen = ({ x, y }: Destructable) => fog.isVisibleAt(x, y);
    if (destructables.revision === this.revision && !this.unseen.some(isSeen)) return false;
    this.revision = destructables.revision;
    const there = [...destructables.all, ...destructables.made.values()].filter(
      (tree): tree is Destructable =>
        tree !== undefined &&
        isWood(tree.definition) &&
        destructables.get(tree.widget) !== undefined &&
        !destructables.isHidden(tree.widget),
    );
    const stands = ({ widget }: Destructable) => destructables.isAlive(widget);
    this.unseen = there.filter((tree) => !stands(tree) && this.trees.has(tree) && !isSeen(tree));
    this.trees = new Set([...there.filter(stands), ...this.unseen]);
    return true;
  }
}
