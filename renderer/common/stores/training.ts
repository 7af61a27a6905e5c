import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { Input } from '../../../shared/calls';
import {
  heededOptions,
  tunedOptionsOf,
  type Method,
  type MethodOptions,
  type OptionName,
} from '../../../shared/train/methods';
import { parseWordList } from '../../../shared/train/word-lists';
import { i18n } from '../../locales';
import { count, inHundred, percent } from '../format';
import { call } from '../host';
import { useJobs } from './jobs';
import { useNavigation } from './navigation';
import { useNotices } from './notices';
import { useOverview } from './overview';
import { useQuestions } from './questions';

const { t } = i18n.global;

export const useTrain = defineStore('train', () => {
  const method = ref<Method>('auto');
  const options = ref<MethodOptions>({});

  const overview = useOverview();
  const typedLists = ref({ userWords: '', stopWords: '' });
  let loading = Promise.resolve();

  async function loadLists(): Promise<void> {
    const { userWords, stopWords } = await call('library.wordLists');
    typedLists.value = { userWords: userWords.join('\n'), stopWords: stopWords.join('\n') };
  }
  watch(
    () => overview.library.path,
    () => (loading = loadLists()),
    { immediate: true },
  );

  async function saveLists(): Promise<void> {
    // Saving before the stored lists have come would erase them.
    await loading;
    const { userWords, stopWords } = typedLists.value;
    await call('library.setWordLists', {
      userWords: parseWordList(userWords),
      stopWords: parseWordList(stopWords),
    });
  }

  /** The method and options that the model in use was trained with. */
  async function settingsInUse(): Promise<Input<'models.train'>> {
    const { id, method } = overview.activeModel ?? { method: 'auto' as const };
    const options = id ? (await call('models.details', { modelId: id })).options : {};
    return { method, options: heededOptions([method], options) };
  }

  // The form shows them, so that training again changes nothing but the labels unless the user says so.
  let filling = Promise.resolve();
  async function fillForm(): Promise<void> {
    const settings = await settingsInUse();
    const tuned: string[] = tunedOptionsOf([settings.method]);
    method.value = settings.method;
    options.value = Object.fromEntries(
      Object.entries(settings.options).filter(([name]) => !tuned.includes(name)),
    );
  }
  watch(
    () => `${overview.library.path} ${overview.activeModel?.method}`,
    () => (filling = fillForm()),
    { immediate: true },
  );

  let isTraining = false;

  async function train(settings: () => Promise<Input<'models.train'>>): Promise<boolean> {
    if (isTraining) return false;
    isTraining = true;
    try {
      return await trainWith(await settings());
    } finally {
      isTraining = false;
    }
  }

  /** Says whether a new model is in use, and tells the user what the score did. */
  async function trainWith(input: Input<'models.train'>): Promise<boolean> {
    const {
      activeModel: before,
      library: { newLabels },
    } = overview;
    const inUse = await settingsInUse();
    const isSameWay =
      input.method === inUse.method &&
      Object.entries(input.options).every(([name, value]) => inUse.options[name as OptionName] === value);
    await saveLists();
    if ((await useJobs().ending(call('models.train', input))).state !== 'done') return false;
    if (before && before.id === overview.activeModel?.id) {
      useNotices().tell(t('train.keptImported'));
      return false;
    }
    // Where there are documents to sort, progress is told in their terms: reviewing lowers the held-out score.
    const [had, has] = await Promise.all(
      [before, overview.activeModel].map(
        async (model) => model && call('estimates.accuracy', { modelId: model.id }).catch(() => null),
      ),
    );
    if (had && has) {
      useNotices().tell(t('estimates.retrained', { was: inHundred(had), is: inHundred(has) }));
      return true;
    }

    // The figures of “Two models”, which are of the documents that both were tested on.
    const contrast =
      before &&
      (await call('evaluations.contrast', { modelId: overview.activeModel!.id, otherId: before.id }));
    if (contrast?.documents) {
      const [was, is] = [contrast.otherFormerly.macroF1, contrast.mine.macroF1];
      const points = parseFloat(percent(is)) - parseFloat(percent(was));
      const change = `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(1)}`;
      useNotices().tell(
        t(
          isSameWay ? 'train.retrained' : 'train.trainedOtherwise',
          { n: count(newLabels), was: percent(was), is: percent(is), change },
          newLabels,
        ),
      );
    }
    return true;
  }

  const start = (): Promise<boolean> =>
    train(async () => {
      await filling;
      return { method: method.value, options: heededOptions([method.value], options.value) };
    });
  const retrain = (): Promise<boolean> => train(settingsInUse);

  async function importModel(path: string): Promise<void> {
    await overview.after(call('models.import', { path }));
    useNavigation().go('train');
  }

  /** For a model that was opened from outside the app. */
  async function offerModel(path: string): Promise<void> {
    const question = {
      title: t('models.import'),
      text: t('models.importText', { path }),
      action: t('models.doImport'),
    };
    if ((await useQuestions().ask(question)) !== null) await importModel(path);
  }

  return { method, options, typedLists, saveLists, start, retrain, importModel, offerModel };
});
