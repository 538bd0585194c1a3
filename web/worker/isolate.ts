// The emulator's threads need two headers that plain static hosts do not send. This service worker adds them.

const worker = self as unknown as ServiceWorkerGlobalScope;

async function isolated(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

// Its scope is the page's folder, where a site may have other pages, which the headers could break.
const PAGE_AND_THREADS = ["./", "index.html", "mgba.js"].map(
  (name) => new URL(name, worker.location.href).pathname,
);

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (PAGE_AND_THREADS.includes(new URL(event.request.url).pathname))
    event.respondWith(isolated(event.request));
});
