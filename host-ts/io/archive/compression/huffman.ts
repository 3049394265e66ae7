// MPQ's adaptive Huffman code, used mostly over ADPCM sound. Bits are read from the low end of each byte.
// Byte 0 picks the starting weights. Two symbols beyond the bytes end the stream and introduce a new byte.
import { HUFFMAN_WEIGHTS } from "./huffman-weights.ts";
import { CorruptStream } from "./stream.ts";

const END = 256;
const NEW_BYTE = 257;
const SYMBOL_COUNT = 258;
const MOST_NODES = SYMBOL_COUNT * 2 - 1;
const ROOT = 0;
const ALWAYS_ADAPTING_KIND = 0;

/**
 * Nodes are known by their rank, heaviest first, and siblings have neighbouring ranks.
 * The encoder breaks ties between equal weights by rank, so the order has to be exactly the format's.
 */
class CodeTree {
  constructor(
    public size: number,
    readonly weights: Int32Array,
    /** For a branch, the rank of its lighter child. For a leaf, `~symbol`, which is negative. */
    readonly contents: Int16Array,
    readonly parents: Int16Array,
  ) {}

  copy(): CodeTree {
    return new CodeTree(this.size, this.weights.slice(), this.contents.slice(), this.parents.slice());
  }

  /** Splits the lightest leaf to make room, and gives the new leaf's rank. */
  addLeaf(symbol: number): number {
    if (this.size + 2 > MOST_NODES) throw new CorruptStream("Huffman data introduces too many bytes");
    const lightest = this.size - 1;
    const added = lightest + 2;
    this.size += 2;
    this.weights[added - 1] = this.weights[lightest];
    this.place(added - 1, this.contents[lightest]);
    this.place(added, ~symbol);
    this.place(lightest, added);
    return added;
  }

  /** Adds one to a leaf and its ancestors, moving each ahead of those it now outweighs. Gives the leaf's new rank. */
  promote(leaf: number): number {
    const newRank = this.outrankEquals(leaf);
    for (let rank = newRank; rank !== ROOT; ) rank = this.outrankEquals(this.parents[rank]);
    return newRank;
  }

  place(rank: number, content: number): void {
    this.contents[rank] = content;
    if (content < 0) return;
    this.parents[content] = rank;
    this.parents[content - 1] = rank;
  }

  private outrankEquals(rank: number): number {
    const weight = this.weights[rank];
    let leader = rank;
    while (leader > ROOT && this.weights[leader - 1] === weight) leader--;
    const content = this.contents[rank];
    this.place(rank, this.contents[leader]);
    this.place(leader, content);
    this.weights[leader]++;
    return leader;
  }
}

interface Node {
  readonly weight: number;
  readonly symbol: number;
  readonly lighterChild?: Node;
}

function buildTree(byteWeights: readonly number[]): CodeTree {
  const ranked: Node[] = [];

  // A node goes after its equals, unless none is heavier: then it goes first.
  function insert(node: Node): void {
    const isHeaviest = ranked.length === 0 || node.weight >= ranked[0].weight;
    ranked.splice(isHeaviest ? 0 : ranked.findLastIndex((other) => other.weight >= node.weight) + 1, 0, node);
  }

  byteWeights.forEach((weight, symbol) => {
    if (weight > 0) insert({ weight, symbol });
  });
  ranked.push({ weight: 1, symbol: END }, { weight: 1, symbol: NEW_BYTE });
  for (let paired = 0; paired + 2 <= ranked.length; paired += 2) {
    const lighter = ranked.length - 1 - paired;
    const weight = ranked[lighter].weight + ranked[lighter - 1].weight;
    insert({ weight, symbol: 0, lighterChild: ranked[lighter] });
  }

  const tree = new CodeTree(
    ranked.length,
    new Int32Array(MOST_NODES),
    new Int16Array(MOST_NODES),
    new Int16Array(MOST_NODES),
  );
  ranked.forEach(({ weight, symbol, lighterChild }, rank) => {
    tree.weights[rank] = weight;
    tree.place(rank, lighterChild ? ranked.indexOf(lighterChild) : ~symbol);
  });
  return tree;
}

const startingTrees: CodeTree[] = [];

export function decodeHuffman(input: Uint8Array, output: Uint8Array): number {
  const kind = input[0];
  if (!(kind < HUFFMAN_WEIGHTS.length)) throw new CorruptStream("bad Huffman header");
  startingTrees[kind] ??= buildTree(HUFFMAN_WEIGHTS[kind]);
  const tree = startingTrees[kind].copy();
  const { contents } = tree;
  let position = 8;

  function nextBit(): number {
    if (position >>> 3 >= input.length) throw new CorruptStream("Huffman data is cut short");
    return (input[position >>> 3] >> (position++ & 7)) & 1;
  }

  let written = 0;
  while (written < output.length) {
    let rank = ROOT;
    while (contents[rank] >= 0) rank = contents[rank] - nextBit();
    let symbol = ~contents[rank];
    if (symbol === END) break;
    if (symbol === NEW_BYTE) {
      symbol = 0;
      for (let bit = 0; bit < 8; bit++) symbol |= nextBit() << bit;
      // A new byte starts with a weight of two.
      tree.promote(tree.promote(tree.addLeaf(symbol)));
    } else if (kind === ALWAYS_ADAPTING_KIND) {
      tree.promote(rank);
    }
    output[written++] = symbol;
  }
  return written;
}
