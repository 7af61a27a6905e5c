// OFD (GB/T 33190), the fixed layout of Chinese official documents and e-invoices: a ZIP with an XML part for each page.
import { posix } from 'node:path';
import { DomUtils } from 'htmlparser2';
import { Refusal } from '../content';
import { lettersOf } from '../letters';
import { fileMember, withMembers, type Member } from '../members';
import type { Source } from '../source';
import { partSizes, resolvePart, unzipParts, unzipText, type Parts } from './archive';
import { drawnOn, named, numbers, parse, textOfRuns, type Drawn, type Element, type Run } from './ofd-page';
import { isGarbled, withLatin } from './scans/garbled';
import { CAPTION_LETTERS, pastedParts, withPasted } from './scans/pasted';
import { recognisePages } from './scans/picture';
import type { Pages } from './scans/scans';

interface Page {
  isTemplate: boolean;
  /** What its text gives, and whether some had to be left out as rubbish. */
  text: string;
  isGarbled: boolean;
  /** What only a picture of it can give: letters drawn as outlines, and rubbish in a font that the file holds. */
  unread: Drawn;
  /** The parts that hold its fonts, by their IDs. */
  fonts: Map<string, string>;
}

/** A font may give these any shape. Those from U+F000 to U+F0FF are the bullets of symbol fonts, and no writing. */
const PRIVATE = /(?![\uf000-\uf0ff])\p{Co}/gu;
const privateShare = (text: string): number =>
  (text.match(PRIVATE)?.length ?? 0) / ([...text.replace(/\s+/g, '')].length || 1);

const textIn = (name: string, within: Element[]): string[] => named(name, within).map(DomUtils.textContent);

function judge(drawn: Drawn, fonts: Page['fonts']): Omit<Page, 'isTemplate'> {
  const all = withLatin(textOfRuns(drawn.runs));
  // A rare character in a name is often a private one too. Here so many are that the page is better read as it looks.
  const isRubbish = isGarbled(all) || (all.match(PRIVATE)?.[3] !== undefined && privateShare(all) > 0.1);
  const isUnread = ({ text, font }: Run): boolean =>
    fonts.has(font) && (isRubbish || ([...text].length > 1 && privateShare(text) > 0.5));
  const runs = drawn.runs.filter(isUnread);
  const rest = runs.length ? withLatin(textOfRuns(drawn.runs.filter((run) => !isUnread(run)))) : all;
  const isLost = isRubbish && (isGarbled(rest) || privateShare(rest) > 0.5);
  return {
    text: isLost ? '' : rest.replace(/\p{Co}/gu, '□'),
    isGarbled: isRubbish,
    unread: { ...drawn, runs },
    fonts,
  };
}

/** The templates and pages of one of the documents that the file holds. */
function pagesOf({ budget }: Source, parts: Parts, root: string): Page[] {
  const document = parse(parts[root]);
  const [units, fonts] = [new Map<string, Element>(), new Map<string, string>()];
  const addResources = (name: string): void => {
    const resources = parse(parts[name]);
    const folder = resolvePart(name, resources[0]?.attribs.BaseLoc ?? '');
    for (const unit of named('CompositeGraphicUnit', resources)) units.set(unit.attribs.ID ?? '', unit);
    for (const font of named('Font', resources))
      for (const file of textIn('FontFile', [font]))
        fonts.set(font.attribs.ID ?? '', resolvePart(`${folder}/.`, file));
  };
  for (const link of ['PublicRes', 'DocumentRes'].flatMap((name) => textIn(name, document)))
    addResources(resolvePart(root, link));
  const usualBox = numbers(textIn('PhysicalBox', document)[0]);

  // A template holds what is printed on a form, such as an invoice's title and captions.
  return ['TemplatePage', 'Page'].flatMap((kind) => {
    const names = named(kind, document).map(({ attribs }) => resolvePart(root, attribs.BaseLoc ?? ''));
    return [...new Set(names)].flatMap((name) => {
      if (!parts[name]) return [];
      const page = parse(parts[name]);
      for (const link of textIn('PageRes', page)) addResources(resolvePart(name, link));
      const drawn = drawnOn(page, units, budget);
      const box = drawn.box.length ? drawn.box : usualBox;
      return { isTemplate: kind !== 'Page', ...judge({ ...drawn, box }, fonts) };
    });
  });
}

