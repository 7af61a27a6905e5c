/** A word for or against a decision or, with no `isFor`, a search's hit. In UTF-16 units. */
export interface Mark {
  start: number;
  end: number;
  isFor?: boolean;
}

/** Its marks are in order. */
export interface MarkedStretch {
  text: string;
  marks: Mark[];
}

/** A part of a text without the space around it, and the marks that fall in it. */
export function stretchOf(whole: MarkedStretch, from: number, to = whole.text.length): MarkedStretch {
  const part = whole.text.slice(from, to);
  const start = to - part.trimStart().length;
  const text = part.trim();
  const inside = whole.marks.filter((mark) => mark.start >= start && mark.end <= start + text.length);
  return {
    text,
    marks: inside.map((mark) => ({ ...mark, start: mark.start - start, end: mark.end - start })),
  };
}

export function joinStretches(stretches: MarkedStretch[], between: string): MarkedStretch {
  return stretches.reduce((whole, { text, marks }) => {
    const at = whole.text.length + between.length;
    const moved = marks.map((mark) => ({ ...mark, start: at + mark.start, end: at + mark.end }));
    return { text: whole.text + between + text, marks: [...whole.marks, ...moved] };
  });
}
