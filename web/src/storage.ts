// What the page keeps in the browser. docs/browser.md has the format, which later versions must go on reading.

import { createStore, get, promisifyRequest } from "idb-keyval";

interface Stored {
  sram: Uint8Array;
  packs: Uint8Array;
  muted: boolean;
}

const store = createStore("boughfall", "kept");

export async function read<Key extends keyof Stored>(key: Key): Promise<Stored[Key] | undefined> {
  return get<Stored[Key]>(key, store);
}

export async function write<Key extends keyof Stored>(key: Key, value: Stored[Key]): Promise<void> {
  await store("readwrite", (values) => {
    values.put(value, key);
    // At once, or a tab that is closing would be gone before the browser came to it.
    values.transaction.commit();
    return promisifyRequest(values.transaction);
  });
}
