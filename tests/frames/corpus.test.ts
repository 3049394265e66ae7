import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import * as assert from "uvu/assert";
import { filesAround } from "../../host-ts/cli/files/nearby-files.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { createConsole } from "../../host-ts/ui/fdf/console-frames.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { Skins } from "../../host-ts/ui/fdf/skins.ts";
import { isRegion } from "../../host-ts/ui/fdf/template.ts";
import { buildFrameFiles } from "../../pack/ui/frames/index.ts";
import { corpusPath, corpusTests, hasCorpus } from "../support/requirements.ts";
import { screen } from "./support.ts";

const test = corpusTests();
const pack = memoryLayer(
  "pack",
  new Map([...buildFrameFiles()].map(([path, text]) => [path, Buffer.from(text)])),
);
const paths = hasCorpus
  ? readdirSync(corpusPath("fdf"), { recursive: true }).filter((path) => /\.(fdf|toc)$/.test(path))
  : [];

/** A second reading of the file: the names of the blocks that are inside no other. */
function topLevelNames(text) {
  let flat = text.replace(/"[^"\n]*"|\/\/.*|\/\*[\s\S]*?\*\//g, (piece) => (piece[0] === '"' ? piece : ""));
  while (/\{[^{}]*\}/.test(flat)) flat = flat.replace(/\{[^{}]*\}/g, "");
  return [
    ...new Set(
      [...flat.matchAll(/\b(?:Frame\s*"\w+"|Texture|String)\s*"([^"]+)"/g)].map((match) => match[1]),
    ),
  ];
}

for (const path of paths) {
  test(`${path} loads with all its templates, and they draw`, async () => {
    const file = corpusPath(`fdf/${path}`);
    const { tree, warnings } = screen();
    const files = new FileSystem([pack, filesAround(file)], assert.unreachable);
    const fdf = new FdfLibrary(tree, files);
    await createConsole(fdf, await Skins.load(files), "Human");
    await fdf.load(basename(file));
    if (path.endsWith(".fdf")) {
      assert.equal(
        fdf.namesByFile.get(basename(file).toLowerCase()),
        topLevelNames(readFileSync(file, "utf8")),
      );
    }
    for (const [name, template] of fdf.templates) if (!isRegion(template)) assert.ok(fdf.create(name));
    assert.ok(tree.drawing.items.every((item) => (item.corners ?? [item.left ?? 0]).every(Number.isFinite)));
    for (const warning of warnings) {
      const absentFile = /: (UI\\FrameDef\\.*): not found$/i.exec(warning)?.[1];
      const absentName = /no (?:template|frame) (\w+) to/.exec(warning)?.[1];
      if (absentFile) assert.not(files.has(absentFile), warning);
      else if (absentName) assert.not(fdf.templates.has(absentName) || tree.find(absentName), warning);
      else assert.match(warning, /unknown frame type/, warning);
    }
  });
}

test.run();
