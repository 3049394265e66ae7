/** The names in a list such as `inherits="A, B"`. */
export function nameList(list: string | undefined): string[] {
  return list?.split(/[\s,]+/).filter((name) => name !== "") ?? [];
}
