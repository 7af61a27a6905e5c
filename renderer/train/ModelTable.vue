<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { count, dateTime, duration, inHundred, modelName, percent } from '../common/format';
import { call } from '../common/host';
import { rateName } from '../common/rate-name';
import { useOverview } from '../common/stores/overview';
import type { Estimates } from './estimates';
import ModelMenu from './ModelMenu.vue';

const props = defineProps<{ estimates: Estimates }>();
const overview = useOverview();
const accuracy = computed(() =>
  rateName(
    'accuracy',
    overview.library.models.some((model) => model.hasSeveralLabels),
  ),
);
const hasEstimates = computed(() =>
  [...props.estimates.accuracies.values()].some((accuracy) => accuracy !== null),
);
</script>

<template>
  <section class="card">
    <table class="table">
      <thead>
        <tr>
          <th>{{ $t('models.title') }}</th>
          <th>{{ $t('common.method') }}</th>
          <th>{{ $t('train.trainedAt') }}</th>
          <th class="number">{{ $t('common.documentCount') }}</th>
          <th class="number spare">{{ $t('common.classes') }}</th>
          <th v-if="hasEstimates" class="number" :title="$t('estimates.help')">{{ $t('estimates.name') }}</th>
          <th class="number" :title="$t(`metrics.${accuracy}.help`)">{{ $t(`metrics.${accuracy}.name`) }}</th>
          <th class="number" :title="$t('metrics.macroF1.help')">{{ $t('metrics.macroF1.name') }}</th>
          <th class="number spare">{{ $t('train.took') }}</th>
          <th colspan="2"></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in estimates.ranked.value" :key="model.id">
          <td class="name clip" :title="modelName(model)">
            <strong>{{ modelName(model) }}</strong>
          </td>
          <td>{{ $t(`methods.${model.method}.name`) }}</td>
          <td class="when muted">
            {{
              model.imported
                ? $t('models.importedAt', { time: dateTime(model.createdAt) })
                : dateTime(model.createdAt)
            }}
          </td>
          <td class="number">{{ count(model.documents) }}</td>
          <td class="number spare">{{ model.classes }}</td>
          <td v-if="hasEstimates" class="number">
            <strong v-if="estimates.accuracies.get(model.id)"
              >≈ {{ inHundred(estimates.accuracies.get(model.id)!) }}%</strong
            >
          </td>
          <td class="number">{{ percent(model.accuracy) }}</td>
          <td class="number">{{ percent(model.macroF1) }}</td>
          <td class="number muted spare">{{ model.seconds ? duration(model.seconds) : '–' }}</td>
          <td class="number">
            <span v-if="model.active" class="tag accent">{{ $t('train.active') }}</span>
            <NButton
              v-else
              size="tiny"
              @click="overview.after(call('models.activate', { modelId: model.id }))"
              >{{ $t('train.activate') }}</NButton
            >
          </td>
          <td class="more"><ModelMenu :model="model" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.card {
  padding: 0 8px;
}
.table :is(th, td) {
  padding-inline: 8px;
}
.name {
  max-width: 170px;
}
.when {
  white-space: nowrap;
}
@media (width < 1200px) {
  .spare {
    display: none;
  }
}
.table .more {
  padding: 0;
}
tbody tr:last-child td {
  border: 0;
}
</style>
