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

/** Written by the build. Postings alternate a page number and the weight of the word there. */
interface WyrdlightWords {
  names: string[][];
  words: [word: string, postings: number[]][];
}

interface WyrdlightGlobal {
  /** Run a file under `assets/` once, and resolve to the data that it holds. */
  load(name: string): Promise<any>;
  element<K extends keyof HTMLElementTagNameMap>(
    name: K,
    attributes?: Record<string, string>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[K];
  /** Whether a page's rule is "off" or "replaced" tonight; otherwise empty. */
  standing(card: WyrdlightCard): string;
  /** A link that shows a page's title, source, standing and summary. */
  cardLink(card: WyrdlightCard): HTMLAnchorElement;
  /** Defined by `ranking.js`. Returns a function from what was typed to the pages, best first. */
  ranking(cards: WyrdlightCard[], index: WyrdlightWords): (query: string) => WyrdlightCard[];
}
