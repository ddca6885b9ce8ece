// Taps a page as a player would, and times each tap until its screen is laid out.
(() => {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const PATIENCE_MS = 10_000;
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const any = (list) => list[below(list.length)];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.disabled);
  const words = (control) => (control.ariaLabel || control.textContent).trim();
  const named = (start) =>
    all("article :is(a, button)").filter((each) => words(each).startsWith(start));

  async function until(selector) {
    for (let waited = 0; !document.querySelector(selector); waited += 2) {
      if (waited > PATIENCE_MS) throw new Error(`${selector} never came`);
      await pause(2);
    }
    document.body.getBoundingClientRect();
  }

  /** The tracker says when it has settled. The other pages draw once, into their slot. */
  async function timed(control) {
    const tracker = document.getElementById("battle");
    const drawn = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${what} drew nothing`)), PATIENCE_MS);
      const watcher = new MutationObserver(() => {
        if (tracker && !tracker.hasAttribute("data-settled")) return;
        watcher.disconnect();
        resolve();
      });
      const inside = { subtree: true, childList: true, characterData: true };
      if (tracker) watcher.observe(tracker, { attributeFilter: ["data-settled"] });
      else watcher.observe(document.querySelector('[data-slot="screen"]'), inside);
    });
    const [what, began] = [words(control), performance.now()];
    control.click();
    await drawn;
    document.body.getBoundingClientRect();
    const taken = performance.now() - began;
    await pause(50 + below(100));
    return { what, taken };
  }

  // Each yields the controls to tap, found on the screen that the last tap has left.
  const players = {
    *tracker() {
      for (;;) {
        const tabs = all('#battle nav [data-open^="side"]:not([aria-current="true"])');
        const tab = any(tabs);
        yield tab;
        for (let tap = 0; tap < 3; tap++) yield any(all('.bt-statuses [aria-pressed="false"]'));
        yield named("Undo")[0];
        yield any(all(below(2) ? ".bt-name" : '[data-open^="attack"]'));
        yield all(`#bt-sheet [data-open="${tab.dataset.open}"]`)[0];
        yield all('#battle nav [data-open="turn"]')[0];
        const onward = '[data-do*="recover"], [data-do*="true"], [data-do*="end-turn"]';
        for (let tap = 0; tap < 2; tap++) yield all(`#bt-panel-turn :is(${onward})`)[0];
      }
    },
    *warband() {
      for (;;) {
        yield any(named("Reikland "));
        yield named("Buy gear")[0];
        yield any(["Shield", "Axe", "Club"].flatMap(named));
        yield named("Hire another")[0];
        yield named("Hire Reikland Youngblood")[0];
        yield named("Done")[0];
        yield named("History")[0];
        yield named("Older")[0];
        yield named("Back to")[0];
      }
    },
    *sequence() {
      while (document.querySelector(".ab-step")) {
        all(".ab-card summary")[0]?.click();
        const options = all('.ab-card button[data-do*="answer"]');
        yield named("Roll")[0] ?? named("Done with")[0] ?? options[0];
      }
    },
    *undoLatest() {
      for (;;) yield named("Undo:")[0];
    },
    *undoEarlier() {
      for (;;) yield named("Undo: Bought")[2];
    },
  };

  window.timeTaps = async (player, most) => {
    const times = [];
    Math.random = () => below(1e6) / 1e6;
    await until("#battle[data-settled], .wb-bar, .ab-card");
    // A player reads the screen first.
    await pause(1000);
    for (const control of players[player]()) {
      if (!control) throw new Error(`${player} has nothing to tap after ${times.at(-1)?.what}`);
      times.push(await timed(control));
      await until(':is(#battle, #warbands, #after):not([aria-busy="true"])');
      if (times.length === most) break;
    }
    return times;
  };

  window.timeSearch = async () => {
    const began = performance.now();
    document.querySelector("[data-search]").click();
    const box = document.querySelector(".wl-search input");
    box.value = "charge";
    box.dispatchEvent(new Event("input"));
    await until(".wl-search li");
    return performance.now() - began;
  };

  window.timeBook = async () => {
    await until("[data-view] [id^='into-the-dark--']");
    return performance.now();
  };
})();
