// A plain ZIP is a container. Its members are read with yauzl, which gives their names as bytes, knows which are
// encrypted, and stops expanding one as soon as it passes its declared size.
import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, getFileNameLowLevel, type Entry } from 'yauzl';
import { Refusal } from '../content';
import { decode, encodingOf } from '../decode';
import { isPassedOver } from '../folder';
import { MAX_MEMBER_BYTES } from '../limits';
import { fileMember, withMembers } from '../members';
import type { Source } from '../source';
import { spend, withoutTrailer } from './archive';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** Stored and deflated. */
const KNOWN_METHODS = [0, 8];

/** Windows writes names in its own code page and does not say which, so all are judged together. */
function namesOf(entries: Entry[]): string[] {
  const isUnicode = ({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): boolean =>
    (Boolean(generalPurposeBitFlag & UTF8_FLAG) && isUtf8(fileNameRaw)) ||
    extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  const undeclared = entries.filter((entry) => !isUnicode(entry)).map(({ fileNameRaw }) => fileNameRaw);
  const encoding = encodingOf(Buffer.concat(undeclared));
  return entries.map((entry) =>
    isUnicode(entry)
      ? getFileNameLowLevel(UTF8_FLAG, entry.fileNameRaw, entry.extraFields, false)
      : decode(entry.fileNameRaw, encoding).replaceAll('\\', '/'),
  );
}

export async function zipText(source: Source): Promise<string> {
  const zip = await fromBufferPromise(withoutTrailer(source.bytes), { decodeStrings: false });
  // Folders and system files are entries too, so the exact count is left to `withMembers`.
  if (zip.entryCount > 10 * source.budget.members) throw new Refusal('too-large');
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);

  const expand = async (entry: Entry): Promise<Buffer> => {
    if (entry.isEncrypted()) throw new Refusal('encrypted');
    if (!KNOWN_METHODS.includes(entry.compressionMethod)) throw new Refusal('unsupported');
    if (entry.uncompressedSize > MAX_MEMBER_BYTES) throw new Refusal('too-large');
    spend(source.budget, Math.max(entry.uncompressedSize, entry.compressedSize));
    return buffer(await zip.openReadStreamPromise(entry));
  };
  const members = namesOf(entries).flatMap((path, i) => {
    const steps = path.split('/').filter((step) => !/^\.{0,2}$/.test(step));
    const isDocument = steps.length && !path.endsWith('/') && !steps.some(isPassedOver);
    return isDocument ? fileMember(steps.join('/'), () => expand(entries[i]!)) : [];
  });
  return withMembers(source, '', members);
}
