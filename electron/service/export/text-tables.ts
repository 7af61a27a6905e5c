// Tables as Markdown and LaTeX, in which a cell's text stays text.
import { chunksOf } from '../jobs/pacing';

/** The first row is the header. */
export type Table = string[][];

export interface Section {
  title: string;
  table: Table;
}

const escapeMarkdown = (cell: string): string =>
  cell.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&$]/g, '\\$&');

function toMarkdown(table: Table): string {
  const [header, ...rows] = table.map((row) => row.map(escapeMarkdown));
  return [header!, header!.map((_, column) => (column ? '---:' : '---')), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

const LATEX_NAMES: Record<string, string> = {
  '\\': 'backslash',
  '~': 'asciitilde',
  '^': 'asciicircum',
  '<': 'less',
  '>': 'greater',
  '|': 'bar',
};

export function toMarkdownDocument(sections: Section[]): string {
  return `${sections.map(({ title, table }) => `${escapeMarkdown(title)}\n\n${toMarkdown(table)}`).join('\n\n')}\n`;
}

function escapeLatex(text: string): string {
  return (
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[\\~^<>|#$%&_{}]/g, (sign) =>
        LATEX_NAMES[sign] ? `\\text${LATEX_NAMES[sign]}{}` : `\\${sign}`,
      )
      // After the \\ that ends a row, a leading [ or * would be read as its argument.
      .replace(/^[[*]/, '{$&}')
      // The text fonts have no Greek.
      .replaceAll('λ', '$\\lambda$')
  );
}

/** A tabular cannot break across pages, so a long table is cut into several. */
const LATEX_ROWS = 24;

/** Each part keeps its title on its own page. */
function toLatex({ title, table: [header, ...rows] }: Section): string[] {
  const line = (row: string[]): string => `${row.map(escapeLatex).join(' & ')} \\\\`;
  return [...chunksOf(rows, LATEX_ROWS)].map((part) =>
    [
      `\\noindent\\begin{minipage}{\\linewidth}\n${escapeLatex(title)}\n`,
      '\\medskip\\fitted{%',
      `\\begin{tabular}{l${'r'.repeat(header!.length - 1)}}`,
      ...['\\hline', line(header!), '\\hline', ...part.map(line), '\\hline'],
      '\\end{tabular}}\n\\end{minipage}\\bigskip',
    ].join('\n'),
  );
}

/** A whole document, from which a tabular can be copied. One with Chinese in it needs XeLaTeX and ctex. */
export function toLatexDocument(sections: Section[]): string {
  const body = sections.flatMap(toLatex).join('\n\n');
  const isWestern = /^[ -\u017f\n“”‘’–—]*$/.test(body);
  return [
    ...(isWestern
      ? ['\\documentclass{article}']
      : ['% !TeX program = xelatex', '\\documentclass[UTF8]{ctexart}']),
    '\\usepackage[a4paper,landscape,margin=15mm]{geometry}',
    '\\usepackage{graphicx}',
    '% Shrinks a table that is wider than the page.',
    '\\newcommand{\\fitted}[1]{\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{#1}}',
    '\\begin{document}\n',
    body,
    '\n\\end{document}\n',
  ].join('\n');
}
