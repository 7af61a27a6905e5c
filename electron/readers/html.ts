import { Parser } from 'htmlparser2';

const HIDDEN = new Set(['script', 'style', 'template', 'svg']);
/** Tags that can stand inside a word; every other tag starts a new line. */
const INLINE = new Set(
  'a abbr b big cite code em font i ins kbd label mark q s samp small span strike strong sub sup tt u var wbr'.split(
    ' ',
  ),
);

export function isMarkup(path: string, text: string): boolean {
  return (
    /\.(x?html?|shtml|xml)$/i.test(path) ||
    /^\s*<(!doctype html|\?xml|!--|(html|head|body|title|meta)[\s>])/i.test(text.slice(0, 1024))
  );
}

/** The title and visible text of a page, a line for each block. */
export function htmlToText(html: string): string {
  const pieces: string[] = [];
  let hiddenDepth = 0;
  const onTag = (name: string, step: number): void => {
    if (HIDDEN.has(name)) hiddenDepth += step;
    if (!INLINE.has(name)) pieces.push('\n');
  };
  new Parser(
    {
      onopentagname: (name) => onTag(name, 1),
      onclosetag: (name) => onTag(name, -1),
      ontext: (text) => {
        if (hiddenDepth <= 0) pieces.push(text.replace(/\s+/g, ' '));
      },
    },
    { recognizeCDATA: true },
  ).end(endComments(html));
  return pieces.join('').replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
}

/** A comment that is never closed would hide the rest of the page; like old browsers, end it at the next >. */
function endComments(html: string): string {
  const closed = html.lastIndexOf('-->') + 1;
  return html.slice(0, closed) + html.slice(closed).replaceAll('<!--', '<!');
}
