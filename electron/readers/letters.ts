/** The letters of a text, in any script, without digits, punctuation or space. */
export const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, '');
