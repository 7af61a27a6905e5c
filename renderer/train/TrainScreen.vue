<script setup lang="ts">
import { GraduationCap, Import } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import NeedsDocuments from '../common/components/NeedsDocuments.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { inHundred, modelName, thresholdText } from '../common/format';
import { usePicker } from '../common/sources/picker';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useEstimates } from './estimates';
import { importModel } from './importing';
import ModelDetails from './ModelDetails.vue';
import ModelTable from './ModelTable.vue';
import TrainCard from './TrainCard.vue';

const { library, activeModel } = storeToRefs(useOverview());
const { go } = useNavigation();
const estimates = useEstimates();
const estimate = computed(() => activeModel.value && estimates.accuracies.get(activeModel.value.id));
</script>

<template>
  <ScreenFrame :title="$t('train.title')">
    <template #actions>
      <NButton quaternary @click="usePicker().withPath('model', importModel)">
        <template #icon><Import /></template>
        {{ $t('models.import') }}
      </NButton>
    </template>
    <NeedsDocuments
      v-if="!library.sources.length && !library.documents && !library.models.length"
      :icon="GraduationCap"
    />
    <div v-else class="page">
      <TrainCard />
      <section v-if="activeModel" class="card result actions">
        <div v-if="estimate && activeModel.accuracy !== null" class="grow">
          <h2>{{ $t('estimates.verdict', { n: inHundred(estimate) }) }}</h2>
          <p class="muted">
            {{
              $t('estimates.basis', {
                name: modelName(activeModel),
                heldOut: inHundred(activeModel.accuracy),
              })
            }}
          </p>
        </div>
        <div v-else class="grow">
          <h2>
            {{
              activeModel.accuracy === null
                ? $t('common.noScore')
                : $t(library.severalLabels ? 'severalLabels.verdict' : 'common.verdict', {
                    n: inHundred(activeModel.accuracy),
                  })
            }}
          </h2>
          <p class="muted">
            {{
              $t(activeModel.accuracy === null ? 'common.noScoreText' : 'train.heldOut', {
                name: modelName(activeModel),
              })
            }}
          </p>
          <p v-if="activeModel.accuracy !== null" class="muted">{{ thresholdText(activeModel.forecast) }}</p>
        </div>
        <NButton @click="go('evaluate')">{{ $t('train.seeMistakes') }}</NButton>
        <NButton type="primary" @click="go('classify')">{{ $t('train.goClassify') }}</NButton>
      </section>
      <ModelTable v-if="library.models.length" :estimates="estimates" />
      <ModelDetails v-if="activeModel" :model="activeModel" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.result {
  padding: 16px 20px;
}
</style>
