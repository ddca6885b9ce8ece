// @ts-check
// Tells Apple's browsers apart, by name: no feature shows that storage will be erased.
(() => {
  const { userAgent, maxTouchPoints } = navigator;
  const mac = userAgent.includes("Macintosh");
  // An iPad says that it is a Mac.
  const iOS = /iPhone|iPad|iPod/.test(userAgent) || (mac && maxTouchPoints > 1);
  const safari = iOS || (mac && !/Chrome|Firefox/.test(userAgent));
  const installed =
    Reflect.get(navigator, "standalone") === true ||
    matchMedia("(display-mode: standalone)").matches;
  Wyrdlight.device = {
    forgets: safari && !installed && location.protocol !== "file:",
    homeScreen: iOS && installed,
  };

  const keepsData = document.querySelector("#battle, #tonight, #warbands");
  if (Wyrdlight.device.homeScreen || (Wyrdlight.device.forgets && keepsData)) {
    Wyrdlight.load("js/erasure.js").catch(() => {});
  }
})();
