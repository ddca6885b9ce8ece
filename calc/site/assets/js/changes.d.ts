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
  /** What tonight's packs change in an entry, as elements with no links. */
  notesOn(id: string): Promise<HTMLElement[]>;
}
