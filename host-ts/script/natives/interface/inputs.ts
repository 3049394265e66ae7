import type { InputValue } from "../../../game/commands.ts";
import type { Script } from "../../runtime/script.ts";

/** `values` may be anything. */
export function onInput(
  { game }: Script,
  wanted: string,
  listener: (player: number, values: readonly InputValue[]) => void,
): void {
  game.hooks.input.listen(({ name, player, values }) => {
    if (name === wanted) listener(player, values);
  });
}
