import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readSlk } from "../../host-ts/io/tables/slk.ts";
import { summarizeTable } from "../../host-ts/io/tables/summary.ts";
import { writeSlk } from "../../pack/data/write-slk.ts";
import { encode } from "./layers.ts";

const slk = (...records) => encode(["ID;PWXL;N;E", ...records, "E"].join("\r\n"));
const cells = (bytes) => [...readSlk(bytes, "sample.slk").rows.values()].map((row) => [...row.values()]);

test("a position carries over, in either order, and formats move it", () => {
  const { rows } = readSlk(
    slk('C;Y1;X1;K"a"', "C;X2;K1.5", "C;Y2;KTRUE", "F;P0;FG0G;X1", "C;K7", "C;K9;X3"),
    "s",
  );
  assert.equal(Object.fromEntries(rows.get(0)), { 0: "a", 1: "1.5" });
  assert.equal(Object.fromEntries(rows.get(1)), { 0: "7", 1: "TRUE", 2: "9" });
});

test("formulas, options and whatever follows the end are not cells", () => {
  const bytes = slk("O;D;V0;K47;G100 0.001", 'C;X1;Y1;K3;EIF(A1;;X2;;"K")', "E", "C;X2;K1");
  assert.equal(cells(bytes), [["3"]]);
});

test("texts keep semicolons and quotes, escaped or not", () => {
  const bytes = slk('C;X1;Y1;K"a;;b"', 'C;X2;K"c;Xd"', 'C;X3;K"say "hi";; go"', 'C;X4;K""');
  assert.equal(cells(bytes), [["a;b", "c;Xd", 'say "hi"; go', ""]]);
  assert.equal(cells(encode('ID;PSCALC3\nC;X1;Y1;K"a ""b"""\nE')), [['a "b"']]);
});

test("a spreadsheet's escapes become line breaks and letters", () => {
  assert.equal(cells(slk('C;X1;Y1;K"Fu\x1bN{soldat\x1b :\x1bNBepe\x1bNHa"')), [["Fußsoldat\népeä"]]);
});

test("line ends, marks, blank lines and code pages do not change a table", () => {
  const lines = ["ID;PCALCOOO32", 'C;X1;Y1;K"id"', 'C;X2;Y1;K"Chevalier à l\'épée"', "E"];
  const expected = [["id", "Chevalier à l'épée"]];
  for (const end of ["\r\n", "\n", "\r", " \r\n\r\n"]) {
    const text = end + lines.join(end);
    assert.equal(cells(encode(text)), expected);
    assert.equal(cells(encode(`\ufeff${text}`)), expected);
    assert.equal(cells(Buffer.from(text, "latin1")), expected);
    assert.equal(cells(Buffer.from(`\ufeff${text}`, "utf16le")), expected);
  }
});

test("a far-off cell is kept without filling the space before it", () => {
  const table = readSlk(slk("B;X999999999;Y999999999", "C;X16384;Y1048576;K1"), "s");
  assert.equal([table.rowCount, table.columnCount, table.rows.size], [1048576, 16384, 1]);
});

test("a bad table names the file, the place and the cause", () => {
  assert.throws(() => cells(encode("id,name")), /sample\.slk: at byte 0: not an SLK table/);
  assert.throws(() => cells(slk("C;X1;Y4000000000;K1")), /at byte 13: line 2: row "4000000000" is not/);
  assert.throws(() => cells(slk("C;X0;Y1;K1")), /column "0" is not a number from 1/);
  assert.throws(() => cells(slk('C;X1;Y1;K"cut')), /line 2: a text has no closing quote/);
  assert.throws(() => cells(encode("ID;P\nB;X1;Y9\nC;X1;Y1;K1\n")), /at byte 24: cut short.* 1 of 9 rows/);
});

test("a whole table needs no end record", () => {
  assert.equal(cells(encode("ID;P\nB;X1;Y1\nC;X1;Y1;K1")), [["1"]]);
});

test("a table is recognised whatever the file is called", () => {
  const summary = summarizeTable(slk("C;X1;Y1;K1", "C;X3;Y2;K2"), "renamed.txt");
  assert.equal(summary, { rows: 2, columns: 3, firstRow: ["1"], lastRow: [null, null, "2"] });
});

test("any cells that are written are read back", () => {
  const text = fc.string({ unit: fc.constantFrom(...'aK1 ;",\\é步') });
  const cell = fc.oneof(text, fc.integer(), fc.constant(undefined));
  const rows = fc.array(fc.record({ id: text, first: cell, second: cell }), { minLength: 1 });
  const property = fc.property(rows, (written) => {
    const table = readSlk(writeSlk("id", written), "random.slk");
    for (const [index, { id, first, second }] of written.entries()) {
      const found = [0, 1, 2].map((column) => table.rows.get(index + 1).get(column));
      assert.equal(found, [id, first?.toString(), second?.toString()]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.run();
