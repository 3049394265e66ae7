import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { slotsToDrop, slotToContinue } from "../../host-ts/app/saves/slots.ts";

function written(slots, slot) {
  const dropped = slotsToDrop(slot, slots);
  return [...slots.filter((other) => other.id !== slot.id && !dropped.includes(other)), slot];
}

test("autosaves and replays stay within their bounds, and push out nothing else, nor what was just written", () => {
  const slot = fc.record({
    kind: fc.constantFrom("named", "auto", "auto", "replay", "replay"),
    series: fc.constantFrom(..."abcdefgh"),
    bytes: fc.oneof(fc.constant(1000), fc.constant(1000), fc.nat(20 << 20)),
    savedMs: fc.nat(1000),
  });
  const property = fc.property(fc.array(slot, { maxLength: 120, size: "max" }), (writes) => {
    let slots = [];
    for (const [id, next] of writes.entries()) {
      slots = written(slots, { ...next, id });
      const of = (wanted) => slots.filter(({ kind }) => kind === wanted);
      assert.is(slots.at(-1).id, id);
      assert.is(of("named").length, writes.slice(0, id + 1).filter(({ kind }) => kind === "named").length);
      assert.ok(of("auto").length <= 8 && of("replay").length <= 30);
      assert.ok(of("replay").reduce((sum, { bytes }) => sum + bytes, 0) <= 256 << 20);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a long match leaves the last one its autosave, which can be continued unless it was decided", () => {
  let slots = [];
  for (const [id, series] of [..."aaabbbbbb"].entries())
    slots = written(slots, { id, series, kind: "auto", savedMs: id });
  assert.equal(
    slots.map(({ id }) => id),
    [2, 6, 7, 8],
  );
  assert.equal([slotToContinue(slots).id, slotToContinue(slots, "b").id], [8, 2]);
  slots = written(slots, { id: 9, series: "b", kind: "auto", savedMs: 9, isDecided: true });
  assert.is(slotToContinue(slots).id, 2);
});

test.run();
