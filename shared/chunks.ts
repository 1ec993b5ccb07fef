/** Loops over a stream, which Safari cannot yet do by itself. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // client-zip answers a cancellation by rejecting it.
    await reader.cancel().catch(() => undefined);
  }
}
