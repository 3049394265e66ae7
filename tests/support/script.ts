// A realm that a script runs in, so that a native's test can read like a map.
import * as assert from "uvu/assert";
import { openGrid, withGrid, withTrees } from "../../benches/arena.ts";
import { withScript } from "../../host-ts/match/load-world.ts";
import { realm } from "./realm.ts";
import { flat } from "./scenario.ts";

const SAY = `function Say takes string text returns nothing
call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
endfunction
function SayInteger takes integer value returns nothing
call Say(I2S(value))
endfunction
function SayReal takes real value returns nothing
call Say(R2S(value))
endfunction
function SayBoolean takes boolean value returns nothing
if value then
call Say("true")
else
call Say("false")
endif
endfunction`;

/** `functions` is by name, each a body that takes nothing; a name that starts with "Is" returns a boolean. */
export function jass({ globals = "", functions = {}, main = "" }) {
  const defined = Object.entries({ ...functions, main }).map(
    ([name, body]) =>
      `function ${name} takes nothing returns ${name.startsWith("Is") ? "boolean" : "nothing"}\n${body}\nendfunction`,
  );
  return {
    file: "test.j",
    language: "jass",
    text: [`globals\n${globals}\nendglobals`, SAY, ...defined].join("\n"),
  };
}

export function lua(text) {
  return { file: "test.lua", language: "lua", text };
}

/**
 * A `realm` that runs `source`, on an open field with players 0 and 1, or on any `world`. It gains `script`, `said`
 * (the messages shown), `errors`, `take()`, which gives what was said since it was last asked and fails on an error or
 * a missing native, and `call(name)`, which runs a function and then does the same.
 */
export async function scripted(source, { world, trees = [], cells = 256, ...options } = {}) {
  const field = withTrees(withGrid(flat, openGrid(cells)), trees);
  const ground = world ?? { ...field, map: { ...field.map, info: flat.map.info } };
  const said = [];
  const watchScript = (script) => script.hooks.shown.listen((text) => said.push(text));
  const played = await realm({ world: withScript(ground, source), watchScript, ...options });
  const { script } = played.match;
  let taken = 0;
  const take = () => {
    assert.equal(script.errors.list, []);
    assert.equal(
      played.match.missing.filter((entry) => entry.startsWith("native ")),
      [],
    );
    const fresh = said.slice(taken);
    taken = said.length;
    return fresh;
  };
  const call = (name) => {
    script.threads.start(script.engine.functionNamed(name));
    return take();
  };
  return Object.assign(played, { script, said, errors: script.errors.list, take, call });
}
