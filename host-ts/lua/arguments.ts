import { LuaFunction, LuaTable, type LuaValue, typeName } from "./values.ts";

/** What a host function was called with, counted from 0. A wrong type throws, which the script sees as an error. */
export class LuaArguments {
  constructor(
    private readonly callee: string,
    readonly values: readonly LuaValue[],
  ) {}

  /** Without the first, for a method's arguments after `self`. */
  rest(): LuaArguments {
    return new LuaArguments(this.callee, this.values.slice(1));
  }

  has(index: number): boolean {
    return this.values[index] !== undefined;
  }

  /** Always finite. Text that spells a number passes, as it does in Lua. */
  number(index: number, fallback?: number): number {
    const value = this.values[index] ?? fallback;
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw this.mistake(index, "a finite number");
    return number;
  }

  string(index: number, fallback?: string): string {
    const value = this.values[index] ?? fallback;
    if (typeof value !== "string" && typeof value !== "number") throw this.mistake(index, "a string");
    return String(value);
  }

  /** Lua's truth: only nil and false are false. */
  flag(index: number): boolean {
    return this.values[index] !== undefined && this.values[index] !== false;
  }

  /** One of `choices`, in any letter case. */
  choice<Choice extends string>(index: number, choices: readonly Choice[], fallback?: Choice): Choice {
    const wanted = this.string(index, fallback).toUpperCase();
    const choice = choices.find((candidate) => candidate.toUpperCase() === wanted);
    if (choice === undefined) throw this.mistake(index, `one of ${choices.join(", ")}`);
    return choice;
  }

  table(index: number): LuaTable {
    const value = this.values[index];
    if (!(value instanceof LuaTable)) throw this.mistake(index, "a table");
    return value;
  }

  function(index: number): LuaFunction {
    const value = this.values[index];
    if (!(value instanceof LuaFunction)) throw this.mistake(index, "a function");
    return value;
  }

  mistake(index: number, expected: string): Error {
    const value = this.values[index];
    const got = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : typeName(value);
    return new Error(`bad argument #${index + 1} to '${this.callee}' (expected ${expected}, got ${got})`);
  }
}
