// Compound files ([MS-CFB]) are the wrapper of DOC, XLS and PPT, of WPS's files of those formats, and of MSG.
import { CFB } from '@e965/xlsx';
import { Refusal } from '../content';

interface Cfb {
  read(
    bytes: Buffer,
    options: { type: 'buffer' },
  ): { FullPaths: string[]; FileIndex: { content?: Uint8Array }[] };
}

/** The streams by their paths below the root, in lower case. A folder's path ends in a slash. */
export type Streams = Map<string, Buffer>;

/** A file is opened once to learn its format, and again by that format's reader. */
const opened = new WeakMap<Buffer, Streams>();

export function streamsOf(bytes: Buffer): Streams {
  let streams = opened.get(bytes);
  if (!streams) {
    const { FullPaths, FileIndex } = (CFB as Cfb).read(bytes, { type: 'buffer' });
    streams = new Map(
      FullPaths.map((path, i) => [
        path.slice(path.indexOf('/') + 1).toLowerCase(),
        Buffer.from(FileIndex[i]!.content ?? []),
      ]),
    );
    opened.set(bytes, streams);
  }
  // Office wraps a DOCX, XLSX or PPTX that has a password in a compound file.
  if (streams.has('encryptedpackage') || streams.has('encryptedsummary')) throw new Refusal('encrypted');
  return streams;
}
