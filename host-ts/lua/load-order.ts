// fengari's modules import each other in cycles, which resolve only if these load first. A bundler may start at any
// module of ours that it shares between chunks, so each such module imports this before anything else.
import "fengari/src/defs.js";
import "fengari/src/lualib.js";
import lua from "fengari/src/lua.js";

// A bundler drops an import that nothing uses.
if (lua.LUA_REGISTRYINDEX === undefined) throw new Error("fengari's modules loaded out of order");
