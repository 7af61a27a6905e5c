import Papa from 'papaparse';
import { GuileiError } from '../../../shared/errors';
import { guessColumns, HEADER_SEARCH_ROWS, type Choice } from './columns';
import { isFilled, type Sheet } from './sheet';

const DELIMITERS = ['\t', ',', ';', '|'];

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const quoted = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  // Tab-separated files are often written with no quoting, so that a quotation mark is just text.
  return delimiter === '\t' && quoted.errors.length
    ? Papa.parse(text, { delimiter, newline: '\n', preview, fastMode: true })
    : quoted;
}

/** Counting separators is fooled by titles and prose; so a header counts most, and then rows of one width. */
function fitness(text: string, delimiter: string, choice: Choice): number {
  const rows = parse(text, delimiter, HEADER_SEARCH_ROWS).data;
  const { header, labels, texts } = guessColumns(rows, { ...choice, headerRow: undefined });
  const byName = [choice.labelColumn, ...(choice.textColumns ?? [])].every((name) => !name?.startsWith('#'));
  const found = header >= 0 && byName ? Math.sign(labels.length) + Math.sign(texts.length) : 0;
  const widths = rows.filter((row) => row.some(isFilled)).map((row) => row.length);
  const even = Math.max(
    0,
    ...widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length : 0)),
  );
  const agrees = (rows[Math.max(0, header)]?.length ?? 0) > 1;
  return 2 * found + (agrees ? even / widths.length : 0);
}

/** CSV or TSV. */
export function readDelimited(path: string, content: string, choice: Choice): Sheet {
  const text = content.replace(/\r\n?/g, '\n');
  const scores = DELIMITERS.map((delimiter) => fitness(text, delimiter, choice));
  // A table of one column has no separator to find, and its name says how it is quoted.
  const isTie = scores.every((score) => score === scores[0]);
  const delimiter = isTie && /\.csv$/i.test(path) ? ',' : DELIMITERS[scores.indexOf(Math.max(...scores))]!;
  const { data, errors } = parse(text, delimiter);
  if (errors[0]) throw new GuileiError('table-quotes', { path, row: (errors[0].row ?? 0) + 1 });
  if (text.endsWith('\n')) data.pop();
  return { name: '', rows: data, isDelimited: true };
}
