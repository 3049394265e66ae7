import "./load-order.ts";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { decodeLuaText } from "./values.ts";

const MOST_CALL_SITES = 12;
const LONGEST_NAME_BYTES = 260;

/** The `file:line` of the script's running calls, innermost first. Host functions have none. `isNamed` adds "in Function". */
export function callSites(thread: Thread, { most = MOST_CALL_SITES, isNamed = false } = {}): string[] {
  const sites: string[] = [];
  const record = new lua.lua_Debug();
  for (let level = 0; sites.length < most && lua.lua_getstack(thread, level, record); level++) {
    lua.lua_getinfo(thread, isNamed ? "Sln" : "Sl", record);
    if (record.currentline <= 0) continue;
    const name = decodeLuaText(record.source.subarray(0, LONGEST_NAME_BYTES)).replace(/^[@=]/, "");
    const callee = isNamed && record.name ? decodeLuaText(record.name.subarray(0, LONGEST_NAME_BYTES)) : "?";
    sites.push(`${name}:${record.currentline}${callee === "?" ? "" : ` in ${callee}`}`);
  }
  return sites;
}

/** Puts the script's current file and line before a message, unless it starts with a place already. */
export function located(thread: Thread, message: string): string {
  const [site] = callSites(thread, { most: 1 });
  return site === undefined || /^[^\n:]{1,260}:\d+: /.test(message) ? message : `${site}: ${message}`;
}
