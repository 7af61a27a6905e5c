<script setup lang="ts">
// Which model is evaluated, and on which documents.
import { FlaskConical } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import ActionMenu from '../common/components/ActionMenu.vue';
import { modelName } from '../common/format';
import { call } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useOverview } from '../common/stores/overview';
import { useEvaluate } from './store';

const [store, overview, picker] = [useEvaluate(), useOverview(), usePicker()];
const { library } = storeToRefs(overview);
const { modelId, testId, testSource } = storeToRefs(store);

/** Two test sources of one name are told apart by their paths. */
function testName({ name, path }: { name: string; path: string }): string {
  return library.value.tests.filter((other) => other.name === name).length > 1 ? path : name;
}
</script>

<template>
  <NSelect
    v-model:value="modelId"
    class="choice"
    :options="library.models.map((model) => ({ value: model.id, label: modelName(model) }))"
    :consistent-menu-width="false"
  />
  <NSelect
    class="choice wide"
    :value="testId ?? 0"
    :options="[
      { value: 0, label: $t('evaluate.heldOut') },
      ...library.tests.map((source) => ({ value: source.id, label: testName(source) })),
    ]"
    :consistent-menu-width="false"
    @update:value="testId = $event || undefined"
  />
  <ActionMenu
    :label="$t('evaluate.testOn')"
    :actions="[
      [$t('evaluate.testFolder'), () => picker.withPath('folder', store.addTest)],
      [$t('evaluate.testTable'), () => picker.withPath('table', store.addTest)],
      testSource && [$t('evaluate.testAgain'), () => store.test(testSource!.path)],
      testSource && [$t('sources.relink'), store.relinkTest],
      testSource && [
        $t('evaluate.removeTest', { name: testSource.name }),
        () => overview.after(call('library.remove', { sourceId: testId! })),
      ],
    ]"
  >
    <NButton quaternary>
      <template #icon><FlaskConical /></template>
      {{ $t('evaluate.testOn') }}
    </NButton>
  </ActionMenu>
</template>

<style scoped>
.choice {
  width: 130px;
}
.wide {
  width: 180px;
}
</style>
