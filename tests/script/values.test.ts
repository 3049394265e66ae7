import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cancel, createAgenda, schedule, takeDue } from "../../host-ts/script/runtime/agenda.ts";
import { bytesOfText, textOfBytes } from "../../host-ts/script/runtime/byte-strings.ts";
import * as exact from "../../host-ts/script/runtime/exact-math.ts";
import { handleTable } from "../../host-ts/script/runtime/handles.ts";
import { jass, lua, scripted } from "../support/script.ts";

const SEEDED = { seed: 9, numRuns: 300 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

test("our own functions agree with JavaScript's to twelve digits", () => {
  const cases = [
    [exact.sine, Math.sin, between(-100, 100)],
    [exact.cosine, Math.cos, between(-100, 100)],
    [exact.arcTangent, Math.atan, between(-1e6, 1e6)],
    [exact.arcSine, Math.asin, between(-1, 1)],
    [exact.arcCosine, Math.acos, between(-1, 1)],
    [exact.exponential, Math.exp, between(-700, 700)],
    [exact.logarithm, Math.log, between(1e-300, 1e300)],
    [exact.power, Math.pow, between(0.01, 1000), between(-20, 20)],
    [exact.angleOf, Math.atan2, between(-1e4, -1e-4), between(-1e4, 1e4)],
  ];
  for (const [ours, theirs, ...inputs] of cases) {
    const isClose = (...values) =>
      Math.abs(ours(...values) - theirs(...values)) <= 1e-12 * Math.max(1, Math.abs(theirs(...values)));
    fc.assert(fc.property(...inputs, isClose), SEEDED);
  }
});

test("any bytes come back from text unchanged", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => assert.equal([...bytesOfText(textOfBytes(bytes))], [...bytes])),
    SEEDED,
  );
});

test("the agenda gives what is left in order of time, and of adding", () => {
  const steps = fc.array(fc.tuple(fc.nat(9), fc.option(fc.nat(5))), { maxLength: 60 });
  fc.assert(
    fc.property(steps, (changes) => {
      const agenda = createAgenda();
      const entries = Array.from({ length: 10 }, () => ({ due: 0, order: 0, place: -1 }));
      let expected = [];
      for (const [index, due] of changes) {
        expected = expected.filter((entry) => entry !== entries[index]);
        if (due === null) cancel(agenda, entries[index]);
        else schedule(agenda, entries[index], due);
        if (due !== null) expected.push(entries[index]);
      }
      for (const entry of expected.sort((one, other) => one.due - other.due))
        assert.is(takeDue(agenda, 9), entry);
      assert.is(takeDue(agenda, 9), undefined);
    }),
    SEEDED,
  );
});

test("strings and numbers convert as in the game", async () => {
  const cases = {
    "R2SW(1, 5, 0)": "  1.0",
    'I2S(S2I("-12abc"))': "-12",
    'I2S(S2I("99999999999"))': "2147483647",
    'R2S(S2R(".5x"))': "0.500",
    "I2S(R2I(-2.9))": "-2",
    'SubString("abcdef", 2, 0)': "cdef",
    'I2S(StringLength("añb"))': "4",
    'SubString("añb", 0, 2) + SubString("añb", 2, 4)': "añb",
    'StringCase("añb", true)': "AñB",
    'I2S(StringHash("a/b") - StringHash("A\\\\B"))': "0",
    'I2S(StringHash("a"))': "-1587459251",
    "R2S(SquareRoot(-1) + Asin(2) + Pow(2, 10))": "1024.000",
  };
  const map = await scripted(
    jass({
      main: Object.keys(cases)
        .map((text) => `call Say(${text})`)
        .join("\n"),
    }),
  );
  assert.equal(map.take(), Object.values(cases));
});

test("a hashtable keeps a value of each type under one pair of keys, and checks a handle's type", async () => {
  const map = await scripted(
    jass({
      main: `local hashtable h = InitHashtable()
        local timer t = CreateTimer()
        call SaveInteger(h, 1, 2, 7)
        call SaveStr(h, 1, 2, "seven")
        call SaveTimerHandle(h, 1, 2, t)
        call Say(I2S(LoadInteger(h, 1, 2)) + LoadStr(h, 1, 2))
        call SayBoolean(LoadTimerHandle(h, 1, 2) == t and LoadUnitHandle(h, 1, 2) == null)
        call SaveFogStateHandle(h, 0, 0, ConvertFogState(GetHandleId(t)))
        call SayBoolean(LoadTimerHandle(h, 0, 0) == t)
        call FlushChildHashtable(h, 1)
        call SayBoolean(HaveSavedInteger(h, 1, 2) or LoadStr(h, 1, 2) != null)`,
    }),
  );
  assert.equal(map.take(), ["7seven", "true", "true", "false"]);
});

test("a game cache minds no letter case, and goes back to what was saved", async () => {
  const map = await scripted(
    jass({
      main: `local gamecache cache = InitGameCache("Tale.w3v")
        call StoreInteger(cache, "One", "Gold", 5)
        call SaveGameCache(cache)
        call StoreInteger(cache, "one", "gold", 6)
        call SayInteger(GetStoredInteger(InitGameCache("tale.w3v"), "ONE", "GOLD"))
        call ReloadGameCachesFromDisk()
        call SayInteger(GetStoredInteger(cache, "one", "gold"))`,
    }),
  );
  assert.equal(map.take(), ["6", "5"]);
});

test("a fog modifier shows its circle while it runs", async () => {
  const map = await scripted(
    jass({
      main: `local fogmodifier m = CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 500, true, false)
        call SayBoolean(IsMaskedToPlayer(0, 0, Player(0)))
        call FogModifierStart(m)
        call SayBoolean(IsVisibleToPlayer(0, 0, Player(0)) and IsMaskedToPlayer(0, 0, Player(1)))
        call DestroyFogModifier(m)
        call SayBoolean(IsFoggedToPlayer(0, 0, Player(0)))`,
    }),
    { fog: true },
  );
  assert.equal(map.take(), ["true", "true", "true"]);
});

const LEAKS = {
  JASS: jass({
    globals: "location array kept\nhashtable table = InitHashtable()",
    functions: {
      Leak: "local integer left = 60000\nloop\nexitwhen left == 0\ncall Location(0, 0)\nset left = left - 1\nendloop",
    },
    main: `local location own = Location(1, 0)
      set kept[9000] = Location(2, 0)
      call SaveLocationHandle(table, 0, 0, Location(4, 0))
      call TimerStart(CreateTimer(), 0.4, true, function Leak)
      call TriggerSleepAction(1)
      call SayReal(GetLocationX(own) + GetLocationX(kept[9000]) + GetLocationX(LoadLocationHandle(table, 0, 0)))`,
  }),
  Lua: lua(`function main()
    local own, byKey, table = Location(1, 0), { [Location(2, 0)] = true }, InitHashtable()
    SaveLocationHandle(table, 0, 0, Location(4, 0))
    TimerStart(CreateTimer(), 0.4, true, function() for _ = 1, 60000 do Location(0, 0) end end)
    TriggerSleepAction(1)
    print(R2S(GetLocationX(own) + GetLocationX((next(byKey))) + GetLocationX(LoadLocationHandle(table, 0, 0))))
  end`),
};

for (const [language, source] of Object.entries(LEAKS)) {
  test(`locations that ${language} leaks are swept out, and those that it can still name are kept`, async () => {
    const map = await scripted(source);
    await map.run(1.1);
    assert.equal(map.take(), ["7.000"]);
    assert.ok(handleTable(map.script).records.size < 1000);
  });
}

test.run();
