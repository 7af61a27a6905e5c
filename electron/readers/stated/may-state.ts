import { FORMATS, formatByName } from '../../../shared/formats';

const { mail, msg, ofd, xml, zip, pdf } = FORMATS;

/** Whether a file is worth opening for `statedFields`, by its name and its text. Most PDFs are plainly no invoices. */
export function mayStateFields(path: string, text: string): boolean {
  const format = formatByName(path);
  if (format === pdf)
    return (
      !text ||
      /[发發客]票|行程单|invoice|credit|rechnung|gutschrift|fa[ckt]t+u+r|avoir/i.test(text.slice(0, 6000))
    );
  // Mail programs keep their messages under any name.
  if (!format) return Boolean(text);
  return [mail, msg, ofd, xml, zip].includes(format);
}
