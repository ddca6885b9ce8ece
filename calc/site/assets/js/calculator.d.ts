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

/** See `wyrdlight/picker/filling.py`. */
interface PickerFilling {
  name: string;
  inputs: Record<string, string>;
  cleared: string[];
  held: string;
}

/** What a form's page does for the picker. */
interface PickerHost {
  /** The calculator's name, its inputs and the set-up, as they are now. */
  question(): object;
  fill(filling: PickerFilling): void;
}

interface RecentPick {
  row: string;
  name: string;
}

interface WyrdlightGlobal {
  /** The last warrior, target or warband that was picked. Given one, it keeps it. */
  recentPick(role: string, picked?: RecentPick): RecentPick | null;
  /** Defined by `picker.js`. Each resolves to null if its list is closed. */
  picker: {
    option(question: () => object, key: string, title: string): Promise<string | null>;
    /** With `again`, the last one is picked, and no list opens. */
    warrior(
      question: () => object,
      side: string,
      role: string,
      again: boolean,
    ): Promise<PickerFilling | null>;
  };
  /** Runs a form's long fields, and returns what brings them up to date with their values. */
  longFields(
    form: HTMLElement,
    fields: {
      read(field: HTMLElement): string;
      write(field: HTMLElement, value: string): void;
      edited(field: HTMLElement): void;
    },
    host: PickerHost,
  ): () => void;
  fillSlots(root: Element, slots: Record<string, string>): void;
  calculatorForm(
    form: HTMLElement,
    onEdit: (changes: Record<string, string>, cleared: string[]) => void,
    host: PickerHost,
  ): {
    /** Returns whether any has changed. */
    setDefaults(defaults: Record<string, string>): boolean;
    show(inputs: Record<string, string>): void;
    mark(problems: CalculatorProblem[]): void;
  };
}
