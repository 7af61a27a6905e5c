import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { classKey, classPath } from '../../../shared/classes/class-paths';
import { isTablePath } from '../../../shared/documents';
import type { SourceChoice, SourcePreview } from '../../../shared/sources';
import { i18n } from '../../locales';
import { call } from '../host';
import { useOverview } from '../stores/overview';
import { useQuestions } from '../stores/questions';

interface Question {
  path: string;
  needsLabel: boolean;
  /** The person may say whether it has classes at all. */
  isEither?: boolean;
  /** How a source that is in the library is read. Only its folders' roles are then asked for. */
  kept?: SourceChoice;
  preview: SourcePreview;
  answer(choice: SourceChoice | null): void;
}

/** A folder of downloads may have a few subfolders, but most of its files lie loose. */
function looksSorted(preview: SourcePreview): boolean {
  if (preview.kind === 'table') return preview.labelled > 0 || preview.rivals.labels.length > 1;
  return (
    preview.kind === 'folder' && 2 * (preview.levels[0]?.documents ?? 0) >= Math.max(1, preview.documents)
  );
}

/**
 * One level of folders needs no question, unless one is set aside or dated, or some are the library's classes and some are new. Those may be
 * another department's, whose 通知 is not the library's 通知.
 */
function isPlain(preview: SourcePreview): boolean {
  if (preview.kind !== 'folder') return preview.kind === 'file';
  if (preview.folders.some(({ role }) => role !== 'class' && role !== 'date')) return false;
  if (preview.branches.some(({ dates }) => dates.length)) return false;
  const known = new Set(useOverview().library.classes.map(({ name }) => classKey(name)));
  const kinds = new Set(preview.branches.map(({ levels }) => known.has(classKey(classPath(levels)))));
  return preview.levels.length < 2 && kinds.size < 2;
}

/** Asks how a folder or table is to be read, where there is more than one way. */
export const useSourceChoice = defineStore('source-choice', () => {
  const question = shallowRef<Question>();

  async function pose(
    asked: Omit<Question, 'answer'>,
  ): Promise<{ choice: SourceChoice; isSorted: boolean } | null> {
    const choice = await new Promise<SourceChoice | null>(
      (answer) => (question.value = { ...asked, answer }),
    );
    const isSorted = question.value!.needsLabel;
    question.value = undefined;
    return choice && { choice, isSorted };
  }

  /** Null if the user gives up. */
  async function ask(path: string, needsLabel: boolean): Promise<SourceChoice | null> {
    const preview = await call('library.preview', { path, needsLabel });
    return isPlain(preview) ? {} : ((await pose({ path, needsLabel, preview }))?.choice ?? null);
  }

  /** For a folder that is in the library. Null if no role was changed. */
  async function askRoles(
    path: string,
    needsLabel: boolean,
    kept: SourceChoice,
  ): Promise<SourceChoice | null> {
    const preview = await call('library.preview', { path, needsLabel, choice: { roles: [] } });
    const answer = await pose({ path, needsLabel, kept, preview });
    return answer?.choice.roles?.length ? answer.choice : null;
  }

  /** For a folder or table that may have classes or not. */
  async function askEither(path: string): ReturnType<typeof pose> {
    const preview = await call('library.preview', { path, needsLabel: true });
    const isSorted = looksSorted(preview);
    if (isPlain(preview) && (isSorted || (preview.kind === 'folder' && !preview.levels.length)))
      return { choice: {}, isSorted };
    return pose({
      path,
      needsLabel: isSorted,
      isEither: true,
      preview: isSorted ? preview : await previewAs(path, preview, false),
    });
  }

  /** A table's columns are guessed differently when one of them must hold classes. */
  const previewAs = async (
    path: string,
    preview: SourcePreview,
    needsLabel: boolean,
  ): Promise<SourcePreview> =>
    preview.kind === 'table' ? call('library.preview', { path, needsLabel }) : preview;

  async function setSorted(needsLabel: boolean): Promise<void> {
    const asked = question.value!;
    const preview = await previewAs(asked.path, asked.preview, needsLabel);
    if (question.value === asked) question.value = { ...asked, needsLabel, preview };
  }

  return { question, ask, askRoles, askEither, setSorted };
});

/** Classifying a folder of a sorted source makes it an inbox, and so ends any class of it. Says whether to go on. */
export async function confirmInbox(path: string): Promise<boolean> {
  const { t } = i18n.global;
  const { sources, batches } = useOverview().library;
  const source = sources.find((source) => ['/', '\\'].some((sep) => path.startsWith(source.path + sep)));
  if (!source || isTablePath(path) || batches.some((batch) => batch.path === path)) return true;
  const names = { name: path.slice(source.path.length + 1), source: source.name };
  return useQuestions().confirm({
    title: t('folders.inboxTitle', names),
    text: t('folders.inboxText', names),
    action: t('folders.makeInbox'),
  });
}

/** Where a path holds a source that has moved, offers to relink that instead of adding it again. Says whether it does. */
export async function offerRelinking(path: string, isBatch: boolean): Promise<boolean> {
  const { t } = i18n.global;
  const moved = await call('library.findMoved', { path, isBatch });
  if (!moved) return false;
  const isWanted = await useQuestions().confirm({
    title: t('sources.movedTitle', { name: moved.name }),
    text: t('sources.movedText', { from: moved.path, to: path }),
    action: t('sources.doRelink'),
  });
  if (isWanted) await call('library.relink', { sourceId: moved.id, path });
  return true;
}
