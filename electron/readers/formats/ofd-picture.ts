// Draws the writing that an OFD's text does not give, in black on white, for OCR.
import { Transformer } from '@napi-rs/image';
import { create, registerFormat, type Font } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { stepsOf, type Drawn, type Matrix, type Run, type Shape } from './ofd-page';
import { fromRgba, type Greymap } from './scans/greymap';

registerFormat(TTFFont);

/** Along the longer side. */
const PIXELS = 2500;
const A4 = [0, 0, 210, 297];
/** SVG's names for the operators that it names otherwise. */
const OPERATORS: Record<string, string | undefined> = { S: 'M', B: 'C', C: 'Z' };

const group = (matrix: Matrix, inside: string): string =>
  `<g transform="matrix(${matrix.join()})">${inside}</g>`;

function shapeSvg({ path, matrix, isEvenOdd }: Shape): string {
  const steps = (path.match(/[SMLQBAC]|[-+]?[\d.]+(e[-+]?\d+)?/g) ?? []).map(
    (step) => OPERATORS[step] ?? step,
  );
  return group(matrix, `<path fill-rule="${isEvenOdd ? 'evenodd' : 'nonzero'}" d="${steps.join(' ')}"/>`);
}

function runSvg({ text, matrix, size, deltaX, deltaY, glyphs }: Run, font: Font): string {
  const [across, down, scale] = [stepsOf(deltaX, text), stepsOf(deltaY, text), size / font.unitsPerEm];
  let [x, y] = [0, 0];
  const paths = [...text].map((character, i) => {
    const id = glyphs[i];
    const glyph = id === undefined ? font.glyphForCodePoint(character.codePointAt(0)!) : font.getGlyph(id);
    // A font's y runs upwards.
    const path = group([scale, 0, 0, -scale, x, y], `<path d="${glyph.path.toSVG()}"/>`);
    x += across[i] ?? (down.length ? 0 : scale * glyph.advanceWidth);
    y += down[i] ?? 0;
    return path;
  });
  return group(matrix, paths.join(''));
}

/** `fontFile` fetches the font that is embedded under an ID. */
export async function pictureOf(
  { runs, shapes, box }: Drawn,
  fontFile: (id: string) => Buffer,
): Promise<Greymap> {
  const fonts = new Map<string, Font>();
  const writing = runs.map((run) => {
    try {
      if (!fonts.has(run.font)) fonts.set(run.font, create(fontFile(run.font)) as Font);
      return runSvg(run, fonts.get(run.font)!);
    } catch {
      // Embedded fonts are often cut down past what their format allows. The rest of the page can still be read.
      return '';
    }
  });
  const area = box[2]! > 0 && box[3]! > 0 ? box.slice(0, 4) : A4;
  const [width, height] = area
    .slice(2)
    .map((side) => Math.ceil((PIXELS * side) / Math.max(...area.slice(2))));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${area.join(' ')}">`;
  const whole = `${svg}${shapes.map(shapeSvg).join('')}${writing.join('')}</svg>`;
  return fromRgba(width!, height!, await Transformer.fromSvg(whole, 'white').rawPixels());
}
