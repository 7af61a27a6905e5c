// The fields that a file states for programs to read. They are no part of its text, which is what a person sees.
import { extname } from 'node:path';
import { FIELD_NAMES, type Fields } from '../../../shared/fields';
import { agreed } from '../../text/fields/agreed';
import { withFile } from '../bytes';
import { reasonFor } from '../content';
import { formatOf, readBytes } from '../extract';
import { unzipText } from '../formats/archive';
import { plainText } from '../formats/plain';
import type { Source } from '../source';
import { invoiceIn } from './e-invoice';
import { letterHead } from './letter-head';

const CONTAINERS = ['mail', 'msg', 'tnef', 'signed', 'zip'];

/** The XML files that this file is, or that lie in it beside its pages. */
async function xmlsOf(source: Source, format: string): Promise<Uint8Array[]> {
  if (format === 'pdf') return (await import('./pdf-attachments')).pdfAttachments(source);
  if (format === 'ofd') return Object.values(unzipText(source.bytes, source.budget));
  return format === 'text' ? [source.bytes] : [];
}

/** The e-invoices in a file. A container's own reader walks through its members. */
async function invoicesIn(source: Source, textOf = source.textOf): Promise<Fields[]> {
  const [format, invoices]: [string, Fields[]] = [await formatOf(source), []];
  const visit = async (member: Source): Promise<string> =>
    String(invoices.push(...(await invoicesIn(member, textOf))));
  if (CONTAINERS.includes(format)) await textOf({ ...source, textOf: visit });
  for (const xml of await xmlsOf(source, format)) {
    const bytes = Buffer.from(xml);
    const isLikely = /invoice|creditnote|xbrl/i.test(bytes.toString('latin1', 0, 1000).replaceAll('\0', ''));
    const invoice = isLikely && invoiceIn(plainText(bytes));
    // Pages have a title of their own.
    if (invoice) invoices.push(format === 'text' ? invoice : { ...invoice, title: undefined });
  }
  return invoices;
}

/** Null if the file cannot be reached. It may hang on a broken file, so run it where it can be killed. */
export async function statedFields(path: string): Promise<Fields | null> {
  const stated: Fields = {};
  const add = (fields: Fields[]): void => {
    for (const name of FIELD_NAMES) stated[name] ??= agreed(fields.map((each) => each[name])) as never;
  };
  try {
    const bytes = withFile(path, (file) => file.read());
    await readBytes(path, bytes, async (source) => {
      const format = await formatOf(source);
      // A saved page has a mail's form, but its headers say only when and how it was saved.
      if (/^\.mht(ml)?$/i.test(extname(path))) return '';
      if (format === 'mail' || format === 'msg') add([await letterHead(path, bytes, format === 'msg')]);
      const invoices = await invoicesIn(source);
      if (agreed(invoices.map(({ number }) => number))) add(invoices);
      return '';
    });
  } catch (error) {
    if (reasonFor(error) === 'no-access') return null;
  }
  return stated;
}
