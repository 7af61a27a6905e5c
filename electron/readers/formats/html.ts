import { Parser } from 'htmlparser2';
import { FORMATS, formatByName } from '../../../shared/formats';

const HIDDEN = new Set(['script', 'style', 'template', 'svg', 'xml']);
/** Tags that can stand inside a word; every other tag starts a new line. */
const INLINE = new Set(
  'a abbr b big cite code em font i ins kbd label mark q s samp small span strike strong sub sup tt u var wbr'.split(
    ' ',
  ),
);

export function isMarkup(path: string, text: string): boolean {
  const format = formatByName(path);
  return (
    format === FORMATS.html ||
    format === FORMATS.xml ||
    /^\s*<(!doctype html|\?xml|!--|(html|head|body|title|meta|table)[\s>])/i.test(text.slice(0, 1024))
  );
}

/** Site menus, by what they are or what they are called. */
function isMenu(name: string, { role = '', id = '', class: classes = '' }: Record<string, string>): boolean {
  if (name === 'nav' || name === 'select' || /^(navigation|menu|menubar)$/.test(role)) return true;
  return (
    (name === 'div' || name === 'ul') &&
    /(^|\s)(nav|navbar|navigation|menu|menubar)(\s|$)/i.test(`${id} ${classes}`)
  );
}

/** The title and visible text of a page, a line for each block. */
export function htmlToText(html: string, isXhtml = false): string {
  const pieces: string[] = [];
  let depth = 0;
  let hiddenFrom = Infinity;
  new Parser(
    {
      onopentag(name, attributes) {
        depth++;
        if (HIDDEN.has(name) || isMenu(name, attributes)) hiddenFrom = Math.min(hiddenFrom, depth);
        if (!INLINE.has(name)) pieces.push('\n');
      },
      onclosetag(name) {
        if (depth-- === hiddenFrom) hiddenFrom = Infinity;
        if (!INLINE.has(name)) pieces.push('\n');
      },
      ontext(text) {
        if (hiddenFrom === Infinity) pieces.push(text.replace(/\s+/g, ' '));
      },
    },
    { recognizeCDATA: true, recognizeSelfClosing: isXhtml || /^\s*<\?xml/.test(html) },
  ).end(endComments(html));
  return pieces.join('').replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
}

/** A comment that is never closed would hide the rest of the page; like old browsers, end it at the next >. */
function endComments(html: string): string {
  const closed = html.lastIndexOf('-->') + 1;
  return html.slice(0, closed) + html.slice(closed).replaceAll('<!--', '<!');
}
