// What the page and its worker say to each other.

type ToWorker =
  | { type: "request"; id: number; method: string; path: string; body: Blob }
  | { type: "enter"; page: number; table: string }
  | { type: "command"; page: number; text: string }
  | { type: "leave"; page: number }
  | { type: "catch-up" }
  | { type: "retry" };

type FromWorker =
  | { type: "ready" }
  | { type: "loading"; loading: Loading | null }
  | { type: "answer"; id: number; status: number; body: BodyInit; fileName: string }
  | { type: "message"; page: number; text: string };
