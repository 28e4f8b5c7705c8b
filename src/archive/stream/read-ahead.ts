// Lets a decoder run ahead of its consumer, so that the thread pool inflates while the main thread parses.

const MOST_BYTES_AHEAD = 3 * 2 ** 20;

export async function* readAhead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const queue: Buffer[] = [];
  let queued = 0;
  let producing = true;
  let consuming = true;
  let wakeProducer = (): void => {};
  let wakeConsumer = (): void => {};

  async function produce(): Promise<void> {
    for await (const chunk of chunks) {
      queue.push(chunk);
      queued += chunk.length;
      // Not at once: the decoder must start its next step before the consumer takes the thread.
      announce();
      while (consuming && queued >= MOST_BYTES_AHEAD) await new Promise<void>((resolve) => (wakeProducer = resolve));
      if (!consuming) return;
    }
  }
  function announce(): void {
    setImmediate(() => wakeConsumer());
  }
  function finish(): void {
    producing = false;
    announce();
  }

  const production = produce();
  const settled = production.then(finish, finish);
  try {
    while (producing || queue.length > 0) {
      const chunk = queue.shift();
      if (!chunk) {
        await new Promise<void>((resolve) => (wakeConsumer = resolve));
        continue;
      }
      queued -= chunk.length;
      wakeProducer();
      yield chunk;
    }
    // A failure comes after all the bytes that preceded it.
    await production;
  } finally {
    consuming = false;
    wakeProducer();
    await settled;
  }
}
