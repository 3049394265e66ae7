import { InputError } from "../../io/bytes/input-error.ts";
import { describeError } from "./dom.ts";

async function readBody(response: Response, onProgress: (fraction: number) => void): Promise<Blob> {
  const expected = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      // The header counts compressed bytes, where the host compresses.
      if (expected > 0) onProgress(Math.min(received / expected, 1));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** Fetches a file of this site. `name` is what an error calls it. */
export async function download(
  address: string,
  name: string,
  onProgress: (fraction: number) => void = () => {},
): Promise<Uint8Array> {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
  if (url?.origin !== location.origin) throw new InputError(name, "only files on this site can be fetched");
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    return new Uint8Array(await (await readBody(response, onProgress)).arrayBuffer());
  } catch (error) {
    throw new InputError(name, `could not be fetched: ${describeError(error)}`);
  }
}
