/** What the page of house rules shows, and what `editor/page.py` is asked to do. */
interface EditorRequest {
  do: string;
  /** The pack's id, or nothing for one that is yet to be saved. */
  pack?: string;
  /** A form's kind, the entry or patch that it changes, and its controls' values. */
  kind?: string;
  item?: string;
  values?: Record<string, string>;
  /** Which entries to list. */
  among?: string;
  /** A link or a file that has arrived. */
  text?: string;
  base64?: string;
  filename?: string;
  /** A pack to accept or to go back to, and whether it goes beside the one of its id. */
  source?: OwnPackSource;
  beside?: boolean;
}

interface EditorReply {
  screen?: string;
  example?: string;
  list?: string;
  kind?: string;
  item?: string;
  /** By the name of each one's control. The empty name is the whole form. */
  mistakes?: Record<string, string>;
  /** A pack to store, and what to say then. */
  keep?: { source: OwnPackSource; digest: OwnPackDigest; edited: boolean };
  said?: string;
  /** The end of a link, from its `#`. */
  link?: string;
  file?: string;
  filename?: string;
  /** A pack that has arrived, and the set-up that came with it. */
  source?: OwnPackSource;
  setup?: WyrdlightSetup | null;
}
