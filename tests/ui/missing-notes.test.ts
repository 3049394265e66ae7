import { test } from "uvu";
import * as assert from "uvu/assert";
import { missingNotes } from "../../host-ts/ui/wording/missing-notes.ts";

test("what a map lacks is told once for each kind, the script first, and nothing is dropped", () => {
  const missing = ["doodad ZZb", "native Foo", "pathing texture a b.tga", "doodad AAa", "script war3map.j"];
  const notes = missingNotes(missing, false);
  assert.equal(
    notes.map((note) => note.split(": ").at(-1)),
    ["war3map.j", "AAa, ZZb", "a b.tga", "native Foo"],
  );
});

test("a built-in map's script is no lack, but anything else is", () => {
  assert.equal(missingNotes(["script war3map.j"], true), []);
  assert.match(missingNotes(["script war3map.j", "unit hpea"], true).join(), /^Unknown unit.*hpea$/);
});

test.run();
