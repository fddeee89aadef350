// The parts of htmx and its SSE extension that the script uses. Only the type checker reads this file.

declare var htmx: {
  config: { morphIgnore: string[] };
  registerExtension(name: string, hooks: object): void;
  trigger(element: Element, eventName: string): void;
};

/** One request, from before it is sent until its answer is handled. */
interface HtmxContext {
  request: { body: FormData; timeout?: number };
  response?: { raw: Response };
  /** htmx calls this in place of the browser's fetch. */
  fetch: (url: string, options: RequestInit & { body: PostedValues }) => Promise<Response>;
}

/** htmx sends FormData when a form has a file, and URLSearchParams otherwise. */
type PostedValues = FormData | URLSearchParams;

interface HtmxConnection {
  reader: ReadableStreamDefaultReader | null;
}

interface DocumentEventMap {
  'htmx:config:request': CustomEvent<{ ctx: HtmxContext }>;
  'htmx:finally:request': CustomEvent<{ ctx: HtmxContext }>;
  'htmx:sse:before:connection': CustomEvent<{ connection: HtmxConnection }>;
  'htmx:sse:after:message': CustomEvent<{ message: { event: string } }>;
}
