import { classPath, isWithin, levelsWritten } from '../../../shared/classes/class-paths';
import { growTree, levelsIn, listNodes, type TreeNode } from '../../../shared/classes/class-tree';
import { typedPath } from '../../../shared/classes/typed';
import type { ClassSummary } from '../../../shared/library';
import { i18n } from '../../locales';
import { call } from '../host';
import { useModels } from '../stores/models';
import { useOverview } from '../stores/overview';
import { useQuestions } from '../stores/questions';
import { useEdits } from './edits';

const { t } = i18n.global;

export type ClassNode = TreeNode<ClassSummary>;

export const classTree = (): ClassNode[] => growTree(useOverview().library.classes, levelsIn);

export async function createClass(parent?: ClassNode): Promise<void> {
  await useQuestions().ask({
    title: parent ? t('classes.createUnderTitle', { name: parent.shown }) : t('classes.create'),
    action: t('classes.make'),
    name: '',
    save: (name) =>
      useEdits().edit(
        call('classes.create', {
          name: parent
            ? classPath([...parent.levels, ...levelsWritten(name.trim())])
            : typedPath(name.trim(), useModels().classNames),
        }),
        () => t('edits.created', { name }),
      ),
  });
}

/** Renames the last level of a class or branch. */
export async function renameClass({ item, levels, name: old, shown }: ClassNode): Promise<void> {
  await useQuestions().ask({
    title: t('common.renameTitle', { name: shown }),
    text: t('classes.renameText'),
    action: t('common.save'),
    name: old,
    save: (name) =>
      useEdits().edit(
        item
          ? call('classes.rename', { classId: item.id, name })
          : call('classes.move', { from: levels, to: levels.with(-1, name) }),
        () => t('edits.renamed', { name }),
      ),
  });
}

export async function moveClass({ levels, name, shown }: ClassNode): Promise<void> {
  const parent = levels.slice(0, -1).join('/');
  const places = new Map([
    ...(parent ? [[t('classes.top'), [] as string[]] as const] : []),
    ...listNodes(classTree())
      .filter((node) => !isWithin(node.levels, levels) && node.shown !== parent)
      .map((node) => [node.shown, node.levels] as const),
  ]);
  await useQuestions().ask({
    title: t('classes.moveTitle', { name: shown }),
    text: t('classes.moveText'),
    action: t('classes.doMove'),
    choices: [...places.keys()],
    allowsNew: true,
    save(place) {
      const to = [...(places.get(place) ?? [place.trim()]), name];
      return useEdits().edit(call('classes.move', { from: levels, to }), () =>
        t('classes.moved', { name: to.join('/') }),
      );
    },
  });
}

export async function mergeClass(from: ClassSummary): Promise<void> {
  const others = useOverview().library.classes.filter(({ id }) => id !== from.id);
  const name = await useQuestions().ask({
    title: t('classes.mergeTitle', { name: from.name }),
    text: t('classes.mergeText'),
    action: t('classes.doMerge'),
    choices: others.map(({ name }) => name),
  });
  if (name)
    await useEdits().merge(
      from,
      others.find((other) => other.name === name)!,
    );
}

/** A branch may also become one class, of its own name. */
export async function mergeBranch({ levels, shown }: ClassNode): Promise<void> {
  const others = useOverview().library.classes.filter((entry) => !isWithin(levelsIn(entry), levels));
  const heirs = new Map([[shown, levels], ...others.map((entry) => [entry.name, levelsIn(entry)] as const)]);
  const name = await useQuestions().ask({
    title: t('classes.mergeBranchTitle', { name: shown }),
    text: t('classes.mergeBranchText', { name: shown }),
    action: t('classes.doMerge'),
    choices: [...heirs.keys()],
  });
  if (!name) return;
  const into = classPath(heirs.get(name)!);
  await useEdits().edit(call('classes.mergeBranch', { branch: levels, into }), () =>
    t('edits.mergedBranch', { from: shown, name }),
  );
}

export const deleteBranch = ({ levels, shown }: ClassNode): Promise<void> =>
  useEdits().edit(call('classes.mergeBranch', { branch: levels, into: null }), () =>
    t('edits.deleted', { name: shown }),
  );

export function deleteClass({ id, name }: ClassSummary): Promise<void> {
  return useEdits().edit(call('classes.delete', { classId: id }), () => t('edits.deleted', { name }));
}
