// Whether this browser can run the emulator.

const RELOADED = "reloaded";

/** Throws the reason if it cannot. On a first visit it loads the page again, and never returns. */
export async function requireSupport(): Promise<void> {
  if (!location.protocol.startsWith("http"))
    throw new Error("The page must come from a web server, not from a file.");
  if (!isSecureContext) throw new Error("The page must be opened with https.");
  if (!("WebAssembly" in window)) throw new Error("WebAssembly is missing or turned off.");
  // Without it the emulator runs, and shows nothing.
  if (!document.createElement("canvas").getContext("webgl2"))
    throw new Error("WebGL 2 is missing or turned off.");
  if (!("locks" in navigator && "HTMLDialogElement" in window)) throw new Error("The browser is too old.");
  // Not in sessionStorage, of which Chromium shows a stale copy when isolation comes and goes.
  const hasReloaded = history.state === RELOADED;
  history.replaceState(null, "");
  if (crossOriginIsolated) return;
  if (window.top !== window) throw new Error("The page must have a tab of its own.");
  if (hasReloaded || !(await startWorker()))
    throw new Error("It needs a service worker, which a private window may not allow.");
  history.replaceState(RELOADED, "");
  location.reload();
  await new Promise(() => undefined);
}

/** Says whether a reload will help. */
async function startWorker(): Promise<boolean> {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register("isolate.js");
    // Not `serviceWorker.ready`, which a worker of the site around this folder would answer.
    const worker = active ?? waiting ?? installing;
    while (worker && worker.state !== "activated") {
      if (worker.state === "redundant") return false;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return true;
  } catch {
    return false;
  }
}
