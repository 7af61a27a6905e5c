// EML, and MHT, which is a saved page in the form of a message.
import PostalMime from 'postal-mime';
import { htmlToText } from './html';
import { plainText } from './plain';

const RAW_PAGE = 'application/x-page';

/** The subject and body. Attachments are left out. */
export async function mailText(bytes: Buffer): Promise<string> {
  // Browsers save a page in its own encoding without naming it. Under another type, it comes back as bytes.
  const source = bytes.toString('latin1').replace(/^(Content-Type:\s*)text\/html/gim, `$1${RAW_PAGE}`);
  const { subject, text, attachments } = await PostalMime.parse(Buffer.from(source, 'latin1'));
  const page = attachments.find(
    ({ mimeType, disposition }) => mimeType === RAW_PAGE && disposition !== 'attachment',
  );
  const body = page ? htmlToText(plainText(Buffer.from(page.content as ArrayBuffer))) : (text ?? '');
  return subject && !body.trimStart().startsWith(subject) ? `${subject}\n${body}` : body;
}
