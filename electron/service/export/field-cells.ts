import type { Fields } from '../../../shared/fields';
import type { Cell } from './spreadsheet';

/** The amount, its currency and the parties. The amount is a number, so that a spreadsheet can add it up. */
export const dealCells = ({ amount, parties }: Fields): Cell[] => [
  amount && amount.cents / 100,
  amount?.currency,
  parties?.join('; '),
];
