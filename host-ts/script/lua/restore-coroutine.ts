import "../../lua/load-order.ts";
import ldo from "fengari/src/ldo.js";
import type { ScriptClosure, Slot } from "fengari/src/lobject.js";
import lstate, { type CallInfo, type Sequel, type Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { TYPES } from "../../lua/values.ts";
import { KEPT_BY_XPCALL } from "./control-library.ts";
import type { SavedCall, SavedCoroutine } from "./saved-heap.ts";
import { give } from "./slots.ts";
import { integerOf, listOf, recordOf, refuse, type Untrusted } from "./untrusted.ts";

/** What Lua lets a host function push without asking. */
const HOST_ROOM = 20;
/** That room, and Lua's own margin. */
const SPARE_SLOTS = 2 * HOST_ROOM;
/** Lua's own limit, less room for a function's registers. */
const LARGEST_STACK = 999_000;
const MOST_RESULTS = 511;

function restoreProgress(thread: Thread, call: CallInfo, data: unknown): void {
  const saved = recordOf<Required<SavedCall>["progress"]>(data, "a call's progress");
  const callee = thread.stack[call.funcOff];
  if (callee?.type !== TYPES.LUA_TLCL) refuse("a call is not to a function of the script's");
  const { code, maxstacksize } = (callee.value as ScriptClosure).p;
  call.l_code = code;
  call.l_savedpc = integerOf(saved.nextInstruction, "a call's instruction", 1, code.length - 1);
  call.l_base = integerOf(saved.firstRegister, "a call's first register", call.funcOff + 1, thread.top);
  call.top = call.l_base + maxstacksize;
  if (call.top + SPARE_SLOTS > thread.stack.length) ldo.luaD_reallocstack(thread, call.top + SPARE_SLOTS);
  call.callstatus =
    lstate.CIST_LUA |
    (saved.isEntry ? lstate.CIST_FRESH : 0) |
    (saved.isTailCall ? lstate.CIST_TAIL : 0) |
    (saved.negatesAnswer ? lstate.CIST_LEQ : 0);
}

function restoreProtection(thread: Thread, call: CallInfo, data: unknown, finish: Sequel): void {
  const saved = recordOf<Required<SavedCall>["protection"]>(data, "a protected call");
  call.extra = integerOf(saved.callee, "a protected function's place", call.funcOff + 1, thread.top - 1);
  call.c_old_errfunc = integerOf(saved.outerHandler, "a handler's place", 0, call.funcOff);
  call.c_ctx = saved.hasHandler ? KEPT_BY_XPCALL : 0;
  call.c_k = finish;
  call.top = call.extra + HOST_ROOM;
  call.callstatus = lstate.CIST_YPCALL;
}

function restoreYield(thread: Thread, call: CallInfo): void {
  // As Lua leaves it once the yielded values have been taken.
  call.extra = call.funcOff;
  call.funcOff = thread.top - 1;
  call.top = thread.top + HOST_ROOM;
  call.callstatus = 0;
  thread.status = lua.LUA_YIELD;
}

/** Into a new coroutine. The values on `stack` must be whole by now. */
export function restoreCoroutine(
  thread: Thread,
  saved: Untrusted<SavedCoroutine>,
  stack: readonly Slot[],
  finishProtectedCall: Sequel,
): void {
  const calls = listOf(saved.calls, "a coroutine's calls");
  integerOf(stack.length, "a coroutine's stack", 0, calls.length > 0 ? LARGEST_STACK : 1);
  ldo.luaD_reallocstack(thread, stack.length + SPARE_SLOTS);
  for (const slot of stack) give(thread, slot);
  for (const [index, data] of calls.entries()) {
    const { callee, results, progress, protection } = recordOf<SavedCall>(data, "a call");
    const lowest = thread.ci.funcOff + 1;
    const call = lstate.luaE_extendCI(thread);
    call.funcOff = integerOf(callee, "a call's place", lowest, thread.top - 1);
    call.nresults = integerOf(results, "a call's count of results", lua.LUA_MULTRET, MOST_RESULTS);
    if (index === calls.length - 1) restoreYield(thread, call);
    else if (progress) restoreProgress(thread, call, progress);
    else restoreProtection(thread, call, protection, finishProtectedCall);
    call.func = thread.stack[call.funcOff];
  }
  thread.errfunc = integerOf(saved.handler, "a handler's place", 0, thread.top - 1);
}
