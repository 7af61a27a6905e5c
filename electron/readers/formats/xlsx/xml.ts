// A workbook's XML, handled as text. A parser takes several times as long over a sheet of a million cells; and it would
// write a part anew, where an export must leave all that it does not touch as it is.
import { Refusal } from '../../content';

/** Some programs write every element with a prefix, as in <x:row>. */
export const PREFIX = String.raw`(?:[\w.-]+:)?`;
/** A quoted value may hold ">". */
export const ATTRIBUTES = String.raw`(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*`;

/** Matches an element that is never nested in its own kind. The groups are its attributes and its content. */
export const element = (name: string, flags = ''): RegExp =>
  new RegExp(`<${PREFIX}${name}(${ATTRIBUTES})(?:/>|>([^]*?)</${PREFIX}${name}>)`, flags);

export const elementsIn = (xml: string, name: string): string[] => xml.match(element(name, 'g')) ?? [];

/** The prefix of the root element, with its colon; mostly empty. */
export const prefixOf = (xml: string): string => /<([\w.-]+:)?[\w.-]+[\s>/]/.exec(xml)?.[1] ?? '';

/** New elements, written for a part that uses a prefix. Their text is escaped, so every "<" starts a tag. */
export const withPrefix = (xml: string, prefix: string): string =>
  prefix ? xml.replace(/<\/?/g, `$&${prefix}`) : xml;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ESCAPES = Object.fromEntries(Object.entries(ENTITIES).map(([name, sign]) => [sign, `&${name};`]));

export const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign]!);

export function unescapeXml(text: string): string {
  if (!/[&<]/.test(text)) return text;
  return text.replace(
    /<!\[CDATA\[([^]*?)\]\]>|&(?:#(\d+|x[\da-f]+)|(\w+));/gi,
    (entity, raw?: string, code?: string, name?: string) =>
      raw ?? (code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? entity)),
  );
}

/** XML cannot hold most control characters, so a cell has them as _x0001_; text that looks like that is escaped too. */
export function escapeControls(text: string): string {
  return text.replace(
    // eslint-disable-next-line no-control-regex
    /[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/g,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export const escapeText = (text: string): string => escapeControls(escapeXml(text));

export const unescapeText = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A sheet before its rows, from their start tag to the last of them, and after. A chart's sheet has no rows. */
export function splitSheet(xml: string): [head: string, data: string, rest: string] {
  const start = new RegExp(`<(${PREFIX}sheetData)\\s*(/?)>`).exec(xml);
  if (!start || start[2]) return [xml, '', ''];
  const end = xml.lastIndexOf(`</${start[1]}>`);
  if (end < 0) throw new Refusal('damaged');
  return [xml.slice(0, start.index), xml.slice(start.index, end), xml.slice(end)];
}

const startTag = new RegExp(`^<[\\w:.-]+${ATTRIBUTES}`);
const attributePatterns = new Map<string, RegExp>();

function attributePattern(name: string): RegExp {
  if (!attributePatterns.has(name))
    attributePatterns.set(name, new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`));
  return attributePatterns.get(name)!;
}

/** Of an element's own start tag. `name` is a pattern. */
export function attribute(xml: string, name: string): string | undefined {
  const match = attributePattern(name).exec(startTag.exec(xml)?.[0] ?? '');
  return match ? unescapeXml(match[1] ?? match[2]!) : undefined;
}

export function withAttribute(xml: string, name: string, value: string | number): string {
  const pair = ` ${name}="${escapeXml(String(value))}"`;
  return xml.replace(startTag, (tag) =>
    attributePattern(name).test(tag) ? tag.replace(attributePattern(name), () => pair) : tag + pair,
  );
}

/** Adds a child at the end of the first element of a name, and keeps the count that such a list may state. */
export function withChild(xml: string, parent: string, child: string): string {
  const prefix = prefixOf(xml);
  return xml.replace(element(parent), (whole, attributes: string, content: string = '') => {
    const list = `<${prefix}${parent}${attributes}>${content}${withPrefix(child, prefix)}</${prefix}${parent}>`;
    const count = attribute(whole, 'count');
    return count === undefined ? list : withAttribute(list, 'count', Number(count) + 1);
  });
}
