// @ts-check
// Draws a link as a QR code. The library is fetched only when one is shown.
Wyrdlight.drawCode = async (holder, link) => {
  await Wyrdlight.load("vendor/qrcode.js");
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  holder.innerHTML = code.createSvgTag({ cellSize: 1, margin: 4, scalable: true });
};
