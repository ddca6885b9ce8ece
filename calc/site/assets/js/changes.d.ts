/** One thing that a pack does to an entry, as `book/changes.py` describes it. */
interface WyrdlightChange {
  kind: "replaced" | "banned" | "patched" | "shared" | "effect" | "inherited" | "gained";
  pack: string;
  lead: string;
  by: string;
  name: string;
  text: string;
  when: string[];
  unless: string[];
  sets: string;
  figures: Record<string, [plain: string, signed: string, percentage: string]>;
}

interface WyrdlightGlobal {
  /** Whether tonight's rulings meet each condition, such as `a/b=on or a/c=on`. */
  holds(conditions: string[]): boolean;
  /** Gives a `cardLink` that has tonight's figures, and says what tonight's packs change. */
  tonightsCards(): Promise<(card: WyrdlightCard, isBrief: boolean) => HTMLAnchorElement>;
}
