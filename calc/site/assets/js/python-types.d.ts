type PythonState = "starting" | "ready" | "failed";

/** What `wyrdlight/bridge.py` replies: a result, or what is wrong with the input. */
interface PythonReply {
  result?: any;
  error?: { message: string; input: string | null };
}

/** Each runtime file's name in `assets/python/`, which includes a hash of its content. */
type PythonFiles = Record<string, string>;

/** What the worker needs to know of the site, and of the page that asks. */
interface Launch {
  files: PythonFiles;
  embedded: boolean;
  cache: RequestCache;
  site: string;
  page: string;
  touchPoints: number;
}

/** From the page: how to start, when to, a file that the worker asked for, or a request as JSON. */
type ToPython =
  | ({ kind: "start" } & Launch)
  | { kind: "painted" | "ping" }
  | { kind: "file"; name: string; text: string }
  | { kind: "request"; text: string };

/**
 * From the worker. `heard` acknowledges a ping or a request, and `holding` names the lock that a
 * shared worker holds for life. `crashed` is about one request; `failed` means that Python cannot
 * start.
 */
type FromPython =
  | { kind: "hello" | "heard" | "ready" }
  | { kind: "need" | "holding"; name: string }
  | { kind: "reply" | "crashed" | "failed"; text: string };

interface WyrdlightGlobal {
  python: {
    /** Replies come in the order of the calls. Rejects when Python cannot answer at all. */
    call(request: object): Promise<PythonReply>;
    /** Calls the listener now and at each change. */
    onState(listener: (state: PythonState) => void): void;
  };
}
