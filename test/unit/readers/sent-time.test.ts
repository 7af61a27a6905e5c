import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sentTime } from '../../../electron/readers/stated/sent-time';
import { folderOf } from '../../support/files';
import { compound, msgStreams } from '../../support/formats';

const sentOn = async (name, bytes) =>
  (await sentTime(join(folderOf({ [name]: bytes }), name)))?.toLocaleDateString('sv');
const message = (headers) => `${headers}\r\nSubject: 通知\r\n\r\nDate: 1 May 2001 10:00\r\n`;

it.each([
  ['Date: Sun, 31 Dec 2023 23:30:00 -0800 (PST)', '2023-12-31'],
  ['date: 1 Jan 2024 00:10 +1300', '2024-01-01'],
  ['Delivery-Date: 2 Feb 2020 10:00\r\nDate: Fri, 5 Mar\r\n 99 10:00:00 GMT', '1999-03-05'],
  ['Date: Tue Mar  5 10:00:00 2019', '2019-03-05'],
  ['Date: 2019-03-05T23:00:00-08:00', '2019-03-05'],
  ['Date: Thu, 1 Jan 1970 00:00:00 +0000', undefined],
  ['Date: day 1', undefined],
  ['To: a@example.com', undefined],
])('a mail headed %j was sent on %s', async (headers, day) =>
  expect(await sentOn('a.eml', message(headers))).toBe(day),
);

it('an MSG has its date in its headers or among its properties', async () => {
  const table = Buffer.alloc(48);
  table.writeUInt32LE(0x00390040, 32);
  table.writeBigUInt64LE(BigInt(new Date(2021, 5, 9, 12) - Date.UTC(1601, 0, 1)) * 10_000n, 40);
  const streams = { ...msgStreams({ '0037001F': '通知' }), '__properties_version1.0': table };
  expect(await sentOn('a.msg', compound(streams))).toBe('2021-06-09');
  const headers = msgStreams({ '007D001F': message('Date: 8 Jun 2021 23:00 -0700') });
  expect(await sentOn('a.msg', compound({ ...streams, ...headers }))).toBe('2021-06-08');
});

it('a saved page, a text and a damaged file have none', async () => {
  const dated = message('Date: 8 Jun 2021 23:00');
  for (const [name, bytes] of [
    ['a.mht', dated],
    ['a.txt', dated],
    ['a.msg', Buffer.from('d0cf11e0', 'hex')],
  ])
    expect(await sentOn(name, bytes)).toBeUndefined();
});
