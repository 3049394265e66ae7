export type MouseButton = "left" | "middle" | "right";

export interface KeyPress {
  /** As the page names it: `a`, `Enter`, `ArrowLeft`, `F10`. */
  readonly key: string;
  /** Its place on the keyboard: `KeyA`. */
  readonly code?: string;
  /** It is being held down. */
  readonly repeat?: boolean;
  readonly shift?: boolean;
  readonly ctrl?: boolean;
  readonly alt?: boolean;
}

/** What a frame can tell its listeners, with the arguments that they get. */
export interface FrameEvents {
  show: [];
  hide: [];
  update: [elapsedSeconds: number];
  sizeChanged: [width: number, height: number];
  enter: [];
  leave: [];
  mouseDown: [button: MouseButton];
  mouseUp: [button: MouseButton];
  click: [button: MouseButton];
  doubleClick: [button: MouseButton];
  dragStart: [button: MouseButton];
  /** The pointer moved while it holds the frame, wherever it now is. */
  drag: [x: number, y: number];
  dragStop: [];
  /** Positive away from the user. */
  wheel: [notches: number];
  keyDown: [press: KeyPress];
  keyUp: [press: KeyPress];
  char: [text: string];
  focusGained: [];
  focusLost: [];
  enterPressed: [];
  escapePressed: [];
  tabPressed: [];
  textChanged: [byUser: boolean];
  valueChanged: [value: number];
  checkedChanged: [checked: boolean];
  scrolled: [horizontal: number, vertical: number];
  itemChosen: [index: number];
  /** One of a dialog's two default buttons was clicked. */
  answered: [isAccepted: boolean];
}

export type EventName = keyof FrameEvents;
export type Handler<Name extends EventName> = (...values: FrameEvents[Name]) => void;

/** The lists are replaced and never changed, so a handler may add or remove handlers. */
export class Listeners {
  private readonly handlers: { [Name in EventName]?: readonly Handler<Name>[] } = {};

  add<Name extends EventName>(name: Name, handler: Handler<Name>): void {
    Object.assign(this.handlers, { [name]: [...this.of(name), handler] });
  }

  remove<Name extends EventName>(name: Name, handler: Handler<Name>): void {
    Object.assign(this.handlers, { [name]: this.of(name).filter((other) => other !== handler) });
  }

  of<Name extends EventName>(name: Name): readonly Handler<Name>[] {
    return this.handlers[name] ?? [];
  }
}
