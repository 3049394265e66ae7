const COUNT_FORMAT = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return COUNT_FORMAT.format(count);
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
