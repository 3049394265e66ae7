import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { diskFolder } from "../../host-ts/cli/files/disk.ts";
import { folderLayer } from "../../host-ts/io/files/folder.ts";
import { loadAlone } from "../../host-ts/ui/addons/load-alone.ts";
import { FrameTree } from "../../host-ts/ui/frames/tree.ts";
import { parseXml } from "../../host-ts/ui/framexml/xml.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";

const test = corpusTests();
const expected = corpusExpected("framexml");

const descendants = (element) => [element, ...element.children.flatMap(descendants)];
const elementsOf = (path) => descendants(parseXml(readFileSync(corpusPath(path), "utf8"), path));

test("every FrameXML file has the expected counts of elements", () => {
  assert.ok(Object.keys(expected).length > 0);
  for (const [path, { inherits, elements }] of Object.entries(expected)) {
    const all = elementsOf(path);
    assert.is(all.filter(({ attributes }) => attributes.has("inherits")).length, inherits, path);
    for (const [tag, count] of Object.entries(elements)) {
      assert.is(all.filter(({ written }) => written === tag).length, count, `${path} ${tag}`);
    }
  }
});

for (const [path, { templates }] of Object.entries(expected)) {
  test(`${path} loads, and warns only of what is really absent`, async () => {
    const [, root, inside] = path.match(/^(.*)\/([^/]+\/[^/]+)$/);
    const files = folderLayer(diskFolder(corpusPath(root)));
    const warnings = [];
    const tree = new FrameTree((message) => warnings.push(message));
    const loaded = await loadAlone(tree, files, inside, (message) => warnings.push(message));
    assert.equal(loaded.templates, templates);
    assert.ok(tree.drawing.items.every((item) => !JSON.stringify(item.corners ?? []).includes("null")));

    const [ui] = elementsOf(path);
    for (const { attributes } of ui.children.filter((child) => !child.attributes.has("virtual"))) {
      if (attributes.has("name")) assert.ok(tree.find(attributes.get("name")), attributes.get("name"));
    }
    const declared = Object.values(expected).flatMap((file) => file.templates);
    for (const warning of warnings) {
      const [, kind, name] = warning.match(/\b(file|template|frame) (\S+) is absent/) ?? [];
      assert.ok(kind, warning);
      assert.not(kind === "file" ? files.has(name) : declared.includes(name) || tree.find(name), warning);
    }
  });
}

test.run();
