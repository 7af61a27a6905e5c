// OFD (GB/T 33190), the fixed layout of Chinese official documents and e-invoices: a ZIP with an XML part for each page.
import { Parser } from 'htmlparser2';
import { Refusal } from '../content';
import type { Source } from '../source';
import { elementsOf, partSizes, resolvePart, unzipText, utf8, type Parts } from './archive';
import { localName } from './office/xml-text';
import { isGarbled } from './scans/garbled';
import { pastedParts, withPasted } from './scans/pasted';

/** Characters drawn in a row. Lengths are in millimetres on the page. */
interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

const numbers = (list = ''): number[] => list.trim().split(/\s+/).map(Number);

/** The sum of the steps between a run's characters. `g 3 1.5` stands for three steps of 1.5. */
function widthOf(steps = ''): number {
  const expanded = steps.replace(/g\s+(\d+)\s+(\S+)/g, (_, count, step) => String(count * step));
  return numbers(expanded).reduce((sum, step) => sum + step, 0);
}

function runsOf(page: Uint8Array | undefined): Run[] {
  const runs: Run[] = [];
  let object: Record<string, string | undefined> = {};
  let open: Run | undefined;
  new Parser(
    {
      onopentag(tag, attributes) {
        if (localName(tag) === 'TextObject') object = attributes;
        if (localName(tag) !== 'TextCode' || object.Visible === 'false') return;
        const [boxX = 0, boxY = 0] = numbers(object.Boundary);
        const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = numbers(object.CTM ?? '1');
        const [x, y, size] = [Number(attributes.X ?? 0), Number(attributes.Y ?? 0), Number(object.Size ?? 3)];
        const left = boxX + a * x + c * y + e;
        const right = left + a * (widthOf(attributes.DeltaX) + size);
        runs.push(
          (open = {
            text: '',
            left,
            right,
            baseline: boxY + b * x + d * y + f,
            size: size * Math.hypot(c, d),
          }),
        );
      },
      onclosetag: () => (open = undefined),
      ontext: (text) => open && (open.text += text),
    },
    { xmlMode: true },
  ).end(utf8(page));
  return runs;
}

/** Some programs draw each character by itself, so only their places tell where a word or a line ends. */
function pageText(page: Uint8Array | undefined): string {
  const runs = runsOf(page);
  const gapBefore = ({ left, baseline, size }: Run, last: Run): string => {
    if (Math.abs(baseline - last.baseline) > size / 2 || left < last.left) return '\n';
    return left - last.right > size / 2 ? ' ' : '';
  };
  const unescape = (text: string): string =>
    text.replace(/\\(00[01][\da-f]|0020|005c)/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return runs.map((run, i) => (i ? gapBefore(run, runs[i - 1]!) : '') + unescape(run.text)).join('');
}

/** The parts that the elements of this name point to, in each of the documents that the file holds. */
function listedParts(parts: Parts, element: string): string[] {
  const roots = elementsOf(parts['OFD.xml'], 'DocRoot').map(({ text }) => resolvePart('', text));
  const listed = [...new Set(roots)].flatMap((root) =>
    elementsOf(parts[root], element).map(({ attributes }) => resolvePart(root, attributes.BaseLoc ?? '')),
  );
  return [...new Set(listed)];
}

export async function ofdText(source: Source): Promise<string> {
  const parts = unzipText(source.bytes, source.budget);
  if (parts['Encryptions.xml']) throw new Refusal('encrypted');
  const pages = listedParts(parts, 'Page').filter((name) => parts[name]);
  if (!pages.length) throw new Refusal('damaged');
  // There is no drawing an OFD's pages here, so OCR cannot make up for one whose text is rubbish.
  const legible = pages.map((name) => pageText(parts[name])).filter((text) => !isGarbled(text));
  if (!legible.length) throw new Refusal('illegible');
  const body = legible.join('\n');
  // A template holds what is printed on a form, such as an invoice's title and captions.
  const text = [...listedParts(parts, 'TemplatePage').map((name) => pageText(parts[name])), body].join('\n');
  const resources = [...partSizes(source.bytes).keys()].filter((name) => !/\/Signs\//i.test(name));
  // As in a PDF, a line that stands on every page is a watermark or a footer, and is counted once.
  const distinct = [...new Set(body.split('\n'))].join('\n');
  return withPasted(source, text, distinct, () => pastedParts(source, resources));
}
