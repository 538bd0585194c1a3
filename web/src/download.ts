// Fetches the large files side by side, and tells how far they have come.

type Name = keyof typeof FILE_BYTES;

export class Downloads {
  readonly #total = Object.values(FILE_BYTES).reduce((sum, bytes) => sum + bytes);
  #arrived = 0;

  constructor(private readonly onProgress: (fraction: number) => void) {}

  async fetch(name: Name): Promise<Uint8Array<ArrayBuffer>> {
    // Checked with the host each time, so that one version's files are not mixed with another's.
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`${name} is missing (${response.status})`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.#arrived += chunk.length;
        this.onProgress(this.#arrived / this.#total);
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  }
}
