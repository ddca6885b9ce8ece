/** Each store's text by its name. Null is a store that holds nothing. */
type StoredTexts = Record<string, string | null>;

type KnownStores = Record<string, { label: string; type: string }>;

/** Whatever changes storage does so wholly, or throws an error that says why it did not. */
interface CarriedData {
  /** Some stores in words, such as "set-up and map". */
  describe(names: string[]): string;
  /** All that is stored, as text for another browser. Throws when nothing is. */
  pack(): string;
  /** Store what `pack` made, and return its stores' `names`, and in words what it has `lost`. */
  bringIn(text: string): { names: string[]; lost: string[] };
  /** What was replaced, oldest first. */
  replaced(): { at: number; texts: StoredTexts }[];
  putBack(at: number): void;
  forget(at: number): void;
}

interface WyrdlightGlobal {
  carriedData(known?: KnownStores): CarriedData;
  /** `save` hands over the file and says how. `done` notes that a copy of today's data exists. */
  backup: { save(): Promise<string>; done(): void };
}
