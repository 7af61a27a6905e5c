// What EML, MSG and winmail.dat have in common.
import { withMembers, type Member } from '../members';
import type { Source } from '../source';

export interface Letter {
  subject: string;
  /** The names of the sender and, parted by semicolons, the recipients, as Outlook stores them. */
  from?: string;
  to?: string;
  body: string;
  attachments: Member[];
  /** Those shown inside the body: mostly logos, and so read only if the body says nothing. */
  pictures: Member[];
}

/** In the plain form of a body, mail programs leave a mark where a picture was. */
export const saysSomething = (body: string): boolean =>
  /[\p{L}\p{N}]/u.test(body.replace(/\[(cid|image): ?[^\]\n]{0,200}\]/g, ''));

/** The subject, the body and the attachments. */
export function letterText(
  source: Source,
  { subject, body, attachments, pictures }: Letter,
): Promise<string> {
  const isPictures = pictures.length > 0 && !saysSomething(body);
  const words = isPictures ? '' : body;
  return withMembers(
    source,
    // A saved page's subject is its title, with which its text starts already.
    words.trimStart().startsWith(subject) ? words : `${subject}\n${words}`,
    isPictures ? [...attachments, ...pictures] : attachments,
  );
}
