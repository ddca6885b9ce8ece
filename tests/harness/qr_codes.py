"""Reading a page's QR code, as another phone would."""

import zxingcpp

_PIXELS = """async (svg, size) => {
    const picture = new Image();
    picture.src = "data:image/svg+xml," + encodeURIComponent(svg.outerHTML);
    await picture.decode();
    const pen = new OffscreenCanvas(size, size).getContext("2d");
    pen.drawImage(picture, 0, 0, size, size);
    return [...pen.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 0)];
}"""


def scanned(page, holder, size=300):
    pixels = page.locator(f"{holder} svg").evaluate(_PIXELS, size)
    return zxingcpp.read_barcode(memoryview(bytes(pixels)).cast("B", (size, size))).text
