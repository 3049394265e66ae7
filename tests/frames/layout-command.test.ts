import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";

const folder = mkdtempSync(join(tmpdir(), "warflow-"));
test.after(() => rmSync(folder, { recursive: true }));

/** Writes the files, and lays out the first. */
function layout(texts, ...options) {
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const words = [builtFile("cli/warflow.js"), "layout", join(folder, Object.keys(texts)[0]), ...options];
  return spawnSync(process.execPath, words, { encoding: "utf8" });
}

test("a TOC's files are found by their paths in the map, and stock ones in the pack", () => {
  const texts = {
    "map/ui/list.toc": "UI\\FrameDef\\UI\\EscMenuTemplates.fdf\nShared\\GO.fdf\nui\\bad.fdf\n",
    "map/shared/go.fdf":
      'Frame "GLUETEXTBUTTON" "Go" INHERITS "EscMenuButtonTemplate" { Anchor BOTTOMLEFT, 0.1, 0.2 }',
    "map/ui/bad.fdf": "}",
  };
  const rect = { left: 0.1, bottom: 0.2, right: 0.328, top: 0.235, width: 0.228, height: 0.035 };
  const { templates, frames, warnings } = JSON.parse(layout(texts, "--json").stdout);
  assert.equal([templates, frames[0]], [["Go"], { name: "Go", kind: "Button", rect }]);
  assert.match(warnings.join(), /^ui\\bad.fdf:1: /);
});

test("FrameXML is laid out in its own units", () => {
  const xml = `<Ui><Frame name="Wide" virtual="true"><Size x="200" y="50"/></Frame>
    <Frame name="Box" inherits="Wide"><Anchors><Anchor point="TOPLEFT"/></Anchors></Frame></Ui>`;
  const { stdout } = layout({ "Addon/Addon.toc": "## Title: Addon\nframes.xml", "Addon/Frames.xml": xml });
  assert.match(stdout, /Templates: Wide\n[\s\S]*Box +Frame +0 +718 +200 +768 +200 +50/);
});

test("a broken file is one line with its name and line, and status 1", () => {
  for (const [name, text] of [
    ["bad.fdf", '\nFrame "FRAME" "A" {'],
    ["bad.xml", "<Ui>\n<Frame></Ui>"],
  ]) {
    const { status, stderr } = layout({ [name]: text });
    assert.is(status, 1);
    assert.match(stderr, new RegExp(`^warflow: \\S*${name}:2\\b.*\n$`));
  }
});

test.run();
