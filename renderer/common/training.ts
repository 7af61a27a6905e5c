// Training a model, and telling the user how it does against the one before.
import type { Input } from '../../shared/calls';
import type { ModelSummary } from '../../shared/library';
import { heededOptions, type OptionName } from '../../shared/train/methods';
import { i18n } from '../locales';
import { count, inHundred, percent } from './format';
import { call } from './host';
import { useJobs } from './stores/jobs';
import { useNotices } from './stores/notices';
import { useOverview } from './stores/overview';
import { useWordLists } from './stores/word-lists';

type Settings = Input<'models.train'>;

const { t } = i18n.global;

/** The method and options that the model in use was trained with. */
export async function settingsInUse(): Promise<Settings> {
  const { id, method } = useOverview().activeModel ?? { method: 'auto' as const };
  const options = id ? (await call('models.details', { modelId: id })).options : {};
  return { method, options: heededOptions([method], options) };
}

const isSameWay = (asked: Settings, inUse: Settings): boolean =>
  asked.method === inUse.method &&
  Object.entries(asked.options).every(([name, value]) => inUse.options[name as OptionName] === value);

/** `newLabels` is undefined if the settings changed too. */
async function tellProgress(before: ModelSummary, now: ModelSummary, newLabels?: number): Promise<void> {
  const { tell } = useNotices();
  // Reviewing lowers the held-out score, so the estimate on the documents to be sorted is told where there is one.
  const [had, has] = await Promise.all(
    [before, now].map(({ id }) => call('estimates.accuracy', { modelId: id }).catch(() => null)),
  );
  if (had && has) return tell(() => t('estimates.retrained', { was: inHundred(had), is: inHundred(has) }));

  // The figures of “Two models”, which are of the documents that both were tested on.
  const contrast = await call('evaluations.contrast', { modelId: now.id, otherId: before.id });
  if (!contrast.documents) return;
  const [was, is] = [percent(contrast.otherFormerly.macroF1), percent(contrast.mine.macroF1)];
  const points = parseFloat(is) - parseFloat(was);
  const scores = { was, is, change: `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}` };
  tell(() =>
    newLabels === undefined
      ? t('train.trainedOtherwise', scores)
      : t('train.retrained', { ...scores, n: count(newLabels) }, newLabels),
  );
}

async function trainWith(settings: Settings): Promise<boolean> {
  const overview = useOverview();
  const [before, { newLabels }] = [overview.activeModel, overview.library];
  const onlyLabelsDiffer = isSameWay(settings, await settingsInUse());
  await useWordLists().save();
  if ((await useJobs().ending(call('models.train', settings))).state !== 'done') return false;
  if (!before) return true;
  const now = overview.activeModel!;
  if (now.id === before.id) useNotices().tell(() => t('train.keptImported'));
  else await tellProgress(before, now, onlyLabelsDiffer ? newLabels : undefined);
  return now.id !== before.id;
}

/** Set from the click, and not from the job's start, so that a double click trains once. */
let isTraining = false;

/** Says whether a new model is in use. */
export async function train(settings = settingsInUse): Promise<boolean> {
  if (isTraining) return false;
  isTraining = true;
  try {
    return await trainWith(await settings());
  } finally {
    isTraining = false;
  }
}
