// One tab at a time has the save. The others wait for it to close, or take the save from it.

const NAME = "boughfall-save";

export interface Holder {
  gained(): void;
  /** Also at the start, if another tab has it. */
  lost(): void;
}

export class TabLock {
  #waiting = new AbortController();

  constructor(private readonly holder: Holder) {
    this.#request({ ifAvailable: true });
  }

  takeOver(): void {
    this.#waiting.abort();
    this.#request({ steal: true });
  }

  #request(options: LockOptions): void {
    let isHeld = false;
    const hold = async (lock: Lock | null): Promise<void> => {
      if (!lock) {
        this.#wait();
        return;
      }
      isHeld = true;
      this.holder.gained();
      await new Promise(() => undefined);
    };
    // The request fails when the lock is stolen, and when the wait for it is given up.
    navigator.locks.request(NAME, options, hold).catch(() => {
      if (isHeld) this.#wait();
    });
  }

  #wait(): void {
    this.holder.lost();
    this.#waiting = new AbortController();
    this.#request({ signal: this.#waiting.signal });
  }
}
