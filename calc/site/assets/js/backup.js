// @ts-check
// Saves the backup file, remembers when, and asks for one where it is overdue.
(() => {
  const { element, button, storage } = Wyrdlight;
  const { prefix, read, write, parse } = storage;
  const DAY_MS = 86_400_000;
  const [MOST_BATTLES, MOST_DAYS, SNOOZE_DAYS] = [3, 14, 3];
  const key = `${prefix}backup:last`;

  /** What would be hard to make again: a checksum of it, and the battles of each warband. */
  function holdings() {
    const [warbands, packs] = ["warbands", "packs"].map((name) => read(prefix + name) ?? "");
    const kept = parse(warbands)?.data?.warbands;
    const bands = Array.isArray(kept) ? kept : [];
    let sum = 0;
    for (const letter of warbands + packs) sum = (sum * 31 + letter.charCodeAt(0)) | 0;
    // A copy that was sent here has its backup with its owner, until it is played here.
    const played = bands.filter((each) => !each?.passport?.sent || each.logged !== each.passport.logged);
    const isEmpty = !played.length && !parse(packs)?.data?.length;
    /** @type {Record<string, number>} */
    const battles = Object.fromEntries(bands.map((each) => [each?.id, each?.battles ?? 0]));
    return { sum, battles, isEmpty, played: played.map((each) => String(each?.id)) };
  }

  function done() {
    const { sum, battles } = holdings();
    write(key, JSON.stringify({ at: Date.now(), sum, battles }));
    document.getElementById("wl-backup")?.remove();
  }

  async function save() {
    const name = `wyrdlight-data-${new Date().toLocaleDateString("sv")}.json`;
    const how = await Wyrdlight.download(name, Wyrdlight.carriedData().pack());
    if (!how) throw new Error("No file was saved.");
    done();
    return `${how} ${name}.`;
  }

  /** Why a backup is overdue, or nothing. Before the first, days count from the first look. */
  function overdue() {
    const [now, last] = [holdings(), parse(read(key) ?? "")];
    if (now.isEmpty || now.sum === last?.sum || last?.quietUntil > Date.now()) return "";
    if (!last?.at) write(key, JSON.stringify({ at: Date.now() }));
    const days = Math.floor((Date.now() - (last?.at ?? Date.now())) / DAY_MS);
    const battles = Math.max(0, ...now.played.map((id) => now.battles[id] - (last?.battles?.[id] ?? 0)));
    if (battles >= MOST_BATTLES) return `${battles} battles have no backup yet.`;
    if (days < MOST_DAYS) return "";
    return last.battles ? `Your last backup is ${days} days old.` : "You have no backup yet.";
  }

  function later() {
    const quietUntil = Date.now() + SNOOZE_DAYS * DAY_MS;
    write(key, JSON.stringify({ ...parse(read(key) ?? ""), quietUntil }));
    document.getElementById("wl-backup")?.remove();
  }

  Wyrdlight.backup = { save, done };

  // It is asked only as a page opens, so that nothing moves under a finger.
  const page = document.querySelector("#warbands, #house-rules");
  const why = page && !/^#(sent|pack)=/.test(location.hash) && overdue();
  if (!why) return;
  const tell = (/** @type {string} */ text) => Wyrdlight.notify("backup", text);
  const run = () => save().then(tell, (error) => tell(error.message));
  const buttons = [button({ label: "Back up", run }), button({ label: "Later", run: later })];
  const attributes = { id: "wl-backup", class: "wl-notice wl-row wl-no-print" };
  page.before(element("p", attributes, element("span", {}, why), ...buttons));
})();
