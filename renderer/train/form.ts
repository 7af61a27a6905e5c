import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { heededOptions, tunedOptionsOf, type Method, type MethodOptions } from '../../shared/train/methods';
import { useOverview } from '../common/stores/overview';
import { settingsInUse, train } from '../common/training';

/** The method and options under Models. They start as those of the model in use, so that only the labels differ. */
export const useTrainForm = defineStore('train-form', () => {
  const overview = useOverview();
  const method = ref<Method>('auto');
  const options = ref<MethodOptions>({});
  let filling = Promise.resolve();

  async function fill(): Promise<void> {
    const settings = await settingsInUse();
    const tuned: string[] = tunedOptionsOf([settings.method]);
    method.value = settings.method;
    options.value = Object.fromEntries(
      Object.entries(settings.options).filter(([name]) => !tuned.includes(name)),
    );
  }
  watch(
    () => `${overview.library.path} ${overview.activeModel?.method}`,
    () => (filling = fill()),
    { immediate: true },
  );

  const start = (): Promise<boolean> =>
    train(async () => {
      await filling;
      return { method: method.value, options: heededOptions([method.value], options.value) };
    });

  return { method, options, start };
});
