// The parts of htmx and its SSE extension that the script uses. Only the type checker reads this file.

declare var htmx: {
  config: { morphIgnore: string[] };
  registerExtension(name: string, hooks: object): void;
  swap(context: { text: string; swap: string; target: Element | null; sourceElement: Element | null }): Promise<void>;
};

/** A request that htmx is about to send. */
interface HtmxContext {
  request: { action: string; body: FormData };
}

/** FormData for a form with a file, and URLSearchParams otherwise. */
type PostedValues = FormData | URLSearchParams;

interface HtmxConnection {
  reader: ReadableStreamDefaultReader | null;
  attempt: number;
}

interface DocumentEventMap {
  'htmx:config:request': CustomEvent<{ ctx: HtmxContext }>;
  'htmx:sse:before:connection': CustomEvent<{ connection: HtmxConnection }>;
  'htmx:sse:before:message': CustomEvent<{ message: { event: string } }>;
  'htmx:sse:after:message': CustomEvent<{ message: { event: string } }>;
}