/** About how many letters only a picture of the page can give. */
const unreadLetters = ({ unread: { runs, shapes } }: Page): number =>
  runs.reduce((sum, { text }) => sum + text.length, 0) +
  shapes.reduce((sum, { outlines }) => sum + outlines, 0);

function partBytes({ bytes, budget }: Source, name: string): Buffer {
  const part = unzipParts(bytes, budget, (other) => other === name)[name];
  if (!part) throw new Refusal('damaged');
  return Buffer.from(part.buffer, part.byteOffset, part.length);
}

function picturesOf(source: Source, pages: Page[]): Pages {
  const files = new Map<string, Buffer>();
  const fileOf = (name: string): Buffer =>
    files.get(name) ?? files.set(name, partBytes(source, name)).get(name)!;
  return pages.map(
    ({ unread, fonts }) =>
      async () =>
        (await import('./ofd-picture')).pictureOf(unread, (id) => fileOf(fonts.get(id)!)),
  );
}

/** The text of the pages, with what OCR makes of the writing that it leaves out. */
async function pagesText(source: Source, pages: Page[], attached: string[]): Promise<string> {
  // As in a PDF, a line that stands on every page is a watermark or a footer, and is counted once.
  const bodyOf = (texts: string[]): string =>
    [...new Set(texts.flatMap((text, i) => (pages[i]!.isTemplate ? [] : text.split('\n'))))].join('\n');
  const typed = lettersOf(bodyOf(pages.map(({ text }) => text))).length;
  // A logo or a seal has a few outlines too, so they count only where there is no text at all.
  const least = pages.some(({ text }) => text.trim()) ? CAPTION_LETTERS : 1;
  const unread = pages.filter((page) => page.unread.runs.length || unreadLetters(page) >= least);
  const lettersIn = (some: Page[]): number => some.reduce((sum, page) => sum + unreadLetters(page), 0);
  const isScan =
    lettersIn(unread.filter((page) => page.isGarbled)) > typed ||
    (typed < CAPTION_LETTERS && lettersIn(unread.filter((page) => !page.isTemplate)) >= least);
  const recognised = await recognisePages(source, picturesOf(source, unread), isScan);

  const texts = pages.map((page) => [page.text, recognised[unread.indexOf(page)]].filter(Boolean).join('\n'));
  const body = bodyOf(texts);
  const isOnPage = (name: string): boolean => !/\/Signs\//i.test(name) && !attached.includes(name);
  const text = await withPasted(source, texts.join('\n'), body, () =>
    pastedParts(source, [...partSizes(source.bytes).keys()].filter(isOnPage)),
  );
  const isLost = isScan || pages.some((page) => page.isGarbled);
  if (isLost && !body.trim() && text === texts.join('\n')) throw new Refusal('illegible');
  return text;
}

/** Each attachment's part, and a member for it unless it is data for programs, as an e-invoice's own XML is. */
function attachmentsOf(source: Source, parts: Parts, root: string): { part: string; member?: Member }[] {
  const lists = textIn('Attachments', parse(parts[root])).map((link) => resolvePart(root, link));
  return lists.flatMap((list) =>
    named('Attachment', parse(parts[list])).map((attachment) => {
      const part = resolvePart(list, textIn('FileLoc', [attachment])[0] ?? '');
      const { Name = posix.basename(part), Visible } = attachment.attribs;
      const ending = posix.extname(part);
      if (Visible === 'false' || /^\.(xml|xbrl)$/i.test(ending)) return { part };
      const name = Name.toLowerCase().endsWith(ending.toLowerCase()) ? Name : Name + ending;
      return { part, member: fileMember(name, () => partBytes(source, part)) };
    }),
  );
}

export async function ofdText(source: Source): Promise<string> {
  const parts = unzipText(source.bytes, source.budget);
  if (parts['Encryptions.xml']) throw new Refusal('encrypted');
  const roots = [...new Set(textIn('DocRoot', parse(parts['OFD.xml'])).map((link) => resolvePart('', link)))];
  const pages = roots.flatMap((root) => pagesOf(source, parts, root));
  if (pages.every(({ isTemplate }) => isTemplate)) throw new Refusal('damaged');
  const attachments = roots.flatMap((root) => attachmentsOf(source, parts, root));
  const attached = attachments.map(({ part }) => part);
  const members = attachments.flatMap(({ member }) => member ?? []);
  return withMembers(source, await pagesText(source, pages, attached), members);
}
