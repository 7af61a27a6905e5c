// A web page without the site around it. It is judged by where its prose and its links lie, so that a page that is no
// article, such as a home page or a table, keeps its text.
import { joinLines, outlineOf, type Line, type Range } from './html';

// Lengths are in Han characters, each of which says about as much as three letters.
const SENTENCE = 10;
/** With less prose than this, a page is no article, and its links are what it has to say. */
const ARTICLE = 40;
/** A run of links is a menu or a list of other pages from this many on. */
const LIST_LINKS = 5;
/** With this many links in its menus and lists, a page is part of a site whose other trimmings are left out too. */
const SITE_LINKS = 30;
/** The article is the smallest element that holds this share of the page's prose. */
const MAIN_SHARE = 0.7;

function lengthOf(text: string): number {
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x3040 && code < 0xfe00) length++;
    else if (code > 0x40 && code < 0x2000 && code !== 0x7c) length += 1 / 3;
  }
  return length;
}

interface Measured extends Line {
  length: number;
  isLinks: boolean;
  /** Its length outside links if it reads as sentences, and otherwise 0. */
  prose: number;
}

function measure(line: Line): Measured {
  const [length, linked] = [lengthOf(line.text), lengthOf(line.linked)];
  const isLinks = Boolean(line.linked) && linked >= length / 2 && length - linked < 2 * SENTENCE;
  const isProse =
    !isLinks && !line.role && length - linked >= SENTENCE && /[，。；！？]|[,.;!?]( |$)/.test(line.text);
  return Object.assign(line, { length, isLinks, prose: isProse ? length - linked : 0 });
}

/** Gives the sum of a value over any range of lines at once. */
function summer(lines: Measured[], value: (line: Measured) => number): (range: Range) => number {
  const before = [0];
  for (const line of lines) before.push(before.at(-1)! + (line.isHidden ? 0 : value(line)));
  return ([from, to]) => before[to]! - before[from]!;
}

/** The runs of links. Captions and dates between the links belong to the run. */
function linkLists(lines: Measured[]): Range[] {
  const lists: Range[] = [];
  let [from, to, links, between] = [0, 0, 0, 0];
  const endRun = (): void => {
    if (links >= LIST_LINKS) lists.push([from, to]);
    links = 0;
  };
  lines.forEach((line, i) => {
    if (line.isHidden) return;
    between = line.isLinks ? 0 : between + Math.max(1, line.length);
    if (between >= 1.5 * SENTENCE || line.role === 'title' || (line.role === 'h1' && !line.isLinks)) endRun();
    if (!line.isLinks) return;
    if (!links) from = i;
    [to, links] = [i + 1, links + line.links];
  });
  endRun();
  return lists;
}

/**
 * The lines of menus and of lists of other pages. The layout sets these apart from the prose, or they come before
 * everything else. A list in the flow of the text, such as a course's handouts, is part of what the page says.
 */
function furnitureOf(lines: Measured[], boxes: Range[]): Set<Measured> {
  const runs = linkLists(lines);
  if (!runs.length) return new Set();
  const proseIn = summer(lines, ({ prose }) => prose);
  const linksIn = summer(lines, ({ links }) => links);
  // Each box that is set apart adds one where it starts and takes one away where it ends.
  const steps = new Int32Array(lines.length + 1);
  for (const box of boxes) {
    if (proseIn(box) >= ARTICLE || proseIn(box) > proseIn([0, lines.length]) / 2 || linksIn(box) < 2)
      continue;
    steps[box[0]]!++;
    steps[box[1]]!--;
  }
  let depth = 0;
  const isApart = Array.from(steps, (step) => (depth += step) > 0);
  const firstText = lines.findIndex(
    (line) => !line.isHidden && !line.isLinks && line.role !== 'title' && line.length,
  );
  const lists = runs.filter(
    ([from, to]) =>
      isApart[from]! || isApart[to - 1]! || (to <= firstText && linksIn([from, to]) >= 2 * LIST_LINKS),
  );
  return new Set(lists.flatMap((list) => lines.slice(...list)));
}

/** The lines of the article: the smallest element with most of the text, and what leads to it from the headline. */
function articleOf(lines: Measured[], boxes: Range[]): Range {
  // Text that is no prose counts for less, but a long table still outweighs the paragraph beside it.
  const weightOf = summer(
    lines,
    ({ prose, length, isLinks, role }) => prose || (isLinks || role === 'title' ? 0 : length / 3),
  );
  const least = MAIN_SHARE * weightOf([0, lines.length]);
  // One long paragraph is not the whole of an article.
  const [from, to] = boxes.find((box) => weightOf(box) >= least && box[1] - box[0] > 1) ?? [0, lines.length];

  const title = lines.find(({ role }) => role === 'title')?.text.slice(0, 500) ?? '';
  const leading = lines
    .slice(0, to)
    .map((line) => (line.isHidden || line.isLinks || line.role === 'title' ? undefined : line));
  let headline = leading.findLastIndex(
    (line) =>
      line &&
      line.length >= SENTENCE / 2 &&
      line.text.length >= title.length / 3 &&
      title.includes(line.text),
  );
  if (headline < 0) headline = leading.findLastIndex((line) => line?.role === 'h1');
  return [headline < 0 ? from : Math.min(from, headline), to];
}

export function mainText(html: string): string {
  const outline = outlineOf(html);
  // Measuring takes time, and a page with no hidden text and few links has nothing to leave out.
  const links = outline.lines.reduce((sum, line) => sum + line.links, 0);
  if (links < LIST_LINKS && !outline.lines.some(({ isHidden }) => isHidden)) return joinLines(outline.lines);
  const lines = outline.lines.map(measure);
  const proseOf = (some: Measured[]): number => some.reduce((sum, { prose }) => sum + prose, 0);
  const shown = (): Measured[] => lines.filter(({ isHidden }) => !isHidden);
  // Some sites hide the article itself until their scripts have run.
  if (proseOf(shown()) < ARTICLE && proseOf(lines) > 5 * ARTICLE)
    for (const line of lines) line.isHidden &&= !line.prose;
  if (proseOf(shown()) < ARTICLE) return joinLines(shown());

  const furniture = furnitureOf(lines, outline.boxes);
  const isInSite = [...furniture].reduce((sum, { links }) => sum + links, 0) >= SITE_LINKS;
  if (!isInSite) {
    // On a page that stands alone, links in a table are its content.
    const menus = furniture.size ? furnitureOf(lines, outline.blocks) : furniture;
    return joinLines(shown().filter((line) => !(line.isLinks && menus.has(line))));
  }
  const [from, to] = articleOf(lines, outline.boxes);
  return joinLines(
    lines.filter(
      (line, i) => line.role === 'title' || (i >= from && i < to && !line.isHidden && !furniture.has(line)),
    ),
  );
}
