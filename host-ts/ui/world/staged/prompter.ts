import type { Acting } from "../../stage/acting.ts";
import type { SequenceWish } from "../playback.ts";

/** The lists that can be told what one of their models plays. */
interface Troupe<Actor> {
  play(actor: Actor): void;
  queue(actor: Actor, wish: SequenceWish, seconds: number): void;
  setTimeScale(actor: Actor, scale: number): void;
}

/** Passes on what is new in one model's acting. */
export class Prompter {
  private wishes?: Acting["wishes"];
  private last?: Acting["wishes"][number];
  private timeScale = 1;

  prompt<Actor>({ wishes, timeScale }: Acting, troupe: Troupe<Actor>, actor: Actor): void {
    if (timeScale !== this.timeScale) troupe.setTimeScale(actor, timeScale);
    if (wishes !== this.wishes && this.last) troupe.play(actor);
    const first = this.last ? wishes.indexOf(this.last) + 1 : 0;
    for (let index = first; index < wishes.length; index++)
      troupe.queue(actor, wishes[index].wish, wishes[index].seconds);
    this.wishes = wishes;
    this.last = wishes.at(-1);
    this.timeScale = timeScale;
  }
}
