/** A change that `wyrdlight/warband/keeping.py` knows: `do` names it. */
type WarbandsAction = Record<string, unknown>;

/** What the scripts know of `wyrdlight/warband/record.py`. */
interface KeptWarband {
  id: number;
  logged?: number;
  after?: unknown[];
  passport?: { mark: string };
  [field: string]: unknown;
}

interface KeptWarbands {
  format: number;
  warbands: KeptWarband[];
  meanings: unknown[];
  last_id: number;
}

/** Keys in storage, each with its text, or null for none. */
type Logs = [string, string | null][];

interface WarbandsChange {
  said: string;
  /** The warband that was started or imported. */
  id?: number;
  /** Whether it altered what was there, and neither added nor removed a warband. */
  replaced: boolean;
  undo(): void;
  /** All that Python answered. */
  reply: any;
}

/** My warbands. Python checks, migrates and changes them: see `wyrdlight/warband/record.py`. */
interface MyWarbands {
  /**
   * Send a request with what is `kept`: one warband or all, and of their dead only the latest.
   * What Python finds damaged is set aside. An error's `input` names the field at fault.
   */
  ask(request: object, warband?: number, withAllDead?: boolean): Promise<any>;
  /** A warband's log, which only `wyrdlight/warband/log.py` can read. */
  log(warband: unknown): string;
  /** Have Python read a long log in small steps, so that the undo of a recent event is quick. */
  prepareUndo(warband: number): Promise<void>;
  /**
   * Make a change and store it. A `roster` stands for the action's `warband`. An action's `op`
   * names a higher layer's handler, and `more` is added to the request.
   */
  change(action: WarbandsAction, roster?: unknown, more?: object): Promise<WarbandsChange>;
  /** Store the answer of a button that asks about an unknown name, after a search if need be. */
  explain(button: HTMLElement): Promise<WarbandsChange | null>;
  kept(): KeptWarbands | null;
  /** The tracker's battle, which only the tracker may set aside or change. */
  tracked(): { battle: unknown; format: unknown };
  /** Called after a change in this tab or in another. */
  onChange(listener: () => void): void;
}

interface RosterListener {
  /** Tonight's packs, which decide between two entries of one name. */
  rules(): string[] | undefined;
  reading(): void;
  /** `replaces` is the id of the warband whose controls were used, or 0. `given` is what was read. */
  read(roster: any, replaces: number, given: { text?: unknown; base64?: string }): unknown;
  failed(problem: string): void;
}

interface SendingPage {
  /** The request that draws the screen on show. */
  request(): { place: Record<string, string> };
  say(lines: string[]): void;
  fail(error: unknown): void;
}

interface WyrdlightGlobal {
  /** `stamp` gives a warband its mark before it is first sent, and `fill` finishes its screen. */
  warbandSending(
    root: HTMLElement,
    page: SendingPage,
  ): { stamp(warband: number): Promise<void>; fill(): void };
  drawCode(holder: Element, link: string): Promise<void>;
  myWarbands: MyWarbands;
  readFile(file: File, how: "readAsText" | "readAsDataURL", most: number): Promise<string>;
  /** Read each roster that is handed to the import controls under an element. */
  rosterImport(root: HTMLElement, listener: RosterListener): void;
  /** Defined by `chooser.js`. Show a list from Python. Resolves to the choice, or to null. */
  choose(title: string, list: Promise<string>): Promise<string | null>;
}
