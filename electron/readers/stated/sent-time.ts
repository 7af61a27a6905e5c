// When a mail (EML or MSG) was sent.
import { FORMATS, formatByName } from '../../../shared/formats';
import { withFile } from '../bytes';
import { sniff } from '../sniff';

const MAX_HEADER_BYTES = 2 ** 18;

/** The time on the sender's clock, so that New Year's Eve stays in its year wherever the mail is filed. */
function timeInHeaders(message: string): Date | undefined {
  const headers = message.trimStart().split(/\r?\n\r?\n|\r\r/, 1)[0]!;
  const value = /^Date:(.*\d.*)/im.exec(headers.replace(/\r?\n[ \t]+/g, ' '))?.[1];
  // Without a time or a whole year, Date would make one up from any number.
  if (!value || !/\d:\d\d|\d{4}/.test(value)) return undefined;
  return new Date(value.replace(/(?<=:\d\d) *(?:[+-]\d\d:?\d\d|[A-Z]{1,4}\b)|\(.*\)/g, '').trim());
}

/** In an MSG's table of properties ([MS-OXMSG] 2.4), the tags of the times of sending and of delivery. */
const TIME_TAGS = [0x0039_0040, 0x0e06_0040];
const [TABLE_START, ENTRY_BYTES] = [32, 16];
/** A FILETIME counts tenths of microseconds from 1601. */
const FILETIME_START = Date.UTC(1601, 0, 1);

async function timeInMsg(bytes: Buffer): Promise<Date | undefined> {
  const streams = (await import('../formats/compound')).streamsOf(bytes);
  // Only a mail that came over the internet keeps its headers.
  const headers =
    streams.get('__substg1.0_007d001f')?.toString('utf16le') ??
    streams.get('__substg1.0_007d001e')?.toString('latin1');
  const table = streams.get('__properties_version1.0') ?? Buffer.alloc(0);
  const values = new Map<number, bigint>();
  for (let at = TABLE_START; at + ENTRY_BYTES <= table.length; at += ENTRY_BYTES)
    values.set(table.readUInt32LE(at), table.readBigUInt64LE(at + 8));
  const times = TIME_TAGS.map((tag) => new Date(FILETIME_START + Number((values.get(tag) ?? 0n) / 10_000n)));
  return [timeInHeaders(headers ?? ''), ...times].find(isReal);
}

/** Programs write 1601, 1970 or 4501 for a time that they do not know. */
const isReal = (time: Date | undefined): boolean =>
  time !== undefined && time.getFullYear() > 1970 && time.getFullYear() <= new Date().getFullYear() + 1;

/** Undefined for any other file, and for a mail that has no usable date or cannot be opened. */
export async function sentTime(path: string): Promise<Date | undefined> {
  const named = formatByName(path);
  // A saved page has a mail's form, but its Date says only when it was saved.
  if ((named && named !== FORMATS.mail && named !== FORMATS.msg) || /\.mht(ml)?$/i.test(path))
    return undefined;
  try {
    return await withFile(path, (file) => {
      const format = sniff(path, file.head);
      if (format === 'compound') return timeInMsg(file.read());
      const message = format === 'mail' ? file.read().toString('latin1', 0, MAX_HEADER_BYTES) : '';
      return [timeInHeaders(message)].find(isReal);
    });
  } catch {
    return undefined;
  }
}
