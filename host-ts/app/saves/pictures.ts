// The picture beside a save.
import type { Picture } from "../../io/texture/texture.ts";
import type { Session } from "../session/session.ts";

export const PICTURE_SIZE = { width: 512, height: 288 } as const;
const JPEG_QUALITY = 0.8;
/** The console covers the foot of the screen, so the picture leaves out as much. */
const SHOWN_SHARE = 0.8;

/** The world is copied before this returns. A save is worth more than its picture, so it never fails. */
export async function takePicture(session: Session): Promise<Blob | undefined> {
  try {
    if (!session.redraw()) return undefined;
    const { canvas } = session;
    const { width, height } = PICTURE_SIZE;
    const scale = Math.min(canvas.width / width, (SHOWN_SHARE * canvas.height) / height);
    const copy = new OffscreenCanvas(width, height);
    const context = copy.getContext("2d");
    if (!context) return undefined;
    context.imageSmoothingQuality = "high";
    context.drawImage(
      canvas,
      (canvas.width - width * scale) / 2,
      0,
      width * scale,
      height * scale,
      0,
      0,
      width,
      height,
    );
    return await copy.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  } catch {
    return undefined;
  }
}

export async function decodePicture(file: Blob): Promise<Picture["pixels"] | undefined> {
  const { width, height } = PICTURE_SIZE;
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!bitmap || !context) return undefined;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
