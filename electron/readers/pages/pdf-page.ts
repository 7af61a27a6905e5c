import { existsSync, readFileSync } from 'node:fs';
import { PDFiumLibrary } from '@hyzyla/pdfium';

/** Where Windows, macOS and the common Linux distributions keep a Chinese font. */
const CHINESE_FONTS = [
  ...['simsun.ttc', 'msyh.ttc'].map((name) => `${process.env.WINDIR ?? 'C:/Windows'}/Fonts/${name}`),
  '/System/Library/Fonts/Hiragino Sans GB.ttc',
  '/System/Library/Fonts/STHeiti Light.ttc',
  ...['opentype/noto', 'noto-cjk', 'google-noto-sans-cjk-fonts'].map(
    (folder) => `/usr/share/fonts/${folder}/NotoSansCJK-Regular.ttc`,
  ),
  '/usr/share/fonts/truetype/wqy/wqy-microhei.ttc',
  '/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc',
];

/** The file system in PDFium's own memory, which its wrapper does not offer. */
interface Native {
  module: { FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void } };
}

/**
 * Many Chinese PDFs embed no font, and PDFium, which sees no files of the system, would leave their text blank. This
 * copy of it is given one. It is apart from the copy that reads text, whose results must not depend on the system.
 */
async function startPdfium(): Promise<PDFiumLibrary> {
  const library = await PDFiumLibrary.init();
  const font = CHINESE_FONTS.find((path) => existsSync(path));
  if (font) {
    const { FS } = (library as unknown as Native).module;
    FS.mkdirTree('/usr/share/fonts');
    FS.writeFile('/usr/share/fonts/chinese.ttc', readFileSync(font));
  }
  return library;
}

let pdfium: Promise<PDFiumLibrary> | undefined;

/** A page as RGBA pixels, with `pixels` along its longer side. */
export async function pdfPage(
  bytes: Buffer,
  number: number,
  pixels: number,
): Promise<{ data: Uint8Array; width: number; height: number; pages: number }> {
  try {
    const document = await (
      await (pdfium ??= startPdfium())
    ).loadDocument(bytes.subarray(bytes.indexOf('%PDF-')));
    try {
      const page = document.getPage(number);
      const { originalWidth, originalHeight } = page.getOriginalSize();
      const scale = pixels / Math.max(originalWidth, originalHeight);
      const drawn = await page.render({ scale, render: 'bitmap', renderFormFields: true });
      return { ...drawn, pages: document.getPageCount() };
    } finally {
      document.destroy();
    }
  } catch (error) {
    // After a trap the library's memory cannot be trusted with the next file.
    if (error instanceof WebAssembly.RuntimeError) pdfium = undefined;
    throw error;
  }
}
