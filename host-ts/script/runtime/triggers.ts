// Triggers, and the events that they wait for.
import { type Expression, holds } from "./conditions.ts";
import type { Code } from "./engine.ts";
import { defineHandle, destroyHandle, type HandleRecord, type Held, isLive } from "./handles.ts";
import { enumerated, type Kind } from "./kinds.ts";
import { defineResponses, type Responses } from "./responses.ts";
import type { Script } from "./script.ts";
import { defineScriptState } from "./state.ts";
import { PLAYER, UNIT, WIDGET } from "./widget-kinds.ts";

export type Trigger = Held<{
  isEnabled: boolean;
  /** These two lists only grow or are replaced, so a run under way is not disturbed. */
  conditions: Held<{ readonly expression: Expression }>[];
  actions: Held<{ readonly code: Code }>[];
  readonly registrations: Set<Registration>;
  evaluations: number;
  executions: number;
  waitsOnSleeps?: boolean;
}>;

/** What an event is about, such as a player's id, a widget, a handle's id or a name. */
export type EventSubject = number | string;

export type Registration<Details = unknown> = Held<{
  readonly trigger: Trigger;
  /** What `GetTriggerEventId` gives. */
  readonly event: number;
  readonly subject: EventSubject;
  /** Whatever else the registering native was given: a filter, a limit, a text. */
  readonly details: Details;
}>;

export const TRIGGER = defineHandle<Omit<Trigger, keyof HandleRecord>>("trigger");
const REGISTRATION = defineHandle<Omit<Registration, keyof HandleRecord>>("event");
export const EVENT: Kind<Registration> = REGISTRATION;

/** The answers that events of many subjects have. */
export const common = defineResponses({
  GetTriggeringTrigger: TRIGGER,
  GetTriggerEventId: enumerated("eventid"),
  GetTriggerPlayer: PLAYER,
  GetTriggerUnit: UNIT,
  GetTriggerWidget: WIDGET,
});

const registry = defineScriptState(
  "registrations",
  () => new Map<number, Map<EventSubject, Set<Registration>>>(),
);
const NONE: readonly never[] = [];

export function register<Details>(
  script: Script,
  trigger: Trigger,
  event: number,
  subject: EventSubject,
  details: Details,
): Registration<Details> {
  const registration = REGISTRATION.create(script, { trigger, event, subject, details });
  const bySubject = registry(script).get(event) ?? new Map<EventSubject, Set<Registration>>();
  bySubject.set(subject, (bySubject.get(subject) ?? new Set<Registration>()).add(registration));
  registry(script).set(event, bySubject);
  trigger.registrations.add(registration);
  return registration as Registration<Details>;
}

export function unregister(script: Script, registration: Registration): void {
  const { trigger, event, subject } = registration;
  const bySubject = registry(script).get(event);
  bySubject?.get(subject)?.delete(registration);
  if (bySubject?.get(subject)?.size === 0) bySubject.delete(subject);
  if (bySubject?.size === 0) registry(script).delete(event);
  trigger.registrations.delete(registration);
  destroyHandle(script, registration);
}

/** Quick: ask it before working out an event's answers. With no subject, whether any is waited for. */
export function isAwaited(script: Script, event: number, subject?: EventSubject): boolean {
  const bySubject = registry(script).get(event);
  return bySubject !== undefined && (subject === undefined || bySubject.has(subject));
}

/** A copy, oldest first. With no subject, those of every subject. `Details` is as they were registered. */
export function registrationsFor<Details>(
  script: Script,
  event: number,
  subject?: EventSubject,
): readonly Registration<Details>[] {
  const bySubject = registry(script).get(event);
  if (!bySubject) return NONE;
  const found =
    subject === undefined
      ? [...bySubject.values()].flatMap((set) => [...set])
      : [...(bySubject.get(subject) ?? NONE)];
  return found as Registration<Details>[];
}

/** For a subject that is gone. */
export function unregisterAll(script: Script, event: number, subject: EventSubject): void {
  for (const registration of registrationsFor(script, event, subject)) unregister(script, registration);
}

/** Every condition runs, even after one has failed. */
export function evaluate(script: Script, trigger: Trigger, responses: Responses): boolean {
  const { conditions } = trigger;
  let isMet = true;
  trigger.evaluations++;
  for (let index = 0, count = conditions.length; index < count; index++)
    if (isLive(script, conditions[index]) && !holds(script, conditions[index].expression, responses))
      isMet = false;
  return isMet;
}

/** Each action is a thread of its own, so one that sleeps does not hold up the next. */
export function execute(script: Script, trigger: Trigger, responses: Responses): void {
  const { actions } = trigger;
  trigger.executions++;
  for (let index = 0, count = actions.length; index < count; index++)
    if (isLive(script, actions[index])) script.threads.start(actions[index].code, responses);
}

export function isListening(script: Script, registration: Registration): boolean {
  return registration.trigger.isEnabled && isLive(script, registration);
}

/** Runs one registration's trigger, if it is enabled. */
export function fire(script: Script, registration: Registration, answers: Responses): void {
  if (!isListening(script, registration)) return;
  const { trigger, event } = registration;
  const responses = Object.assign({ GetTriggeringTrigger: trigger, GetTriggerEventId: event }, answers);
  if (evaluate(script, trigger, responses)) execute(script, trigger, responses);
}

/** Runs every trigger that waits for the event. */
export function raise(script: Script, event: number, subject: EventSubject, answers: Responses): void {
  for (const registration of registrationsFor(script, event, subject)) fire(script, registration, answers);
}
