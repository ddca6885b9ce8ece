/** A page as search and previews show it. A rule adds its pack, and those that replace it. */
type WyrdlightCard = [
  address: string,
  title: string,
  summary: string,
  source?: string,
  pack?: string,
  replacedBy?: string,
  switched?: string,
];

/** Written by the build: the words of each card's page, and the usual words for players' own. */
interface WyrdlightWords {
  pages: [aliases: string[], asks: string, body: string][];
  slang: Record<string, string>;
}

/** Both are defined by `vendor/minisearch.js`. */
declare function stemmer(word: string): string;
declare class MiniSearch {
  constructor(options: object);
  addAllAsync(pages: object[], options: object): Promise<void>;
  search(query: object, options: object): { id: number }[];
}

/** How far a file got, as a word to show. A page never learns whether it was then saved. */
type WyrdlightHandover = "Downloading" | "Shared" | null;

interface WyrdlightGlobal {
  device: {
    /** A tab in Safari, or in any browser on iOS: it erases what a site has stored. */
    forgets: boolean;
    /** An app on the home screen of an iPhone or iPad. */
    homeScreen: boolean;
  };
  /** What lies under every `store`. Blocked storage reads as empty, and is never written. */
  storage: {
    /** A store's key is this and its name. */
    prefix: string;
    /** The stores that hold something, whether or not this page uses them. */
    names(): string[];
    read(key: string): string | null;
    write(key: string, text: string): boolean;
    /** JSON's value, or null. */
    parse(text: string): any;
    steps: Record<string, Record<number, (data: any) => unknown>>;
    /** The tracker's battle as it is stored, for Python to read. */
    tracked(): { battle: unknown; format: unknown };
    isNewer(kind: string, format: unknown): boolean;
    /** Data in today's version, or null if it is newer or damaged. */
    upgraded(kind: string, format: any, data: unknown): any;
  };
  /** Run a file under `assets/` once, and resolve to the data that it holds. */
  load(name: string): Promise<any>;
  element<K extends keyof HTMLElementTagNameMap>(
    name: K,
    attributes?: Record<string, string>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[K];
  /** The box and the Close button that head a search dialog. The attributes are the box's. */
  searchForm(attributes: Record<string, string>): {
    input: HTMLInputElement;
    close: HTMLButtonElement;
    form: HTMLFormElement;
  };
  /** Whether a page's rule is "off" or "replaced" tonight; otherwise empty. */
  standing(card: WyrdlightCard): string;
  /** A link that shows a page's title, source, standing and summary. */
  cardLink(card: WyrdlightCard): HTMLAnchorElement;
  /** Defined by `ranking.js`. Returns a function from what was typed to the pages, best first. */
  ranking(
    cards: WyrdlightCard[],
    words: WyrdlightWords,
  ): Promise<(query: string) => WyrdlightCard[]>;
}
