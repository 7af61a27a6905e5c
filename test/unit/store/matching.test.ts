import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchDocuments } from '../../../electron/store/rescan/matching';

const BLANK = { path: '', row: 0, hash: null, stamp: null, given: null, cells: null };
const file = (path, hash, more) => ({ ...BLANK, path, hash, ...more });
const rows = (...texts) =>
  texts.map((entry, at) => {
    const [text, ...cells] = [entry].flat();
    return { ...BLANK, row: at + 2, hash: text, cells: JSON.stringify(cells) };
  });

/** For each entry, the position of its document, or null. Here a row's hash is its text. */
function match(known, found) {
  const steps = matchDocuments(known, found, {
    editedFrom: ({ editOf }) => known[editOf],
    ofKnownRow: ({ hash }) => hash,
    ofFoundRow: ({ hash }) => hash,
  });
  let step = steps.next();
  while (!step.done) step = steps.next();
  const { matches, lost } = step.value;
  return { matches, lost, positions: matches.map((match) => (match ? known.indexOf(match.known) : null)) };
}

describe('files', () => {
  it('are matched by bytes before path, and duplicates by path, name and folder', () => {
    const known = [file('a/1', 'x', { given: 'a' }), file('b/2', 'x', { given: 'b' }), file('a/3', 'y')];
    const found = [file('a/1', 'y'), file('b/9', 'x', { given: 'b' }), file('c/1', 'x'), file('a/3', 'z')];
    expect(match(known, found).positions).toEqual([2, 1, 0, null]);
  });

  it('are an edit only where the old bytes are nowhere else', () => {
    const [known, edited] = [[file('plan', 'x')], file('plan', 'y', { editOf: 0 })];
    expect(match(known, [edited]).matches).toMatchObject([{ kind: 'edited' }]);
    expect(match(known, [edited, file('copy', 'x')]).matches).toMatchObject([
      { kind: 'edited-copy' },
      { kind: 'same' },
    ]);
  });

  it('with no hash are matched by size and time, unless that is ambiguous', () => {
    const known = [file('1', null, { stamp: 's' }), file('2', null, { stamp: 't' })];
    const found = [
      file('3', 'x', { stamp: 's' }),
      file('4', 'y', { stamp: 't' }),
      file('5', 'z', { stamp: 't' }),
    ];
    expect(match(known, found).positions).toEqual([0, null, null]);
  });

  it('are each matched once, to the same bytes, and as many as can be', () => {
    const listing = fc
      .dictionary(fc.constantFrom(...'abcdef'), fc.constantFrom(...'wxyz'))
      .map((files) => Object.entries(files).map(([path, hash]) => file(path, hash)));
    const property = fc.property(listing, listing, (known, found) => {
      const { positions, lost } = match(known, found);
      const matched = positions.filter((at) => at !== null);
      expect([...matched, ...lost.map((document) => known.indexOf(document))].sort()).toEqual([
        ...known.keys(),
      ]);
      found.forEach(({ path, hash }, i) => {
        const unmoved = known.findIndex((document) => document.path === path && document.hash === hash);
        if (unmoved >= 0) expect(positions[i]).toBe(unmoved);
        if (positions[i] === null) expect(lost.map((document) => document.hash)).not.toContain(hash);
        else expect(known[positions[i]].hash).toBe(hash);
      });
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('rows', () => {
  const [A, B, C] = [
    '快递三天没有更新，客服也联系不上',
    '申请退款一周了还没有到帐，请尽快处理',
    '发票抬头写错了',
  ];
  const corrected = B.replace('帐', '账');

  it('are found after a correction, even in a table that was also sorted', () => {
    expect(match(rows(A, B, C), rows(A, corrected, C)).positions).toEqual([0, 1, 2]);
    expect(match(rows(A, B, C), rows(corrected, C, A)).positions).toEqual([1, 2, 0]);
  });

  it('are not matched where two are equally alike, or their other cells differ', () => {
    expect(match(rows(A, B), rows(A, corrected, B.replace('帐', '涨'))).positions).toEqual([0, null, null]);
    const order = (n) => [`订单 ${n} 至今没有发货，请尽快安排处理`, `${n}`, '华东'];
    expect(match(rows(A, order(1001)), rows(A, order(1002))).positions).toEqual([0, null]);
  });
});
