// What this process has used. Processor time, unlike the clock, says the same on a busy machine.

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In bytes, after collecting garbage. Node must have been started with `--expose-gc`. */
export function heldMemory(): { heap: number; buffers: number; resident: number } {
  if (!gc) throw new Error("Node was started without --expose-gc");
  // The second frees the buffers of what the first found dead.
  gc();
  gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { heap: heapUsed, buffers: arrayBuffers, resident: rss };
}
