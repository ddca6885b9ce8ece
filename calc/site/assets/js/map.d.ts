/** One change to a map. See `wyrdlight/map/edits.py`. */
interface MapAction {
  do: string;
  /** Actions in a row that share this are undone together. */
  gesture?: string;
  [detail: string]: unknown;
}

interface MapDrag {
  id: string;
  piece: number;
  handle: string | null;
  from: { x: number; y: number };
  held: { x: number; y: number };
  /** In shares of the board's width and height, once the pointer has moved. */
  at: { x: number; y: number } | null;
}

/** See `wyrdlight/map/__init__.py`. */
interface MapReply {
  before: string;
  layout: string;
  selected: number | null;
  packs: string[];
  summary: string;
  slots: Record<string, string>;
  values: Record<string, string> | null;
  problems: CalculatorProblem[];
}

interface WyrdlightGlobal {
  mapBoard(root: HTMLElement, act: (action: MapAction) => void): { follow(): void };
}
