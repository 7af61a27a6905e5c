<script setup lang="ts">
import { NButton } from 'naive-ui';
import { count, dateTime, duration, percent } from '../common/format';
import { call } from '../common/host';
import { useOverview } from '../common/overview';

const overview = useOverview();

async function activate(modelId: number): Promise<void> {
  await call('models.activate', { modelId });
  await overview.refresh();
}
</script>

<template>
  <section class="card">
    <table class="table">
      <thead>
        <tr>
          <th>{{ $t('train.models') }}</th>
          <th>{{ $t('common.method') }}</th>
          <th>{{ $t('train.trainedAt') }}</th>
          <th class="number">{{ $t('common.documentCount') }}</th>
          <th class="number">{{ $t('common.classes') }}</th>
          <th class="number" :title="$t('metrics.accuracy.help')">{{ $t('metrics.accuracy.name') }}</th>
          <th class="number" :title="$t('metrics.macroF1.help')">{{ $t('metrics.macroF1.name') }}</th>
          <th class="number">{{ $t('train.took') }}</th>
          <th></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in overview.library.models" :key="model.id">
          <td>
            <strong>{{ $t('common.model', { id: model.id }) }}</strong>
          </td>
          <td>{{ $t(`methods.${model.method}.name`) }}</td>
          <td class="muted">{{ dateTime(model.createdAt) }}</td>
          <td class="number">{{ count(model.documents) }}</td>
          <td class="number">{{ model.classes }}</td>
          <td class="number">{{ percent(model.accuracy) }}</td>
          <td class="number">{{ percent(model.macroF1) }}</td>
          <td class="number muted">{{ duration(model.seconds) }}</td>
          <td class="number">
            <span v-if="model.active" class="tag accent">{{ $t('train.active') }}</span>
            <NButton v-else size="tiny" @click="activate(model.id)">{{ $t('train.activate') }}</NButton>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.card {
  padding: 0 8px;
}
tbody tr:last-child td {
  border: 0;
}
</style>
