// What a mail's headers say: when it was sent, its subject, and who it is from and to.
import type { Fields } from '../../../shared/fields';
import { dayOf, isoDate } from '../../text/fields/dates';
import { MAX_PARTIES, partyName } from '../../text/fields/parties';
import { headerText, rawHeader, splitMessage } from '../formats/mail-parts';
import { msgLetter } from '../formats/msg';
import { sentTime } from './sent-time';

interface Head {
  subject: string;
  from: string[];
  to: string[];
}

async function mimeHead(bytes: Buffer): Promise<Head> {
  const headers = /[!-~][^]*?(?:\n\r?\n|\r\r|$)/.exec(bytes.toString('latin1', 0, 2 ** 18))?.[0] ?? '';
  const message = await splitMessage(Buffer.from(headers.replace(/\r\n?/g, '\n'), 'latin1'));
  const text = (raw: string): string => headerText(raw, {});
  /** Each address by its name, if it has one. Names are decoded last, since they may hold commas. */
  const names = (key: string): string[] =>
    (rawHeader(message, key).match(/(?:"[^"]*"|[^,;])+/g) ?? [])
      .filter((address) => address.includes('@'))
      .map((address) => {
        const name = address.replace(/<.*>/, '').replace(/^[\s"']+|[\s"']+$/g, '');
        return name ? text(name) : address.replace(/.*<|>.*/g, '');
      });
  return { subject: text(rawHeader(message, 'subject')), from: names('from'), to: names('to') };
}

function outlookHead(bytes: Buffer): Head {
  const { subject, from = '', to = '' } = msgLetter(bytes);
  return { subject, from: [from], to: to.replace(/'([^']*)'/g, '$1').split(';') };
}

export async function letterHead(path: string, bytes: Buffer, isOutlook: boolean): Promise<Fields> {
  const { subject, from, to } = isOutlook ? outlookHead(bytes) : await mimeHead(bytes);
  const sent = await sentTime(path);
  // Those to whom a circular goes are not its parties.
  const parties = [...new Set([...from, ...(to.length < MAX_PARTIES ? to : [])].map(partyName))].filter(
    Boolean,
  );
  return {
    date: sent && isoDate(dayOf(sent)),
    title: subject.trim() || undefined,
    parties: parties.length ? parties : undefined,
  };
}
