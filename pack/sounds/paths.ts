export const SOUND_FOLDER = "Warflow\\Sounds\\";

/** Takes count from 0, and the first has no number. */
export function fileNameOf(name: string, take = 0): string {
  return `${name}${take === 0 ? "" : take + 1}.wav`;
}
