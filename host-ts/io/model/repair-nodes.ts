import type { model } from "war3-model";
import { InputError } from "../bytes/input-error.ts";
import { listNodes, MAX_NESTING, type Model, type NoteRepair } from "./model.ts";

/** A node's final id by the id that the file uses for it. */
export type NodeIds = ReadonlyMap<number, number>;

/** Makes `Nodes` a forest without gaps, indexed by `ObjectId`, in which every node has a pivot. */
export function repairNodes(model: Model, file: string, note: NoteRepair): NodeIds {
  const owners = new Map<number, model.Node>();
  const strays: model.Node[] = [];
  for (const node of listNodes(model)) {
    if (node.ObjectId === null || owners.has(node.ObjectId)) strays.push(node);
    else owners.set(node.ObjectId, node);
  }
  if (strays.length > 0) note("nodes with a missing or repeated id got new ids");
  // Keeping the order leaves sound ids as they are, and never raises one past what a skin's byte can hold.
  const sorted = [...owners.values()].sort((first, second) => first.ObjectId - second.ObjectId);
  const ids = new Map(sorted.map((node, id) => [node.ObjectId, id]));

  model.Nodes = [...sorted, ...strays];
  model.Nodes.forEach((node, id) => {
    const pivot = model.PivotPoints[node.ObjectId];
    if (!pivot) note("nodes without a pivot turn about the origin");
    node.PivotPoint = pivot ?? new Float32Array(3);
    node.ObjectId = id;
    if (typeof node.Parent !== "number") return;
    node.Parent = ids.get(node.Parent) ?? null;
    if (node.Parent === null) note("nodes whose parent is missing became roots");
  });
  model.PivotPoints = model.Nodes.map((node) => node.PivotPoint);
  cutCycles(model.Nodes, file, note);
  return ids;
}

function cutCycles(nodes: readonly model.Node[], file: string, note: NoteRepair): void {
  const UNSEEN = 0;
  const ON_PATH = -1;
  const depths = new Int32Array(nodes.length);
  for (const start of nodes) {
    const path: number[] = [];
    let id: number | null = start.ObjectId;
    while (id !== null && depths[id] === UNSEEN) {
      depths[id] = ON_PATH;
      path.push(id);
      id = nodes[id].Parent ?? null;
    }
    let depth = id === null ? 0 : depths[id];
    if (depth === ON_PATH) {
      note("nodes that were their own ancestors became roots");
      nodes[path[path.length - 1]].Parent = null;
      depth = 0;
    }
    for (const step of path.reverse()) depths[step] = ++depth;
    if (depth > MAX_NESTING) {
      throw new InputError(file, `node ${JSON.stringify(start.Name)} is nested over ${MAX_NESTING} deep`);
    }
  }
}

/** Adds a helper that never moves, for geometry that has no bone. Returns its id. */
export function addStillNode(model: Model): number {
  const node = {
    Name: "",
    ObjectId: model.Nodes.length,
    Parent: null,
    Flags: 0,
    PivotPoint: new Float32Array(3),
  };
  model.Nodes.push(node);
  model.Helpers.push(node);
  model.PivotPoints.push(node.PivotPoint);
  return node.ObjectId;
}
