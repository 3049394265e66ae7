// A seeded person at the page, who clicks, drags, types, scrolls and resizes it with the browser's real input.
import type { Page } from "playwright-core";
import { countDrawsOnly } from "../chromium.ts";
import { Random } from "./random.ts";

type Pixel = readonly [x: number, y: number];

const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyz0123456789+-`,./",
  ..."F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F10 Escape Escape Escape Enter Tab Space Backspace Delete".split(" "),
  ..."Home End PageUp PageDown Insert Pause ArrowUp ArrowDown ArrowLeft ArrowRight Numpad7".split(" "),
];
const MODIFIERS = ["", "", "", "", "Shift+", "Control+"];
const BUTTONS = ["left", "left", "right", "right", "middle"] as const;
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1000, height: 900 },
  { width: 2400, height: 400 },
  { width: 320, height: 640 },
  { width: 1, height: 1 },
];
const MOST_TICKS_A_DEED = 16;
const NO_CONTENT = 204;
const TIMEOUT_MS = 120_000;

interface Label {
  readonly text: string;
  readonly pixel: Pixel;
}

/** Runs in the page. Waits for any load, plays and draws, and gives what can be read there. */
async function stepAndRead(ticks: number): Promise<Label[]> {
  const { warflow } = window;
  await warflow.whenSettled();
  // A replay moves only by its own bar.
  await warflow.step(warflow.session?.isReplay ? 0 : ticks, 0.1);
  const tree = (warflow.front.isOpen ? warflow.front.overlay : warflow.session?.ui)?.tree;
  const drawn = (tree?.drawing.items ?? []).flatMap((item): Label | [] =>
    item.kind === "text"
      ? {
          text: item.text,
          pixel: tree?.toPixels(item.left + item.size / 2, item.bottom + item.size / 2) ?? [0, 0],
        }
      : [],
  );
  const controls = [...document.querySelectorAll("button, input, summary")].flatMap((control): Label | [] => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return width > 0 ? { text: control.textContent ?? "", pixel: [x + width / 2, y + height / 2] } : [];
  });
  return [...drawn, ...controls];
}

export class RandomHands {
  readonly textsSeen = new Set<string>();
  private labels: Label[] = [];
  private window = WINDOWS[0];

  private constructor(
    private readonly page: Page,
    private readonly random: Random,
  ) {
    // With a listener, the browser opens no window of its own for a file.
    page.on("filechooser", () => {});
  }

  /** The world is not drawn, which in software would take seconds a frame, but all that leads up to that is done. */
  static async open(page: Page, address: string, seed: number): Promise<RandomHands> {
    const hands = new RandomHands(page, new Random(`${new URL(address).search} ${seed}`));
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.setViewportSize(hands.window);
    await page.addInitScript(countDrawsOnly);
    // The menu leads to the benchmarks. An empty answer keeps the browser on the game.
    await page.route("**/bench.html", (route) => route.fulfill({ status: NO_CONTENT }));
    await page.goto(`${address}&stepped&seed=${seed}`);
    await page.waitForFunction(() => window.warflow, null, { polling: 50 });
    return hands;
  }

  /** Throws once the page has thrown or logged an error. */
  async play(deeds: number): Promise<void> {
    const errors: string[] = [];
    this.page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    this.page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    for (let deed = 0; deed <= deeds; deed++) {
      if (deed > 0) await this.act();
      this.labels = await this.page.evaluate(stepAndRead, this.random.below(MOST_TICKS_A_DEED));
      for (const { text } of this.labels) this.textsSeen.add(text.replace(/\d+/g, ""));
      if (errors.length > 0) throw new Error(`after deed ${deed}: ${errors.join("\n")}`);
    }
  }

  private act(): Promise<void> {
    const { random, page } = this;
    const click = () => page.mouse.click(...this.anywhere(), { button: random.pick(BUTTONS) });
    const read = () => page.mouse.click(...(random.pick(this.labels)?.pixel ?? this.anywhere()));
    const type = () => page.keyboard.press(random.pick(MODIFIERS) + random.pick(KEYS));
    const scroll = () => page.mouse.wheel(0, random.below(2000) - 1000);
    const clickTwice = () => page.mouse.dblclick(...this.anywhere());
    const isCramped = this.window !== WINDOWS[0];
    if (random.oneIn(isCramped ? 6 : 30)) return this.resize();
    return random.pick([
      click,
      click,
      read,
      read,
      read,
      type,
      type,
      type,
      scroll,
      clickTwice,
      () => this.drag(type),
    ])();
  }

  private anywhere(): Pixel {
    return [this.random.below(this.window.width), this.random.below(this.window.height)];
  }

  private async drag(interrupt: () => Promise<void>): Promise<void> {
    const { mouse } = this.page;
    const button = this.random.pick(BUTTONS);
    await mouse.move(...this.anywhere());
    await mouse.down({ button });
    await mouse.move(...this.anywhere());
    if (this.random.oneIn(4)) await interrupt();
    await mouse.up({ button });
  }

  private resize(): Promise<void> {
    this.window = this.random.oneIn(2) ? WINDOWS[0] : this.random.pick(WINDOWS);
    return this.page.setViewportSize(this.window);
  }
}
