// Events that wait for a number to pass a limit.
import { ENUMERATIONS } from "../api/enumerations.ts";
import { enumerated } from "./kinds.ts";

const { LESS_THAN, LESS_THAN_OR_EQUAL, EQUAL, GREATER_THAN_OR_EQUAL, GREATER_THAN } = ENUMERATIONS.limitop;

export const LIMIT_OPERATOR = enumerated("limitop");

export interface Limit {
  readonly operator: number;
  readonly limit: number;
}

export function meetsLimit(value: number, { operator, limit }: Limit): boolean {
  if (operator === LESS_THAN) return value < limit;
  if (operator === LESS_THAN_OR_EQUAL) return value <= limit;
  if (operator === EQUAL) return value === limit;
  if (operator === GREATER_THAN_OR_EQUAL) return value >= limit;
  return operator === GREATER_THAN ? value > limit : value !== limit;
}
