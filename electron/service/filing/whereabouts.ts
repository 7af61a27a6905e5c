// What "filed" means, for the window, the register, the next filing and training alike: the bytes that a filing put in
// the target, and has not taken back, still lie in one of its folders, under whatever name.
import { lstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { onDisk } from '../../readers/names';
import type { Journal, TakenStep } from '../../store/files/journal';
import { groupBy } from '../../../shared/group-by';
import { holds, isUntouched, Locator } from './locate';
import { ledgerOf, type Ledger } from './ledger';

interface Options {
  /** Further files and folders in the target that are originals. */
  inboxes?: Iterable<string>;
  /** Hashes even a file that has the size and time it was filed with, for a caller who has seen it replaced. */
  hashesAll?: boolean;
}

export class Whereabouts {
  readonly ledger: Ledger;
  readonly locator: Locator;
  /** The last step of each file. */
  readonly byHash: Map<string, TakenStep[]>;
  private readonly pathsByHash = new Map<string, Promise<Map<TakenStep, string>>>();

  constructor(
    private readonly into: string,
    journals: Journal[],
    private readonly options: Options = {},
  ) {
    this.ledger = ledgerOf(journals);
    this.byHash = groupBy(this.ledger.latest, ({ hash }) => hash);
    const inboxes = new Set([...journals.map(({ root }) => root), ...(options.inboxes ?? [])]);
    // An inbox may be the target itself, and then its originals lie among the filed files.
    for (const { steps } of journals.filter(({ root }) => root === into))
      for (const { from, kind } of steps) if (!kind) inboxes.add(from);
    this.locator = new Locator(into, (path) => inboxes.has(path));
  }

  /** Where the file of one of `ledger.latest` lies. Undefined if it is not filed: edited, deleted or taken out. */
  async pathOf(step: TakenStep): Promise<string | undefined> {
    if (!this.pathsByHash.has(step.hash)) this.pathsByHash.set(step.hash, this.findAll(step.hash));
    return (await this.pathsByHash.get(step.hash)!).get(step);
  }

  /** Files with the same bytes are sought together, so that no two steps are given one file. */
  private async findAll(hash: string): Promise<Map<TakenStep, string>> {
    const steps = this.byHash.get(hash) ?? [];
    const paths = new Map<TakenStep, string>();
    for (const step of steps) if (await this.isInPlace(step)) paths.set(step, step.to);
    const taken = new Set(paths.values());
    // A file at the top is in no class's folder, and a link may lead to the very original.
    const isFree = (path: string): boolean =>
      !taken.has(path) &&
      dirname(path) !== this.into &&
      lstatSync(onDisk(path), { throwIfNoEntry: false })?.isSymbolicLink() === false;
    for (const step of steps.filter((step) => !paths.has(step)).reverse()) {
      const path = (await this.locator.elsewhere(step)).find(isFree);
      if (!path) continue;
      paths.set(step, path);
      taken.add(path);
    }
    return paths;
  }

  private async isInPlace(step: TakenStep): Promise<boolean> {
    if (this.ledger.byPath.get(step.to) !== step) return false;
    return (!this.options.hashesAll && isUntouched(step)) || holds(step.to, step).catch(() => false);
  }
}
