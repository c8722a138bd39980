// What tools/site/offline.py writes into the service worker.

/** The name of this build's folder. */
declare const BUILD: string;
/** Its files by their paths within it, in the groups and the order in which they are wanted. */
declare const GROUPS: Record<string, string>[];
/** The files beside that folder, by their names. */
declare const ENTRIES: Record<string, { type: string; text: string }>;

// TypeScript cannot hold the types of a page and of a service worker in one program.

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface WorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  message: ExtendableEvent & MessageEvent<ToServiceWorker>;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Kind extends keyof WorkerEvents>(
    kind: Kind,
    listener: (event: WorkerEvents[Kind]) => void,
  ): void;
}

/** "build" is answered with its name, and "keep" with a `Keeping`. */
type ToServiceWorker = "build" | "keep" | "take-over";

/** How far the app is from being kept whole on this device. */
type Keeping = "fetching" | "ready" | "cut" | "full";
