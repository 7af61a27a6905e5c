import { defineStore } from 'pinia';
import { ref } from 'vue';
import { heededOptions, type Method, type MethodOptions } from '../../shared/methods';
import { call } from '../common/host';

export const useTrain = defineStore('train', () => {
  const method = ref<Method>('auto');
  const options = ref<MethodOptions>({});

  async function start(): Promise<void> {
    await call('models.train', {
      method: method.value,
      options: heededOptions([method.value], options.value),
    });
  }

  return { method, options, start };
});
