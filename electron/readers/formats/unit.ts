// A unit's folder is read as an archive is: its name, and then the start of its first few files.
import { basename } from 'node:path';
import { withFile } from '../bytes';
import { isPassedOver } from '../folder';
import { fileMember, withMembers } from '../members';
import { readable } from '../names';
import type { Source } from '../source';
import { partsOf } from '../tree';

const FILES = 20;
const CHARACTERS_A_FILE = 4000;
const MAX_BYTES = 2 ** 24;

/** Other people's code says nothing of the project that uses it. */
const isOwn = (name: string): boolean => !isPassedOver(name) && name !== 'node_modules';
const isReadMe = (name: string): boolean => /^(read ?me|说明|使用说明)[^/]*$/i.test(name);

export function unitText(source: Source): Promise<string> {
  const members = partsOf(source.name)
    .filter(({ name, stats }) => stats.isFile() && name.split('/').every(isOwn))
    .sort((a, b) => Number(isReadMe(b.name)) - Number(isReadMe(a.name)))
    .slice(0, FILES)
    .map(({ name, path }) =>
      fileMember(readable(name), () => withFile(path, (file) => file.read(MAX_BYTES))),
    );
  const textOf: Source['textOf'] = async (member) =>
    (await source.textOf(member)).slice(0, CHARACTERS_A_FILE).replace(/\p{Cs}$/u, '');
  return withMembers({ ...source, textOf }, readable(basename(source.name)), members);
}
