import { memoryLayer } from "../../../host-ts/io/files/memory-layer.ts";
import { FdfLibrary } from "../../../host-ts/ui/fdf/library.ts";
import { FrameTree } from "../../../host-ts/ui/frames/tree.ts";
import { buildFrameFiles } from "../../../pack/ui/frames/index.ts";
import { corpusSeeds, type FuzzTarget } from "../target.ts";

const SMALL_FDF_BYTES = 12 * 1024;
const CASE_PATH = "case.fdf";

const pack = new Map([...buildFrameFiles()].map(([path, text]) => [path, new TextEncoder().encode(text)]));

/** Loads the file over the pack's, makes every frame that it defines, and draws them. */
async function loadAndDraw(bytes: Uint8Array): Promise<void> {
  const tree = new FrameTree(() => {});
  const library = new FdfLibrary(tree, memoryLayer("case", new Map([...pack, [CASE_PATH, bytes]])));
  await library.load(CASE_PATH);
  const fault = library.faultOf(CASE_PATH);
  if (fault) throw fault;
  for (const name of library.namesByFile.get(CASE_PATH) ?? []) library.create(name);
  tree.advance(1);
  for (const item of tree.drawing.items) {
    if (item.kind === "quad" && item.corners.some(Number.isNaN)) throw new Error("a quad has no place");
  }
}

export const targets: FuzzTarget[] = [
  {
    format: "fdf",
    text: true,
    seeds: () => [
      ...[...pack]
        .filter(([name, bytes]) => name.endsWith(".fdf") && bytes.length <= SMALL_FDF_BYTES)
        .map(([name, bytes]) => ({ name, bytes })),
      ...corpusSeeds("fdf", /\.fdf$/, SMALL_FDF_BYTES),
    ],
    parse: loadAndDraw,
  },
];
