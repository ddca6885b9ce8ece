/** What the build tells a calculator's script. */
interface CalculatorStart {
  /** The starting inputs of each calculator on offer. The built answer is the first one's. */
  presets: Record<string, Record<string, string>>;
  /** On a rule's page, that rule's pack. */
  pack: string | null;
  /** The packs of the built answer, and why there is none, if so. */
  packs: string[];
  state: CalculatorState;
  problems: CalculatorProblem[];
  root: string;
  /** Changes when the form must be drawn again. */
  fingerprint: number;
}

type CalculatorState = "static" | "waiting" | "live" | "asking" | "invalid" | "failed";

interface CalculatorProblem {
  input: string;
  text: string;
}

/** See `wyrdlight/forms/reply.py`. */
interface CalculatorReply {
  slots: Record<string, string>;
  /** "working" has no answer yet: Python has stopped to let another question go first. */
  state: CalculatorState | "working";
  summary?: string;
  problems?: CalculatorProblem[];
  packs: string[];
  fingerprint: number;
  defaults: Record<string, string>;
  /** Sent back, to get the next step of the slot of rulings. */
  progress?: unknown;
  ignored: string[];
  dropped: string[];
  /** The question as each calculator of a rule's page takes it. */
  tabs: Record<string, { inputs: Record<string, string>; held: string; address: string }>;
  spellings: Record<string, string>;
}

declare function morphdom(
  from: Element,
  to: Node,
  options: {
    childrenOnly: boolean;
    getNodeKey?(node: HTMLElement): string | undefined;
    onBeforeElUpdated(from: Element, to: Element): boolean;
  },
): void;

interface WyrdlightGlobal {
  fillSlots(root: Element, slots: Record<string, string>): void;
  calculatorForm(
    form: HTMLElement,
    onEdit: (changes: Record<string, string>, cleared: string[]) => void,
  ): {
    /** Returns whether any has changed. */
    setDefaults(defaults: Record<string, string>): boolean;
    show(inputs: Record<string, string>): void;
    mark(problems: CalculatorProblem[]): void;
  };
}
