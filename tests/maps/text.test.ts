import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ByteReader } from "../../host-ts/io/bytes/byte-reader.ts";
import { ByteWriter } from "../../host-ts/io/bytes/byte-writer.ts";
import { decodeText } from "../../host-ts/io/bytes/text.ts";
import { readStrings } from "../../host-ts/io/map/strings.ts";

const TABLE =
  "STRING 1\n{\nCafé “Zoë”\n}\n\nSTRING 20\n// A {comment}\n{\nOne\n\n  {Two}\n}\n\nSTRING 3\n{\n\n}\n";
const TEXTS = [
  [1, "Café “Zoë”"],
  [20, "One\n\n  {Two}"],
  [3, ""],
];

const utf16 = (text) => Buffer.from(text, "utf16le");
const read = (bytes, warn = assert.unreachable) =>
  readStrings(new ByteReader(Buffer.from(bytes), "a.wts"), warn);

for (const [variant, bytes] of Object.entries({
  "as written": TABLE,
  "with CRLF": TABLE.replaceAll("\n", "\r\n"),
  "with bare CR": TABLE.replaceAll("\n", "\r"),
  "with a BOM": `\ufeff${TABLE}`,
  "with a BOM that was converted as Windows-1252 text": `ï»¿${TABLE}`,
  "with a converted BOM after a true one": `\ufeffï»¿${TABLE}`,
  "with no last line end": TABLE.trimEnd(),
  "with an end-of-file mark": `${TABLE.trimEnd()}\x1a`,
  "with zero bytes at the end": `${TABLE.trimEnd()}\0\0`,
  "with blank lines and comments": `\n\n// Title\n${TABLE.replace(/STRING \d+\n/g, "\n$&\n")}\n\n`,
  "with other key case and spacing": TABLE.replaceAll("STRING ", " string\t00").replace(/^[{}]$/gm, " $& "),
  "with braces on the lines of the text": "STRING 1 {Café “Zoë”}\nSTRING 20\n{One\n\n  {Two}}\nSTRING 3 {}",
  "in UTF-16": utf16(`\ufeff${TABLE}`),
  "in big-endian UTF-16": utf16(`\ufeff${TABLE}`).swap16(),
  "in UTF-16 with no BOM": utf16(TABLE),
  "in Windows-1252": Buffer.from(TABLE.replace("“", "\x93").replace("”", "\x94"), "latin1"),
})) {
  test(`a string table reads the same ${variant}`, () => {
    assert.equal([...read(bytes).texts], TEXTS);
  });
}

test("references resolve by number, and anything else stays as it is", () => {
  const { resolve } = read(`${TABLE}STRING 1\n{\nA later twin\n}`);
  const given = ["TRIGSTR_001", "TRIGSTR_1 and more", "TRIGSTR_003", "TRIGSTR_999", "Not TRIGSTR_001"];
  assert.equal(given.map(resolve), ["Café “Zoë”", "Café “Zoë”", "", "TRIGSTR_999", "Not TRIGSTR_001"]);
});

test("a table cut short keeps what it has and names the line", () => {
  const warnings = [];
  const { texts } = read(TABLE.slice(0, TABLE.indexOf("One") + 2), (message) => warnings.push(message));
  assert.equal([...texts], [TEXTS[0], [20, "On"]]);
  assert.equal(warnings, ['a.wts: line 6: cut short: string 20 has no "}"']);
});

test("a damaged heading costs its own entry, with a warning", () => {
  const warnings = [];
  const { texts } = read(TABLE.replace("STRING 20", "STR1NG 20"), (message) => warnings.push(message));
  assert.equal([...texts], [TEXTS[0], TEXTS[2]]);
  assert.equal(warnings, ['a.wts: line 6: text outside any "STRING" entry is ignored']);
});

test("an empty table is fine, and other text is no table", () => {
  assert.is(read("\ufeff\r\n// Nothing yet\r\n").texts.size, 0);
  assert.throws(() => read("function main"), /a\.wts: not a string table/);
});

test("any texts that the editor can save come back as they were", () => {
  const line = fc.string({ unit: fc.constantFrom("a", " ", "{", "}", "/", "é", "地", "STRING 5", "|n") });
  const lines = fc.array(
    line.filter((text) => !text.trimEnd().endsWith("}")),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(fc.array(lines), (entries) => {
      const file = entries
        .map((entry, id) => [`STRING ${id}`, "{", ...entry, "}", "", ""].join("\r\n"))
        .join("");
      assert.equal(
        [...read(file).texts.values()],
        entries.map((entry) => entry.join("\n")),
      );
    }),
    { seed: 5 },
  );
});

for (const [codePage, hex, text] of [
  ["Windows-1252", "4772f6df6520802035", "Größe € 5"],
  ["Windows-1251", "c8e3f0eeea20ede0e9e4e5ed", "Игрок найден"],
  ["GBK", "cde6bcd2d2d1bef9bdf8c8ebb5d8cdbc", "玩家已均进入地图"],
  ["EUC-KR", "c7c3b7b9c0ccbeee20c1f6b5b5", "플레이어 지도"],
]) {
  test(`text in ${codePage} is recognised`, () => {
    assert.is(decodeText(Buffer.from(hex, "hex")), text);
    assert.is(new ByteReader(Buffer.from(`${hex}00`, "hex"), "a").string(), text);
  });
}

test("UTF-8 cut in mid-character loses only that character", () => {
  assert.is(decodeText(Buffer.from("Игрок").subarray(0, 9)), "Игро\ufffd");
});

test("the writer keeps earlier values as it grows, and refuses what does not fit", () => {
  const writer = new ByteWriter().u32(0).i16(-2).zeros(1000).string("é").fixedString("ab", 3).patchU32(0, 7);
  const reader = new ByteReader(writer.finish(), "a");
  assert.equal([reader.u32(), reader.i16()], [7, -2]);
  reader.skip(1000);
  assert.equal([reader.string(), reader.string(), reader.remaining], ["é", "ab", 0]);
  assert.throws(() => writer.tag("abc"), /not four characters/);
  assert.throws(() => writer.fixedString("abcd", 3), /over 3 bytes/);
});

test.run();
