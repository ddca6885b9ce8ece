/** What a control asks Python to do. Its `data-do` attribute holds this as JSON. */
type BattleAction = Record<string, unknown>;

interface BattleTap {
  id: string;
  action: BattleAction;
}

/** The battle as Python wrote it, and the ids of the latest taps that it includes. */
interface BattleStored {
  saved: unknown;
  /** The version of `saved`. The first release left it out. */
  format?: number;
  applied: string[];
}

interface BattleReading {
  stored: BattleStored | null;
  waiting: BattleTap[];
}

interface BattleStore {
  read(): BattleReading;
  add(action: BattleAction): BattleTap;
  /** Store what Python made of a reading. False when another tab has saved since. */
  commit(reading: BattleReading, saved: unknown, noted: boolean): boolean;
  /** Whether the battle is in storage, and not just in this tab. */
  isStored(): boolean;
  dropWaiting(): void;
  setAside(): void;
  /** The screen as last drawn, to show until Python has started. */
  picture(): string | null;
  keepPicture(html: string): void;
  onChange(listener: () => void): void;
}

interface BattleScreen {
  /** The name of the panel or sheet in view, such as `side-0` or `model-7`. */
  place(): string;
  open(place: string): void;
  draw(panels: string): void;
  /** What tells Python which panels it need not send again. */
  drawn(): string[];
  /** The panels as they stand, for `draw`. */
  picture(): string;
  /** Whether a click is the second half of a double one. The first shields its button's place. */
  isRepeat(event: MouseEvent, button: HTMLElement): boolean;
  drawSheet(place: string, sheet: string | null): void;
  press(action: BattleAction): void;
  say(text: string, isProblem?: boolean): void;
}

interface WyrdlightGlobal {
  battleStore(): BattleStore;
  battleScreen(root: HTMLElement, moved: () => void): BattleScreen;
}
