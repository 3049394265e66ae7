/** Keeps a number from data within bounds. NaN becomes the least. */
export function limit(value: number, least: number, most: number): number {
  return Math.min(Number.isNaN(value) ? least : Math.max(value, least), most);
}
