// No ability of the pack goes without a behaviour and a test.
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { realm } from "../support/realm.ts";
import { corpusPath, hasCorpus, testNeeding } from "../support/requirements.ts";

const FOLDERS = ["abilities", "combat", "economy", "heroes", "vision"];
/** These touch every ability, and check the effect of none. */
const SWEEPS = ["coverage.test.ts", "long-run.test.ts", "soundness.test.ts"];
/** In quotes, or as a key of a table of cases. */
const NAMED_ID = /(?<=")\w{4}(?=")|(?<=^ +)\w{4}(?=: )/gm;

/** Codes that are tested through a stock unit that has them, with the beginning of that test's title. */
const THROUGH_A_UNIT = {
  "Aasl Atdg Atsp Atwa": "a Tornado slows, lifts, tears at buildings and wanders",
  Adec: "archers each mount a hippogryph of their own, and dismount",
  Avng: "Vengeance summons an avatar, which raises spirits",
  "Amed Amtc": "a meat wagon gathers corpses as cargo",
  Asac: "a sacrifice that is cancelled gives the acolyte back",
  "Aaha Abgm": "a haunted mine pays every",
  "Aegm Aenc": "an entangled mine pays on as many",
  Abli: "a living race's building clears the blight round it",
  "Abtl Abun Astd": "a burrow takes four peons at its call",
  Amil: "the bell calls peasants to arms",
  Aroo: "an ancient uproots to walk",
  Aall: "a race's shop serves allies but no enemy",
  Aneu: "the patron is the nearest hero until another is picked",
  Apit: "a shop buys an item back for half",
  Aawa: "a tavern revives at once",
  Asid: "a marketplace stocks the kinds that have dropped",
  Andt: "a laboratory shows a place for a fee",
  Awrp: "a way gate takes those sent to it",
};

const { objects, rules } = (await realm({ cells: 64 })).game;
const abilities = objects.catalogs.ability.ids().map((id) => objects.ability(id));
const sources = FOLDERS.flatMap((folder) => {
  const url = new URL(`../${folder}/`, import.meta.url);
  const names = readdirSync(url).filter((name) => name.endsWith(".test.ts") && !SWEEPS.includes(name));
  return names.map((name) => readFileSync(new URL(name, url), "utf8"));
}).join("\n");

test("every ability of the pack has a behaviour", () => {
  assert.equal(
    abilities.filter(({ code }) => !rules.abilities.has(code)).map(({ id }) => id),
    [],
  );
});

test("every code has a test that names one of its abilities, or an item that gives one", () => {
  const named = sources.match(NAMED_ID);
  const ids = named.flatMap((id) => objects.item(id)?.abilities ?? id);
  const indirect = Object.entries(THROUGH_A_UNIT).flatMap(([codes, title]) =>
    sources.includes(`test("${title}`) ? codes.split(" ") : [],
  );
  const tested = new Set([...ids.map((id) => objects.ability(id)?.code), ...indirect]);
  assert.equal(
    [...new Set(abilities.map(({ code }) => code))].filter((code) => !tested.has(code)),
    [],
  );
});

testNeeding("the corpus of real files", hasCorpus)(
  "every stock ability that real maps use has a behaviour",
  () => {
    const rows = readFileSync(corpusPath("expected/stock-rawcodes.tsv"), "utf8")
      .split("\n")
      .map((line) => line.split("\t"));
    const ids = rows.filter(([, kind]) => kind === "ability").map(([id]) => id);
    assert.ok(ids.length > 0);
    assert.equal(
      ids.filter((id) => !rules.abilities.has(objects.ability(id)?.code)),
      [],
    );
  },
);

test.run();
