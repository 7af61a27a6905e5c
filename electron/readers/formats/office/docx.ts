import type { Source } from '../../source';
import { unzipText } from '../archive';
import { officeText } from './xml-text';

export function docxText({ bytes }: Source): string {
  return officeText(
    unzipText(bytes),
    /^word\/document\d*\.xml$/,
    /^word\/(header|footer|footnotes|endnotes)\d*\.xml$/,
  );
}
