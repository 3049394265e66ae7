import type { LuaSandbox } from "../../lua/sandbox.ts";
import { LuaTable } from "../../lua/values.ts";

/** Interface code calls these at file scope, where one nil name loses the whole file. */
const BARE_GLOBALS = `
for _, name in ipairs({ "abs", "ceil", "deg", "exp", "floor", "fmod", "log", "max", "min", "modf", "rad",
    "random", "sqrt" }) do
  _G[name] = math[name]
end
for _, name in ipairs({ "byte", "char", "find", "len", "lower", "match", "rep", "sub", "upper" }) do
  _G["str" .. name] = string[name]
end
strrev, format, gmatch, gsub = string.reverse, string.format, string.gmatch, string.gsub
tinsert, tremove, sort, unpack = table.insert, table.remove, table.sort, table.unpack
PI, mod, loadstring = math.pi, math.fmod, load

local math, string, table, pairs, tostring = math, string, table, pairs, tostring

-- Unlike those in math, the bare ones work in degrees.
for _, name in ipairs({ "sin", "cos", "tan" }) do
  _G[name] = function(degrees) return math[name](math.rad(degrees)) end
  _G["a" .. name] = function(...) return math.deg(math["a" .. name](...)) end
end
atan2 = atan

function log10(value) return math.log(value, 10) end
function math.pow(base, exponent) return base ^ exponent end
function getn(list) return #list end
function getglobal(name) return _G[name] end
function setglobal(name, value) _G[name] = value end

function wipe(target)
  for key in pairs(target) do target[key] = nil end
  return target
end

function tContains(list, wanted)
  for _, value in pairs(list) do
    if value == wanted then return true end
  end
  return false
end

local function escaped(characters) return (string.gsub(characters, "%W", "%%%0")) end

function strtrim(text, characters)
  local kept = "[^" .. escaped(characters or " \\t\\r\\n") .. "]"
  local first = string.find(text, kept)
  return first and string.match(text, "^.*" .. kept, first) or ""
end

function strsplit(separators, text, most)
  local pieces, start, separator = {}, 1, "[" .. escaped(separators) .. "]"
  while not most or #pieces < most - 1 do
    local found = string.find(text, separator, start)
    if not found then break end
    pieces[#pieces + 1] = string.sub(text, start, found - 1)
    start = found + 1
  end
  pieces[#pieces + 1] = string.sub(text, start)
  return table.unpack(pieces)
end

function strjoin(separator, ...) return table.concat({ ... }, separator) end
function strconcat(...) return table.concat({ ... }) end

function Mixin(target, ...)
  for _, mixin in ipairs({ ... }) do
    for key, value in pairs(mixin) do target[key] = value end
  end
  return target
end

function CreateFromMixins(...) return Mixin({}, ...) end

table.wipe, table.getn = wipe, getn
string.trim, string.split, string.join = strtrim, strsplit, strjoin
SlashCmdList = {}
`;

export function defineBareGlobals(lua: LuaSandbox): void {
  lua.call(lua.compile(BARE_GLOBALS, "bare globals"));
  const metatables = new WeakMap<object, LuaTable>();
  lua.define({
    /** With true the proxy gets a fresh metatable; with another proxy it shares that one's. */
    newproxy(given) {
      const [model] = given.values;
      const shared = typeof model === "object" ? metatables.get(model) : undefined;
      const metatable = model === true ? lua.newTable() : shared;
      if (model && !(metatable instanceof LuaTable)) throw given.mistake(0, "a boolean or a proxy");
      const proxy = lua.newProxy(metatable);
      if (metatable && typeof proxy === "object") metatables.set(proxy, metatable);
      return proxy;
    },
  });
}
