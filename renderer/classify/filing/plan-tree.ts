import { compareNames } from '../../../shared/names';
import type { FilingPlan, PlannedFile } from '../../../shared/filing';
import { baseName } from '../../common/format';

/** A folder of the target that receives files, itself or further down. */
export interface Branch {
  /** Its levels joined by slashes; empty for the target itself. */
  key: string;
  name: string;
  depth: number;
  isNew: boolean;
  children: Branch[];
  /** All that go into it or below it. */
  files: PlannedFile[];
}

export function planTree({ into, isNew, folders }: FilingPlan, files: PlannedFile[]): Branch {
  const top: Branch = { key: '', name: baseName(into), depth: 0, isNew, children: [], files };
  const branches = new Map<string, Branch>();

  /** The branches from the top down to a folder, made as they are first met. */
  function pathTo({ levels, present }: FilingPlan['folders'][number]): Branch[] {
    let parent = top;
    return levels.map((name, i) => {
      const key = `${parent.key}/${name}`;
      if (!branches.has(key)) {
        branches.set(key, { key, name, depth: i + 1, isNew: i >= present, children: [], files: [] });
        parent.children.push(branches.get(key)!);
      }
      return (parent = branches.get(key)!);
    });
  }

  const paths: Branch[][] = [];
  for (const file of files)
    for (const branch of (paths[file.folder] ??= pathTo(folders[file.folder]!))) branch.files.push(file);
  // The folder for copies is no class, and comes last.
  const isForCopies = ({ files }: Branch): number => Number(Boolean(files[0]?.spare));
  for (const { children } of [top, ...branches.values()])
    children.sort((a, b) => isForCopies(a) - isForCopies(b) || compareNames(a.name, b.name));
  return top;
}

/** A branch and all below it, from the top down, except what is folded away. */
export function unfolded(branch: Branch, folded?: Set<string>): Branch[] {
  return [
    branch,
    ...(folded?.has(branch.key) ? [] : branch.children.flatMap((child) => unfolded(child, folded))),
  ];
}
