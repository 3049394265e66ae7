import { folderOfEntry, folderOfFiles, folderOfHandle, type LocalFolder } from "./local-folder.ts";

const ARCHIVE_NAME = /\.mpq$/i;

/** Undefined when the user cancels. A folder input works everywhere, but gives no handle to remember. */
export async function pickFolder(useFolderInput: boolean): Promise<LocalFolder | undefined> {
  if (useFolderInput || !window.showDirectoryPicker) return pickWithInput();
  let handle: FileSystemDirectoryHandle;
  try {
    handle = await window.showDirectoryPicker({ id: "warflow-install", mode: "read" });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // Any other refusal means that the picker is not allowed here, as in a frame from another site.
    return error.name === "AbortError" ? undefined : pickWithInput();
  }
  return folderOfHandle(handle);
}

async function pickWithInput(): Promise<LocalFolder | undefined> {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = true;
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  const files = [...(input.files ?? [])];
  if (files.length === 0) return undefined;
  const [name] = files[0].webkitRelativePath.split("/");
  return folderOfFiles(
    name,
    files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]),
  );
}

/**
 * A dropped folder, or the game's archives dropped together. Undefined, at once, for any other drop.
 * Not async, because the browser empties the drop as soon as its event handler returns.
 */
export function takeDroppedFolder(drop: DataTransfer): Promise<LocalFolder> | undefined {
  for (const item of drop.items) {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) {
      return openDropped(entry as FileSystemDirectoryEntry, item.getAsFileSystemHandle?.());
    }
  }
  const files = [...drop.files];
  if (files.length === 0 || !files.every((file) => ARCHIVE_NAME.test(file.name))) return undefined;
  const byName = files.map((file) => [file.name, file] as const);
  return Promise.resolve(folderOfFiles("the dropped files", byName));
}

async function openDropped(
  entry: FileSystemDirectoryEntry,
  handleOffer: Promise<FileSystemHandle | null> | undefined,
): Promise<LocalFolder> {
  // Chromium gives no handle to a system folder, and the game is often under Program Files.
  const handle = await handleOffer?.catch(() => null);
  return handle instanceof FileSystemDirectoryHandle ? folderOfHandle(handle) : folderOfEntry(entry);
}
