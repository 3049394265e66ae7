import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEXPR, EXPRESSION_RECORDS, type Expression, FILTER } from "../../runtime/conditions.ts";
import { type Code, ScriptFault } from "../../runtime/engine.ts";
import { defineHandle, destroyHandle, type HandleRecord, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, CODE, enumerated, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { LIMIT_OPERATOR, type Limit, meetsLimit } from "../../runtime/limit-events.ts";
import { native, type Subject, sleeping } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { threadState } from "../../runtime/threads.ts";
import {
  common,
  EVENT,
  evaluate,
  execute,
  fire,
  register,
  registrationsFor,
  TRIGGER,
  type Trigger,
  unregister,
} from "../../runtime/triggers.ts";

const { EVENT_GAME_VARIABLE_LIMIT } = EVENTS.gameevent;
/** The subject of the events that are about the whole game. */
export const THE_GAME = 0;

const CONDITION = defineHandle<{ readonly expression: Expression }>("triggercondition");
const ACTION = defineHandle<{ readonly code: Code }>("triggeraction");

/** JASS gives one handle for each function, however often it is asked, and never lets it go. */
const sharedExpressions = defineScriptState("sharedExpressions", () => ({
  conditionfunc: new Map<string, Held<Expression>>(),
  filterfunc: new Map<string, Held<Expression>>(),
}));

function wrapping(type: "conditionfunc" | "filterfunc") {
  return native([CODE], EXPRESSION_RECORDS[type], (script, code) => {
    const shared = sharedExpressions(script)[type];
    const known = typeof code === "string" ? shared.get(code) : undefined;
    if (known) return known;
    const expression = EXPRESSION_RECORDS[type].create(script, { operator: "call", code });
    if (typeof code === "string") shared.set(code, expression);
    return expression;
  });
}

function joining(operator: "and" | "or") {
  return native([FILTER, FILTER], BOOLEXPR, (script, first, second) =>
    EXPRESSION_RECORDS.boolexpr.create(script, { operator, first, second }),
  );
}

function destroyExpression(script: Script, expression: Held<Expression>): void {
  if (expression.operator !== "call" || typeof expression.code !== "string")
    destroyHandle(script, expression);
}

/** Gives what is left of the list. */
function takeOut<Part extends HandleRecord>(script: Script, parts: Part[], gone: readonly Part[]): Part[] {
  script.threads.charge(parts.length);
  for (const part of gone) destroyHandle(script, part);
  return gone === parts ? [] : parts.filter((part) => !gone.includes(part));
}

function destroyTrigger(script: Script, trigger: Trigger): void {
  for (const registration of trigger.registrations) unregister(script, registration);
  // A condition that destroys its own trigger still lets the actions run, so those only go once the tick is over.
  leftovers(script).push(...trigger.conditions, ...trigger.actions);
  destroyHandle(script, trigger);
}

const leftovers = defineScriptState<HandleRecord[]>("triggerLeftovers", () => []);

function responsesFor({ threads }: Script, trigger: Trigger) {
  return { ...threads.responses, GetTriggeringTrigger: trigger };
}

const executeTrigger = native([TRIGGER], NOTHING, (script, trigger) =>
  execute(script, trigger, responsesFor(script, trigger)),
);

/** A thread cannot wait for another, so the one case that would have to is reported. */
function executeAndWait(script: Script, trigger: Trigger): void {
  const { heap } = threadState(script).sleepers;
  const asleep = heap.length;
  execute(script, trigger, responsesFor(script, trigger));
  if (common.now(script).GetTriggeringTrigger?.waitsOnSleeps && heap.length > asleep)
    script.game.missing.report("native", "TriggerExecuteWait, on a trigger that sleeps");
}

export const triggers: Subject = {
  title: "Triggers",
  natives: {
    ...common.natives,
    ...Object.fromEntries(Object.entries(PICKS).map(([name, pick]) => [name, pick.native])),
    CreateTrigger: native([], TRIGGER, (script) =>
      TRIGGER.create(script, {
        isEnabled: true,
        conditions: [],
        actions: [],
        registrations: new Set(),
        evaluations: 0,
        executions: 0,
      }),
    ),
    DestroyTrigger: native([TRIGGER], NOTHING, destroyTrigger),
    ResetTrigger: native([TRIGGER], NOTHING, (_, trigger) =>
      Object.assign(trigger, { evaluations: 0, executions: 0 }),
    ),
    EnableTrigger: native([TRIGGER], NOTHING, (_, trigger) => Object.assign(trigger, { isEnabled: true })),
    DisableTrigger: native([TRIGGER], NOTHING, (_, trigger) => Object.assign(trigger, { isEnabled: false })),
    IsTriggerEnabled: native([TRIGGER], BOOLEAN, (_, trigger) => trigger.isEnabled),
    GetTriggerEvalCount: native([TRIGGER], INTEGER, (_, trigger) => trigger.evaluations),
    GetTriggerExecCount: native([TRIGGER], INTEGER, (_, trigger) => trigger.executions),
    TriggerAddCondition: native([TRIGGER, BOOLEXPR], CONDITION, (script, trigger, expression) => {
      trigger.conditions.push(CONDITION.create(script, { expression }));
      return trigger.conditions.at(-1);
    }),
    TriggerRemoveCondition: native([TRIGGER, CONDITION], NOTHING, (script, trigger, condition) => {
      if (trigger.conditions.includes(condition))
        trigger.conditions = takeOut(script, trigger.conditions, [condition]);
    }),
    TriggerClearConditions: native([TRIGGER], NOTHING, (script, trigger) => {
      trigger.conditions = takeOut(script, trigger.conditions, trigger.conditions);
    }),
    TriggerAddAction: native([TRIGGER, CODE], ACTION, (script, trigger, code) => {
      trigger.actions.push(ACTION.create(script, { code }));
      return trigger.actions.at(-1);
    }),
    TriggerRemoveAction: native([TRIGGER, ACTION], NOTHING, (script, trigger, action) => {
      if (trigger.actions.includes(action)) trigger.actions = takeOut(script, trigger.actions, [action]);
    }),
    TriggerClearActions: native([TRIGGER], NOTHING, (script, trigger) => {
      trigger.actions = takeOut(script, trigger.actions, trigger.actions);
    }),
    TriggerEvaluate: native([TRIGGER], BOOLEAN, (script, trigger) =>
      evaluate(script, trigger, responsesFor(script, trigger)),
    ),
    TriggerExecute: executeTrigger,
    TriggerExecuteWait: native([TRIGGER], NOTHING, executeAndWait),
    TriggerWaitOnSleeps: native([TRIGGER, BOOLEAN], NOTHING, (_, trigger, waitsOnSleeps) =>
      Object.assign(trigger, { waitsOnSleeps }),
    ),
    IsTriggerWaitOnSleeps: native([TRIGGER], BOOLEAN, (_, trigger) => trigger.waitsOnSleeps),
    TriggerSleepAction: sleeping(native([REAL], NOTHING, ({ threads }, seconds) => threads.sleep(seconds))),
    ExecuteFunc: native([STRING], NOTHING, ({ engine, threads }, name) => {
      const code = engine.functionNamed(name);
      if (!code) throw new ScriptFault(`ExecuteFunc: there is no function "${name}" that takes nothing`);
      threads.start(code);
    }),
    Condition: wrapping("conditionfunc"),
    Filter: wrapping("filterfunc"),
    And: joining("and"),
    Or: joining("or"),
    Not: native([FILTER], BOOLEXPR, (script, first) =>
      EXPRESSION_RECORDS.boolexpr.create(script, { operator: "not", first }),
    ),
    DestroyBoolExpr: native([BOOLEXPR], NOTHING, destroyExpression),
    DestroyCondition: native([EXPRESSION_RECORDS.conditionfunc], NOTHING, destroyExpression),
    DestroyFilter: native([EXPRESSION_RECORDS.filterfunc], NOTHING, destroyExpression),
    TriggerRegisterGameEvent: native([TRIGGER, enumerated("gameevent")], EVENT, (script, trigger, event) =>
      register(script, trigger, event, THE_GAME, undefined),
    ),
    TriggerRegisterVariableEvent: native(
      [TRIGGER, STRING, LIMIT_OPERATOR, REAL],
      EVENT,
      (script, trigger, name, operator, limit) =>
        script.engine.watch(name)
          ? register(script, trigger, EVENT_GAME_VARIABLE_LIMIT, name, { operator, limit })
          : undefined,
    ),
  },
  install(script) {
    script.hooks.variableChanged.listen((name, before, after) => {
      if (before === after) return;
      for (const registration of registrationsFor<Limit>(script, EVENT_GAME_VARIABLE_LIMIT, name))
        if (meetsLimit(after, registration.details)) fire(script, registration, {});
    });
    script.hooks.settled.listen(() => {
      for (const part of leftovers(script).splice(0)) destroyHandle(script, part);
    });
  },
};
