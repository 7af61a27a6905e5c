// Edits to XML as text. A parser would write the whole part anew, and what is not touched must stay as it is.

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

const unescapeXml = (text: string): string =>
  text.replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (entity, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? entity),
  );

const startTag = new RegExp(`^<[\\w:.-]+${ATTRIBUTES}`);
const attributePattern = (name: string): RegExp => new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);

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

/** A, B, … Z, AA, for a position from 0. */
export const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** The column, from 0, of an address such as AB12. */
export function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; address.charCodeAt(i) >= 65; i++) column = 26 * column + (address.charCodeAt(i) & 31);
  return column - 1;
}

/** Positions from 0, all included. */
export interface Range {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function rangeOf(ref = 'A1'): Range {
  const [first = '', last = first] = ref.replaceAll('$', '').split(':');
  const rowOf = (address: string): number => Number(address.replace(/\D/g, '')) - 1;
  return { left: columnOf(first), top: rowOf(first), right: columnOf(last), bottom: rowOf(last) };
}

export const refOf = ({ left, top, right, bottom }: Range): string =>
  `${columnName(left)}${top + 1}:${columnName(right)}${bottom + 1}`;
