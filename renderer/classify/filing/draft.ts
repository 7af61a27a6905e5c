import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import { AUTO_LAYOUT, type Naming } from '../../../shared/filing';
import type { Batch } from '../../../shared/library';
import { useOverview } from '../../common/stores/overview';
import type { GivenDate } from './given-date';

/** A document's year field, or the one that sets all those listed. */
export type DateField = number | 'all';

/** What a person has chosen and corrected in the preview of a filing. */
export interface Draft {
  /** Undefined until they choose another than the likely one. */
  into: string | undefined;
  layout: string;
  /** Undefined unless it is to be other than in the last filing. */
  move: boolean | undefined;
  dates: Map<number, GivenDate>;
  /** What they typed that is no date. */
  refused: Map<DateField, string>;
  leftOut: Set<number>;
  /** Undefined until they choose another than that of the last filing. */
  naming: Naming | undefined;
  /** The names that they typed. An empty one keeps the file's own. */
  names: Map<number, string>;
  /** Older versions that they want filed all the same. */
  wanted: Set<number>;
}

const blank = ({ dates = new Map(), names = new Map() }: Partial<Draft> = {}): Draft => ({
  into: undefined,
  layout: AUTO_LAYOUT,
  move: undefined,
  dates,
  refused: new Map(),
  leftOut: new Set(),
  naming: undefined,
  names,
  wanted: new Set(),
});

/** Each batch's draft outlives the dialog, so that closing it loses no work. */
export const useDrafts = defineStore('filing-drafts', () => {
  const overview = useOverview();
  const drafts = new Map<string, Draft>();

  function of({ id, path }: Batch): Draft {
    const key = JSON.stringify([overview.library.path, id, path]);
    if (!drafts.has(key)) drafts.set(key, shallowReactive(blank()));
    return drafts.get(key)!;
  }
  /** After a filing. The years and names stay, for files that were left out or that an undo brings back. */
  const clear = (draft: Draft): void => void Object.assign(draft, blank(draft));
  return { of, clear };
});
