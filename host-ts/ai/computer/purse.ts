import type { Price } from "../../io/objects/definitions.ts";

/** Gold is set aside for a thing only once this share of its lumber is in hand. */
const LUMBER_IN_SIGHT = 0.75;

/** What is left for the next wish, once the more urgent have been paid or saved for. */
export class Purse {
  constructor(
    private gold: number,
    private lumber: number,
  ) {}

  /** Gives whether it can be paid now. Either way, less urgent wishes cannot have that money. */
  claim({ gold, lumber }: Price): boolean {
    const canPay = (gold === 0 || gold <= this.gold) && (lumber === 0 || lumber <= this.lumber);
    if (lumber === 0 || this.lumber >= lumber * LUMBER_IN_SIGHT) this.gold -= gold;
    this.lumber -= lumber;
    return canPay;
  }

  get isEmpty(): boolean {
    return this.gold <= 0;
  }
}
