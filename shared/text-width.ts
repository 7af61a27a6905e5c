import { eastAsianWidth } from 'get-east-asian-width';

/** In columns of a terminal: a Han character takes two, and an accent that joins a letter none. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text.replace(/\p{M}/gu, '')) width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}
