/** Tonight's game. */
interface WyrdlightSetup {
  /** The packs in force, or null until a whole game is chosen. */
  rules: string[] | null;
  /** Until then, the packs that were switched one by one. */
  on?: string[];
  off?: string[];
  rulings: Record<string, string>;
}

interface PageAddress {
  query: string;
  hash?: string;
  state?: object;
}

interface WyrdlightAction {
  label: string;
  run(): void;
}

interface WyrdlightStore<T> {
  key: string;
  load(): T | null;
  save(data: T): boolean;
  setAside(): void;
  onChange(listener: () => void): void;
}

interface WyrdlightGlobal {
  /** The top of the site: an absolute address that ends in a slash. */
  root: string;
  /** Written by the build, in `setup-data.js`. */
  choices: {
    packs: Record<string, { title: string; requires: string[]; usualIn: string[]; isSwitch?: true }>;
    rulings: Record<string, { options: string[]; default: string }>;
    defaultRules: string[] | null;
    /** The version in which each kind of data is written. */
    formats: Record<string, number>;
    maxLink: number;
  };
  notify(id: string, text: string, actions?: WyrdlightAction[]): HTMLElement;
  mention(id: string, text: string): void;
  button(action: WyrdlightAction): HTMLButtonElement;
  download(filename: string, content: string | Blob): Promise<WyrdlightHandover>;
  /** This page's address to give to others, and whether another device can open it. */
  address: { shared: string; online: boolean };
  share(url: string, text: string): Promise<void>;
  store<T>(
    name: string,
    options: { label: string; check(data: any): boolean },
  ): WyrdlightStore<T>;
  session: { get(key: string): any; set(key: string, value: unknown): boolean };
  here: {
    show(address: PageAddress): void;
    showSoon(address: () => PageAddress): void;
    /** The query, and the marks after the `#`. Both are empty if the link has to be refused. */
    read(): { params: URLSearchParams; marks: URLSearchParams };
  };
  setups: {
    /** The names that a set-up takes in a link. */
    keys: string[];
    isIn(params: URLSearchParams): boolean;
    tidy(setup: WyrdlightSetup): WyrdlightSetup;
    withPack(setup: WyrdlightSetup, pack: string, on: boolean): WyrdlightSetup;
    toQuery(setup: WyrdlightSetup): string;
    fromQuery(
      params: URLSearchParams,
      base: WyrdlightSetup,
    ): { setup: WyrdlightSetup; unknown: string[] };
  };
  setup: {
    /** What is in force on this page, which a link to one question can set apart from tonight's. */
    get(): WyrdlightSetup;
    tonight(): WyrdlightSetup;
    /** The packs that the reader has turned on. */
    packs(): string[];
    /** Save a set-up as the reader's own. */
    set(setup: WyrdlightSetup): void;
    /** Change the set-up in force, be it a link's or the reader's own. Returns the way back. */
    replace(setup: WyrdlightSetup): () => void;
    switchPack(pack: string, on: boolean): void;
    switchRuling(ruling: string, option: string): void;
    option(ruling: string): string;
    fromLink(): boolean;
    leaveLink(): void;
    isPagesOwn(): boolean;
    leavePage(): void;
    query(setup?: WyrdlightSetup): string;
    /** The set-up's part of a link that gives anyone the answer found under some packs. */
    linkTo(packs: string[], held?: string): Required<PageAddress>;
    params: URLSearchParams;
    marks: URLSearchParams;
    onChange(listener: (setup: WyrdlightSetup) => void): void;
  };
}

declare var Wyrdlight: WyrdlightGlobal;
declare function qrcode(
  version: number,
  correction: string,
): { addData(text: string): void; make(): void; createSvgTag(options: object): string };
