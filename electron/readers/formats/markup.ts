import { isMarkup, visibleText } from './html';
import { mainText } from './main-text';
import { OFFICE, OPEN_DOCUMENT, xmlText } from './office/xml-text';

/** Pictures and signatures inside XML: longer than any word, and then perhaps a short last line. */
const BASE64 = /[A-Za-z\d+/]{60,}={0,2}( [A-Za-z\d+/=]{1,59}$)?/gm;

/** The text of a web page or an XML file. Office programs save whole documents as XML, often under the name .doc. */
export function markupText(markup: string): string {
  const start = markup.slice(0, 4096);
  if (/<(w:wordDocument|pkg:package)[\s>]/.test(start)) return xmlText(markup, OFFICE);
  if (/<office:document[\s>]/.test(start)) return xmlText(markup, OPEN_DOCUMENT);
  if (/^\s*<\?xml/.test(start) && !/<html[\s>]/i.test(start)) return visibleText(markup).replace(BASE64, '');
  // A page saved by Word or Excel is a document, with no site around it.
  return start.includes('schemas-microsoft-com:office') ? visibleText(markup) : mainText(markup);
}

/** The text of a file that is plain text or markup. */
export const textOrMarkup = (name: string, text: string): string =>
  isMarkup(name, text) ? markupText(text) : text;
