// Brackets that a line break or a cut has left open.
const [OPENING, CLOSING] = ['(（[【〔《〈「『“', ')）]】〕》〉」』”'];

/** People mix the widths: (2024） is closed. */
const isPair = (opening: string, closing: string): boolean =>
  CLOSING[OPENING.indexOf(opening)]!.normalize('NFKC') === closing.normalize('NFKC');

/** The text without the opening brackets that are never closed. */
export function dropUnclosed(text: string): string {
  const characters = [...text];
  const open: number[] = [];
  characters.forEach((character, at) => {
    if (OPENING.includes(character)) open.push(at);
    if (!CLOSING.includes(character)) return;
    const partner = open.findLastIndex((from) => isPair(characters[from]!, character));
    if (partner >= 0) open.splice(partner, 1);
  });
  return characters.filter((_, at) => !open.includes(at)).join('');
}

export const hasUnclosed = (text: string): boolean => dropUnclosed(text) !== text;
