// Checks that plain data from outside has the shape that its reader relies on.

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === "string";
export const isBoolean: Check = (value) => typeof value === "boolean";

/** Never NaN. */
export function isNumberWithin(least: number, most: number): Check {
  return (value) => typeof value === "number" && value >= least && value <= most;
}

export function isIndexBelow(end: number): Check {
  return (value) => typeof value === "number" && Number.isInteger(value) && value >= 0 && value < end;
}

export function oneOf(choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

/** `findIndex`, since `every` passes over holes. */
export function listOf(check: Check, mostItems: number): Check {
  return (value) =>
    Array.isArray(value) && value.length <= mostItems && value.findIndex((item) => !check(item)) < 0;
}

/** It may have other fields too. */
export function recordOf(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    checks.every(([name, check]) => check(Reflect.get(value, name)));
}
