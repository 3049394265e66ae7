import type { LuaSandbox } from "../../lua/sandbox.ts";
import { LuaFunction, LuaTable } from "../../lua/values.ts";

/** `SLASH_NAME1 = "/word"`, `SLASH_NAME2` and so on name the handler `SlashCmdList.NAME`. Words are lower case. */
export function slashCommands(lua: LuaSandbox): Map<string, LuaFunction> {
  const commands = new Map<string, LuaFunction>();
  const list = lua.globals.get("SlashCmdList");
  if (!(list instanceof LuaTable)) return commands;
  for (const [name, handler] of list.entries()) {
    if (typeof name !== "string" || !(handler instanceof LuaFunction)) continue;
    for (let index = 1; ; index++) {
      const word = lua.globals.get(`SLASH_${name}${index}`);
      if (typeof word !== "string") break;
      commands.set(word.toLowerCase(), handler);
    }
  }
  return commands;
}

/** "/Word the rest" as `["/word", "the rest"]`. */
export function splitSlashCommand(line: string): [word: string, rest: string] {
  const [word] = line.trim().split(/\s/, 1);
  return [word.toLowerCase(), line.trim().slice(word.length).trim()];
}
