// The screens of saves and replays. The game menu shows the same ones as its dialogs.
import type { Dialog, DialogContext } from "../../ui/dialogs/context.ts";
import type { Button } from "../../ui/frames/widgets/button.ts";
import { EditBox } from "../../ui/frames/widgets/edit-box.ts";
import { Parts } from "../../ui/front/parts.ts";
import type { FrontContext, Screen, ScreenMaker } from "../../ui/front/screen.ts";
import { CONTENT, Sheet } from "../../ui/front/sheet.ts";
import { reportFailure } from "../browser/message.ts";
import { exportSlot, LONGEST_NAME, pickStoredFile } from "./files.ts";
import { SIDE, SlotBrowser } from "./slot-browser.ts";
import { deleteSlot } from "./slot-store.ts";
import { MOST_REPLAY_MEBIBYTES, MOST_REPLAYS, type Slot } from "./slots.ts";

/** So that a sheet clears the console. */
const DIALOG_SCALE = 0.8;
const NAME_HEIGHT = 0.034;
const FOOT_TOP = CONTENT.top + CONTENT.height - NAME_HEIGHT;

export interface Shelf {
  /** The newest first, once all that is being written is. */
  list(): Promise<Slot[]>;
  open(slot: Slot): Promise<unknown>;
  importFile(file: File): Promise<Slot>;
}

export interface Saver {
  suggestedName(): string;
  picture(): Promise<Blob | undefined>;
  saveAs(name: string): Promise<void>;
}

const WORDS = {
  saves: {
    title: "Load a game",
    action: "Load",
    emptyText: "Nothing is saved yet.",
    about:
      "Saves are kept by this browser. Export one to keep it elsewhere, and drop it on the page to play it.",
  },
  replays: {
    title: "Replays",
    action: "Watch",
    emptyText: "Play a match, and its replay will be here.",
    about: `This browser keeps the last ${MOST_REPLAYS} replays, up to ${MOST_REPLAY_MEBIBYTES} MB. Export one to keep it for good.`,
  },
};

export function createShelfScreen(context: FrontContext, shelf: Shelf, kind: keyof typeof WORDS): Screen {
  const { title, action, emptyText, about } = WORDS[kind];
  const sheet = new Sheet(context, title);
  context.parts.text(sheet.frame, [SIDE.left + 0.005, FOOT_TOP, SIDE.width - 0.01], "quiet", about);
  const belongs = (slot: Slot) => (slot.kind === "replay") === (kind === "replays");
  /** Deleting takes a second click. */
  let doomed: Slot | undefined;

  async function refresh(wanted?: string): Promise<void> {
    const slots = (await shelf.list()).filter(belongs);
    // Whoever has just lost wants the save from before the end.
    const likeliest = slots.find(({ isDecided }) => kind === "replays" || !isDecided) ?? slots[0];
    await browser.show(slots, slots.find(({ id }) => id === wanted) ?? likeliest);
  }
  async function remove(slot: Slot): Promise<void> {
    if (doomed !== slot) {
      doomed = slot;
      deleteButton.setText("Really delete");
      return;
    }
    await deleteSlot(slot);
    await refresh(browser.slots[browser.slots.indexOf(slot) + 1]?.id);
  }
  async function pick(): Promise<void> {
    const file = await pickStoredFile();
    if (!file) return;
    context.attempt(async () => {
      const slot = await shelf.importFile(file);
      await (belongs(slot) ? refresh(slot.id) : shelf.open(slot));
    });
  }

  const withChosen = (use: (slot: Slot) => unknown) => () => browser.chosen && use(browser.chosen);
  const open = withChosen((slot) => shelf.open(slot));
  const openButton = sheet.addAction(action, open);
  const exportButton = sheet.addAction("Export", withChosen(exportSlot));
  // Not awaited, since the player may leave the picker open.
  sheet.addAction("Import…", () => void reportFailure(pick));
  const deleteButton: Button = sheet.addAction("Delete", withChosen(remove));
  const browser: SlotBrowser = new SlotBrowser(context, sheet, {
    emptyText,
    onTaken: () => context.attempt(open),
    onChosen(slot) {
      doomed = undefined;
      deleteButton.setText("Delete");
      for (const button of [openButton, exportButton, deleteButton]) button.setEnabled(slot !== undefined);
    },
  });
  return { frame: sheet.frame, opened: () => refresh() };
}

export function createSaveScreen(context: FrontContext, shelf: Shelf, saver: Saver): Screen {
  const { parts, attempt, back } = context;
  const sheet = new Sheet(context, "Save the game");
  parts.text(sheet.frame, [SIDE.left + 0.005, FOOT_TOP - 0.018], "label", "Name");
  const nameBox = parts.copy("EscMenuEditBoxTemplate", EditBox, sheet.frame, [
    SIDE.left,
    FOOT_TOP,
    SIDE.width,
    NAME_HEIGHT,
  ]);
  nameBox.setStyle({ maxLetters: LONGEST_NAME });
  const name = () => nameBox.text.trim();
  let isSaving = false;

  async function save(): Promise<void> {
    if (name() === "" || isSaving) return;
    isSaving = true;
    try {
      await saver.saveAs(name());
      if (sheet.frame.shown) back();
    } finally {
      isSaving = false;
    }
  }

  const saveButton = sheet.addAction("Save", save);
  const browser = new SlotBrowser(context, sheet, {
    emptyText: "",
    onTaken: () => attempt(save),
    onChosen: (slot) => slot && nameBox.setText(slot.name),
  });
  nameBox.on("enterPressed", () => attempt(save));
  nameBox.on("escapePressed", back);
  return {
    frame: sheet.frame,
    async opened() {
      const picture = saver.picture();
      nameBox.setText(saver.suggestedName()).select(0, LONGEST_NAME).focus();
      await browser.show(
        (await shelf.list()).filter(({ kind }) => kind === "named"),
        undefined,
      );
      await browser.showPicture(await picture);
    },
    refresh() {
      const isTaken = browser.slots.some((slot) => slot.name === name());
      saveButton.setText(isTaken ? "Overwrite" : "Save").setEnabled(name() !== "" && !isSaving);
    },
  };
}

export function asDialog(
  maker: ScreenMaker,
  attempt: FrontContext["attempt"],
): (context: DialogContext) => Dialog {
  return ({ fdf, parent, close }) => {
    const screen = maker({ parts: new Parts(fdf), parent, attempt, back: close, open: close });
    return {
      frame: screen.frame.setScale(DIALOG_SCALE),
      opened: () => attempt(() => screen.opened?.()),
      refresh: () => screen.refresh?.(),
    };
  };
}
