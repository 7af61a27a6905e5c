// Classes arranged by their levels, for showing them as a tree.
import { classKey, classPath, shownClass } from './class-paths';
import { compareNames } from '../names';

/** A class, a branch, or both. */
export interface TreeNode<T> {
  key: string;
  levels: string[];
  /** Its last level, and its whole path as it is shown. */
  name: string;
  shown: string;
  /** What was given for this very path. A branch that only holds others has none. */
  item?: T;
  children: TreeNode<T>[];
}

/** The top nodes. Each node's children are sorted by name. */
export function growTree<T>(items: T[], levelsOf: (item: T) => string[]): TreeNode<T>[] {
  const top: TreeNode<T>[] = [];
  const nodes = new Map<string, TreeNode<T>>();
  for (const item of items) {
    let parent: TreeNode<T> | undefined;
    for (const name of levelsOf(item)) {
      const levels = [...(parent?.levels ?? []), name];
      const key = classPath(levels.map(classKey));
      if (!nodes.has(key)) {
        nodes.set(key, { key, levels, name, shown: shownClass(classPath(levels)), children: [] });
        (parent?.children ?? top).push(nodes.get(key)!);
      }
      parent = nodes.get(key);
    }
    parent!.item = item;
  }
  for (const siblings of [top, ...[...nodes.values()].map(({ children }) => children)])
    siblings.sort((a, b) => compareNames(a.name, b.name));
  return top;
}

/** The nodes from top to bottom, each followed by those under it if it is open. */
export function listNodes<T>(
  nodes: TreeNode<T>[],
  isOpen: (node: TreeNode<T>) => boolean = () => true,
): TreeNode<T>[] {
  return nodes.flatMap((node) => [node, ...(isOpen(node) ? listNodes(node.children, isOpen) : [])]);
}

/** A class of the overview has its `levels` listed only if there are several. */
export const levelsIn = ({ name, levels }: { name: string; levels?: string[] }): string[] => levels ?? [name];
