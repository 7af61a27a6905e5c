import { fstatSync, writeFileSync } from 'node:fs';
import { shownClass, withShownClasses } from '../../shared/classes/class-paths';
import { textWidth } from '../../shared/text-width';
import { readable } from '../readers/names';
import { writeError } from '../store/files/write-file';
import { clearBar } from './bar';

/** Names come from users' files, and a control character in one must not drive the terminal. */
const printable = (text: string): string => shownClass(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

/** Node's stream reports no short write to a file, so on a full disk `> results.json` would be cut off in silence. */
export function writeOut(text: string): void {
  clearBar();
  if (!fstatSync(process.stdout.fd).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    throw writeError('standard output', error);
  }
}

export function print(text: string): void {
  writeOut(`${printable(text)}\n`);
}

/** Few values hold a class with levels, so only those are copied. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  return json.includes('\\u001f') ? JSON.stringify(withShownClasses(value)) : json;
}

export function printJson(...values: unknown[]): void {
  writeOut(values.map((value) => `${toJson(value)}\n`).join(''));
}

export function warn(text: string): void {
  clearBar();
  process.stderr.write(`Note: ${printable(text)}\n`);
}

/** A question for the person at the terminal, which leaves standard output to the results. */
export function prompt(text: string): void {
  clearBar();
  process.stderr.write(printable(text));
}

export { percent } from '../../shared/evaluate/rates';
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
export const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(', ');
export const placeOf = ({
  path,
  sheet,
  row,
}: {
  path: string;
  sheet?: string;
  row?: number | null;
}): string => (row ? `${path}, ${sheet ? `sheet “${sheet}”, ` : ''}row ${row}` : readable(path));

/** Columns are aligned right, except those listed. Han characters are two columns wide. */
export function table(rows: (string | number)[][], leftColumns = [0]): string {
  const cells = rows.map((row) => row.map((cell) => shownClass(String(cell)).replace(/\s/g, ' ')));
  const sizes = cells.map((row) => row.map((cell) => textWidth(cell)));
  const widths = sizes.reduce((most, row) => most.map((width, column) => Math.max(width, row[column] ?? 0)));
  const pad = (cell: string, row: number, column: number): string => {
    const space = ' '.repeat(widths[column]! - sizes[row]![column]!);
    return leftColumns.includes(column) ? cell + space : space + cell;
  };
  return cells
    .map((line, row) =>
      line
        .map((cell, column) => pad(cell, row, column))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
