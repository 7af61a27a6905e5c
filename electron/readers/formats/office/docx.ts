import { Refusal } from '../../content';
import { MAX_DEPTH } from '../../limits';
import type { Source } from '../../source';
import { unzipParts, unzipText, utf8, type Parts } from '../archive';
import { pastedParts, withPasted } from '../scans/pasted';
import { figuresText, partsLike, partsText, relationsOf } from './ooxml';
import { OFFICE, xmlText } from './xml-text';

/** Stands for a whole file (HTML, MHT, RTF, text or DOCX) that Word merges into the body when it opens the document. */
const ALT_CHUNK = /<\w+:altChunk\s[^<>]*?\bid=["']([^"'<>]*)["'][^<>]*>/;

async function bodyText(source: Source, parts: Parts, name: string): Promise<string> {
  // Split by a pattern with one group, the XML and the chunks' ids alternate.
  const pieces = utf8(parts[name]).split(ALT_CHUNK);
  if (pieces.length === 1) return xmlText(pieces[0]!, OFFICE);
  if (source.trail.length > MAX_DEPTH) throw new Refusal('too-large');

  const relations = relationsOf(parts, name);
  const wanted = new Set(pieces.flatMap((id, i) => (i % 2 ? (relations.get(id) ?? []) : [])));
  const chunks = unzipParts(source.bytes, source.budget, (part) => wanted.has(part));
  const texts: string[] = [];
  for (const [i, piece] of pieces.entries()) {
    const chunk = i % 2 ? (relations.get(piece) ?? '') : undefined;
    if (chunk === undefined) texts.push(xmlText(piece, OFFICE));
    else if (wanted.delete(chunk) && chunks[chunk]) {
      const trail = [...source.trail, chunk];
      texts.push(await source.textOf({ ...source, name: chunk, bytes: Buffer.from(chunks[chunk]), trail }));
    }
  }
  return texts.join('\n');
}

export async function docxText(source: Source): Promise<string> {
  const parts = unzipText(source.bytes, source.budget);
  const [main = ''] = partsLike(parts, /^word\/document\d*\.xml$/i);
  const body = `${await bodyText(source, parts, main)}\n${figuresText(parts)}`;
  const text = `${body}\n${partsText(parts, /^word\/(header|footer|footnotes|endnotes)\d*\.xml$/)}`;
  return withPasted(source, text, body, () => pastedParts(source, [...relationsOf(parts, main).values()]));
}
