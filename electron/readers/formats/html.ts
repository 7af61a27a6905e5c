// What a browser would show of a page, as lines of text.
import { Parser } from 'htmlparser2';
import { FORMATS, formatByName } from '../../../shared/formats';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** Elements whose content is code, or belongs to a form or to navigation. */
const NO_TEXT = names('script style template svg xml textarea select datalist nav iframe rt rp');
/** Tags that can stand inside a word; every other tag starts a new line. */
const INLINE = names(
  'a abbr b big cite code em font i ins kbd label mark q ruby rb rt rp s samp small span strike strong sub sup tt u var wbr',
);
/** The elements with which pages are laid out; and lists, which serve for that when they have a class or an id. */
const BOXES = names('div article main section aside header footer td');
const LISTS = names('ul ol dl');
const HIDING_STYLE =
  /(^|[;\s])(display\s*:\s*none|visibility\s*:\s*hidden|(left|top|text-indent)\s*:\s*-\d{4})/i;
/** A link that goes on for longer was never closed. */
const MAX_LINK_CHARACTERS = 300;

export interface Line {
  text: string;
  /** The part of the text that is links, and how many start in it. */
  linked: string;
  links: number;
  /** Whether a style or an attribute hides it. */
  isHidden: boolean;
  /** The element that it is the title or heading of. */
  role?: 'title' | 'h1' | 'heading';
}

/** Lines, from the first to past the last. */
export type Range = [from: number, to: number];

export interface Outline {
  lines: Line[];
  /** The lines of each layout element. Inner elements come first. */
  boxes: Range[];
  /** Those of them that are not table cells. */
  blocks: Range[];
}

export function isMarkup(path: string, text: string): boolean {
  const format = formatByName(path);
  return (
    format === FORMATS.html ||
    format === FORMATS.xml ||
    /^\s*<(!doctype html|\?xml|!--|(html|head|body|title|meta|table)[\s>])/i.test(text.slice(0, 1024))
  );
}

type Attributes = Record<string, string | undefined>;

/** Site menus, by what they are or what they are called. */
function isMenu(name: string, { role = '', id = '', class: classes = '' }: Attributes): boolean {
  if (/^(navigation|menu|menubar)$/.test(role)) return true;
  return (
    (name === 'div' || name === 'ul') &&
    /(^|\s)(nav|navbar|navigation|menu|menubar)(\s|$)/i.test(`${id} ${classes}`)
  );
}

/** The `.class` and `#id` selectors that a page's own styles hide. Rules for print or for small screens do not count. */
function hidingSelectors(css: string): string[] {
  const hiding: string[] = [];
  let [depth, selectors] = [0, ''];
  for (const [, before = '', brace] of css.replace(/\/\*[^]*?(\*\/|$)/g, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{' && !depth++) selectors = before;
    else if (brace === '}' && depth && !--depth && HIDING_STYLE.test(before)) hiding.push(selectors);
  }
  return hiding.flatMap((list) => list.split(',').map((selector) => selector.trim()));
}

function isHiding(
  { hidden, style = '', id, class: classes = '' }: Attributes,
  selectors: Set<string>,
): boolean {
  if (hidden !== undefined || HIDING_STYLE.test(style)) return true;
  if (!selectors.size || /display\s*:/i.test(style)) return false;
  return selectors.has(`#${id}`) || classes.split(/\s+/).some((name) => selectors.has(`.${name}`));
}

/** A comment that is never closed would hide the rest of the page; like old browsers, end it at the next >. */
function endComments(html: string): string {
  const closed = html.lastIndexOf('-->') + 1;
  return html.slice(0, closed) + html.slice(closed).replaceAll('<!--', '<!');
}

interface OpenElement {
  name: string;
  /** For a layout element, where its lines start. */
  firstLine?: number;
  hasNoText: boolean;
  isHidden: boolean;
  role: Line['role'];
  /** How much more of its text counts as a link. Shared by the elements inside a link. */
  link?: { left: number; isCounted: boolean };
}

export function outlineOf(html: string, isXhtml = false): Outline {
  const { lines, boxes, blocks }: Outline = { lines: [], boxes: [], blocks: [] };
  const open: OpenElement[] = [{ name: '', hasNoText: false, isHidden: false, role: undefined }];
  const hiding = new Set<string>();
  // Hidden text is gathered apart, since it may stand in the middle of a visible line.
  const current: [visible?: Line, hidden?: Line] = [];
  let css = '';

  function onopentag(name: string, attributes: Attributes): void {
    const parent = open.at(-1)!;
    if (!INLINE.has(name)) current.length = 0;
    open.push({
      name,
      firstLine:
        BOXES.has(name) || (LISTS.has(name) && (attributes.class ?? attributes.id))
          ? lines.length
          : undefined,
      hasNoText: parent.hasNoText || NO_TEXT.has(name) || isMenu(name, attributes),
      // Many pages hide their body until their scripts have run.
      isHidden: parent.isHidden || (name !== 'body' && name !== 'html' && isHiding(attributes, hiding)),
      role: name === 'title' || name === 'h1' ? name : /^h[2-6]$/.test(name) ? 'heading' : parent.role,
      link:
        name === 'a' && attributes.href !== undefined
          ? { left: MAX_LINK_CHARACTERS, isCounted: false }
          : parent.link,
    });
  }

  function onclosetag(): void {
    if (open.length === 1) return;
    const { name, firstLine } = open.pop()!;
    if (!INLINE.has(name)) current.length = 0;
    if (firstLine !== undefined && lines.length > firstLine) {
      boxes.push([firstLine, lines.length]);
      if (name !== 'td') blocks.push(boxes.at(-1)!);
    }
    if (name !== 'style') return;
    for (const selector of hidingSelectors(css)) hiding.add(selector);
    css = '';
  }

  function ontext(text: string): void {
    const { name, hasNoText, isHidden, role, link } = open.at(-1)!;
    if (name === 'style') css += text;
    if (hasNoText) return;
    const isSpace = !/\S/.test(text);
    let line = current[Number(isHidden)];
    if (!line && isSpace) return;
    if (!line)
      lines.push((line = current[Number(isHidden)] = { text: '', linked: '', links: 0, isHidden, role }));
    line.text += text;
    if (!link || link.left <= 0 || isSpace) return;
    line.linked += text.slice(0, link.left);
    link.left -= text.length;
    if (!link.isCounted) line.links++;
    link.isCounted = true;
  }

  new Parser(
    { onopentag, onclosetag, ontext },
    { recognizeCDATA: true, recognizeSelfClosing: isXhtml || /^\s*<\?xml/.test(html) },
  ).end(endComments(html));
  for (const line of lines) line.text = line.text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  return { lines, boxes, blocks };
}

export const joinLines = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

/** The title and all the visible text, a line for each block: for a letter or a chapter, which has no site around it. */
export function visibleText(html: string, isXhtml = false): string {
  return joinLines(outlineOf(html, isXhtml).lines.filter(({ isHidden }) => !isHidden));
}
