<script setup lang="ts">
import { NButton } from 'naive-ui';
import { count, dateTime, duration, modelName, percent } from '../common/format';
import { call } from '../common/host';
import { useOverview } from '../common/stores/overview';
import ModelMenu from './ModelMenu.vue';

const overview = useOverview();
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
          <th colspan="2"></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in overview.library.models" :key="model.id">
          <td class="name clip" :title="modelName(model)">
            <strong>{{ modelName(model) }}</strong>
          </td>
          <td>{{ $t(`methods.${model.method}.name`) }}</td>
          <td class="muted">{{ dateTime(model.createdAt) }}</td>
          <td class="number">{{ count(model.documents) }}</td>
          <td class="number">{{ model.classes }}</td>
          <td class="number">{{ percent(model.accuracy) }}</td>
          <td class="number">{{ percent(model.macroF1) }}</td>
          <td class="number muted">{{ model.seconds ? duration(model.seconds) : '–' }}</td>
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
.name {
  max-width: 170px;
}
.table .more {
  padding: 0;
}
tbody tr:last-child td {
  border: 0;
}
</style>
