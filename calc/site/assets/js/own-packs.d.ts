/** A pack as one YAML file has it: the fields of `pack.yaml`, and the lists of a file of rules. */
interface OwnPackSource {
  id: string;
  title: string;
  [field: string]: unknown;
}

/** One entry as plain text, with its figures filled in. None of it is HTML. */
interface OwnPackEntry {
  id: string;
  type: string;
  topic: string;
  name: string;
  summary: string;
  text: string;
  aliases: string[];
  /** A weapon's kind, and the figures that head an entry. An older digest has neither. */
  kind?: string;
  figures?: Record<string, string>;
}

/** What Python derives from a source, in `packs/device.py`. It is made again for each new build. */
interface OwnPackDigest {
  /** Why the pack cannot be used with this site. With any, the rest is empty. */
  problems: string[];
  summary: string;
  requires: string[];
  entries: OwnPackEntry[];
  rulings: Record<string, { question: string; options: Record<string, string> }>;
  /** What the pack changes in other entries, by their ids, as `book/changes.py` gives it. */
  changes: Record<string, WyrdlightChange[]>;
  /** The compiled pack as JSON, which goes with each request to Python. */
  compiled: string;
}

interface OwnPack {
  id: string;
  title: string;
  source: OwnPackSource;
  /** Whether it was made or changed on this device since it last arrived. */
  edited: boolean;
  /** Null until Python has first made it. */
  digest: OwnPackDigest | null;
}

interface WyrdlightGlobal {
  /**
   * The packs that are kept on this device. Each that can be used is also in `choices.packs`, and
   * is an ordinary pack in every request to Python.
   */
  ownPacks: {
    /** Every pack, even one that has problems. */
    list(): OwnPack[];
    get(id: string): OwnPack | null;
    /** Those that are on, in tonight's order. */
    inForce(): (OwnPack & { digest: OwnPackDigest })[];
    /** Add a pack, or replace the one with its id. Returns whether it was stored. */
    save(source: OwnPackSource, digest: OwnPackDigest, edited: boolean): boolean;
    remove(id: string): void;
    /** After any change, in any tab. `setup.onChange` is told too. */
    onChange(listener: () => void): void;
    /** The absolute address at which a pack, or an entry of one, is read. */
    address(id: string): string;
    /** For `python.js`: a request with the packs added, once their digests are this build's. */
    added(request: object): object | Promise<object>;
  };
}
