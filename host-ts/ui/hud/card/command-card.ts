import type { Handle } from "../../../game/commands.ts";
import { skillPointsOf } from "../../../game/heroes/skills.ts";
import { Hook } from "../../../game/hook.ts";
import { jobsOf } from "../../../game/production/jobs.ts";
import { checkReadiness } from "../../../game/spells/casting/refusals.ts";
import type { OrderChoice, OrderContext, Orders } from "../../controls/orders.ts";
import type { Selection } from "../../selecting/selection.ts";
import type { ButtonPattern } from "../../stage/button-signs.ts";
import { abilityButtons } from "./ability-buttons.ts";
import {
  type CardButton,
  type CardPage,
  type CardSubject,
  ESCAPE,
  isGreyed,
  placeButtons,
} from "./card-button.ts";
import {
  cancelButtons,
  commandButton,
  commandButtons,
  extraButtons,
  isProducing,
} from "./command-buttons.ts";
import { reviveButtons, skillButtons, skillMenuButtons } from "./hero-buttons.ts";
import { buildButtons, productionButtons } from "./production-buttons.ts";
import { shopButtons } from "./shop-buttons.ts";

const BOOK_PAGE = "book ";

/** What the lead unit can be told to do. It has no frames, so keys work it with or without a console. */
export class CommandCard {
  /** In a grid layout, the name of a place's key. It stands for the hotkey of the button there. */
  keyOfSlot?: (slot: number) => string | undefined;
  /** The buttons that a lesson wants pressed. */
  pointedOut: readonly ButtonPattern[] = [];
  /** A button has acted, by a click or a key. */
  readonly pressed = new Hook<[button: CardButton]>();
  private opened: { readonly page: CardPage; readonly unit: Handle; readonly count: number } | undefined;

  constructor(
    private readonly context: OrderContext,
    private readonly selection: Selection,
    private readonly orders: Orders,
  ) {
    orders.given.listen(({ building }) => {
      // The point that was just spent is still counted, until the next tick.
      const isSpent = this.page === "skills" && skillPointsOf(context.game, selection.lead) <= 1;
      if (building || isSpent) this.opened = undefined;
    });
  }

  /** Another unit's card starts on its main page, and so does that of an army selected round the same hero. */
  get page(): CardPage {
    const { lead, count } = this.selection;
    if (this.opened && (this.opened.unit !== lead || this.opened.count < count)) this.opened = undefined;
    return this.opened?.page ?? "main";
  }

  /** The twelve places, row by row, as they are now. */
  buttons(): (CardButton | undefined)[] {
    const { game, player } = this.context;
    const unit = this.selection.lead;
    const placed = placeButtons(game.units.isAlive(unit) ? this.listFor({ game, player, unit }) : []);
    return placed.map((button, slot) => {
      const hotkey = button?.hotkey === ESCAPE ? undefined : this.keyOfSlot?.(slot);
      return button && hotkey !== undefined ? { ...button, hotkey } : button;
    });
  }

  /** A click on a place, or its key in a grid layout. False if it is empty. */
  pressSlot(slot: number, queued: boolean): boolean {
    return this.press(this.buttons()[slot], queued);
  }

  /** `hotkey` is a capital, or `ESCAPE`. False if no button has it. */
  pressHotkey(hotkey: string, queued: boolean): boolean {
    const matching = this.buttons().filter((button) => button?.hotkey === hotkey);
    return this.press(matching.find((button) => button?.action && !isGreyed(button)) ?? matching[0], queued);
  }

  /** A right click on a place. */
  switchAutocast(slot: number): void {
    const button = this.buttons()[slot];
    if (button?.autocast && !isGreyed(button)) this.orders.choose(button.autocast.choice, false);
  }

  /** Leaves an order being aimed, or else a menu. False if there was neither. */
  back(): boolean {
    if (this.orders.aiming) this.orders.aiming = undefined;
    else if (this.page !== "main") this.opened = undefined;
    else return false;
    return true;
  }

  private press(button: CardButton | undefined, queued: boolean): boolean {
    if (!button) return false;
    const { action } = button;
    if (button.lacks?.length) this.orders.refused.raise("Requires", button.lacks);
    else if (action === undefined || isGreyed(button)) return true;
    else if (button.refusal && !this.canAnotherTake(action)) this.orders.refused.raise(button.refusal);
    else this.act(button, action, queued);
    return true;
  }

  private act(button: CardButton, action: OrderChoice | CardPage, queued: boolean): void {
    this.pressed.raise(button);
    const { lead, count } = this.selection;
    if (action === "main") this.back();
    else if (typeof action === "string") this.opened = { page: action, unit: lead, count };
    else this.orders.choose(action, queued);
  }

  /** The lead may be out of mana while others of its subgroup are not, and the rules choose the caster. */
  private canAnotherTake(action: OrderChoice | CardPage): boolean {
    const { game } = this.context;
    if (typeof action === "string" || action.ability === undefined) return false;
    return this.selection.addressed(true).some((unit) => {
      const ability = game.units.statsOf(unit).abilities.find(({ id }) => id === action.ability);
      return ability !== undefined && checkReadiness(game, unit, ability) === undefined;
    });
  }

  private listFor(subject: CardSubject): CardButton[] {
    const back = commandButton(subject, "CmdCancel", "main");
    if (this.orders.aiming) return [back];
    if (!this.orders.available) return shopButtons(subject);
    if (this.page.startsWith(BOOK_PAGE))
      return [back, ...abilityButtons(subject, this.page.slice(BOOK_PAGE.length))];
    if (this.page === "build") return [back, ...buildButtons(subject)];
    if (this.page === "skills") return [back, ...skillButtons(subject)];
    const isUpgrading = jobsOf(subject.game, subject.unit)[0]?.kind === "upgrade";
    return [
      ...cancelButtons(subject),
      ...commandButtons(subject),
      ...(isProducing(subject) ? [...productionButtons(subject), ...reviveButtons(subject)] : []),
      ...shopButtons(subject),
      ...skillMenuButtons(subject),
      ...(isUpgrading ? [] : abilityButtons(subject)),
      ...extraButtons(subject),
    ];
  }
}
