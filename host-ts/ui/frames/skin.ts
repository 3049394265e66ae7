/** Turns a key such as `GoldIcon` into a path. Undefined where the skin has no such key. */
export type Skin = (key: string) => string | undefined;

export const NO_SKIN: Skin = () => undefined;
