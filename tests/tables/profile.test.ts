import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readProfile, splitProfileList } from "../../host-ts/io/tables/profile.ts";
import { summarizeTable } from "../../host-ts/io/tables/summary.ts";
import { writeProfile } from "../../pack/data/write-profile.ts";
import { encode } from "./layers.ts";

function plain(bytes) {
  const sections = [...readProfile(bytes, "sample.txt")];
  return Object.fromEntries(sections.map(([name, section]) => [name, Object.fromEntries(section)]));
}
const read = (...lines) => plain(encode(lines.join("\n")));

test("keys lose their case and sections keep theirs", () => {
  assert.equal(read("[Hpal]", "NAME = a ", "[hpal]\t", "Name=b=c"), {
    Hpal: { name: "a" },
    hpal: { name: "b=c" },
  });
});

test("comments and stray lines are passed over, but slashes in text are kept", () => {
  const found = read(
    "a=1",
    "[Misc] // x",
    "// b=2",
    "; c=3",
    "junk",
    "d=4,5 // e, f",
    'g="1 // 2"',
    "h=http://x",
  );
  assert.equal(found, { Misc: { d: "4,5", g: '"1 // 2"', h: "http://x" } });
});

test("a repeated section is merged, and a repeated key adds to its list", () => {
  const found = read(
    "[a]",
    "Researches=R001,R002",
    "Requires=",
    "[b]",
    "[a]",
    "Researches=R003",
    "Requires=h000",
  );
  assert.equal(found.a, { researches: "R001,R002,R003", requires: "h000" });
});

test("quotes protect commas", () => {
  assert.equal(splitProfileList('"a, b",c , "d "e" f",,"open'), ["a, b", "c", 'd "e" f', "", "open"]);
  assert.equal(splitProfileList(""), [""]);
});

test("text saved from a spreadsheet reads the same", () => {
  const saved = read("[hfoo]\t\t", '"Buttonpos=1,2"\t', '"Ubertip=""Tough, cheap."""\t', "\t\t");
  assert.equal(saved, read("[hfoo]", "Buttonpos=1,2", 'Ubertip="Tough, cheap."'));
});

test("line ends, marks, blank lines and code pages do not change a profile", () => {
  const expected = { hfoo: { name: "Fußsoldat", tip: "Épée" } };
  for (const end of ["\r\n", "\n", "\r", "\r\n\r\n"]) {
    const text = ["[hfoo]", "Name=Fußsoldat", "tIP=Épée"].join(end);
    assert.equal(plain(encode(text)), expected);
    assert.equal(plain(encode(`\ufeff${text}`)), expected);
    assert.equal(plain(Buffer.from(text, "latin1")), expected);
    assert.equal(plain(Buffer.from(`\ufeff${text}`, "utf16le")), expected);
  }
});

test("an empty file is an empty table, and other text is refused", () => {
  assert.equal(summarizeTable(encode("// nothing\r\n"), "a.txt"), { sections: 0, keys: 0 });
  assert.throws(() => summarizeTable(encode("Dear reader"), "a.txt"), /a\.txt: not profile text/);
});

test("any lists that are written are read back", () => {
  const item = fc.string({ unit: fc.constantFrom(..."ab ,=[]/;|é步") }).map((text) => text.trim());
  const section = fc.dictionary(fc.stringMatching(/^k[a-z]{1,5}$/), fc.array(item, { minLength: 1 }));
  const property = fc.property(fc.dictionary(fc.stringMatching(/^[A-Za-z0-9]{4}$/), section), (written) => {
    const profile = readProfile(writeProfile(written), "random.txt");
    assert.is(profile.size, Object.keys(written).length);
    for (const [name, lists] of Object.entries(written)) {
      for (const [key, list] of Object.entries(lists)) {
        assert.equal(splitProfileList(profile.get(name).get(key)), list);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.run();
