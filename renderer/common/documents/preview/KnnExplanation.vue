<script setup lang="ts">
import type { KnnExplanation } from '../../../../shared/explanation';
import { documentName } from '../../format';

defineProps<{ explanation: KnnExplanation }>();
const figure = (value: number | null): string => value?.toFixed(3) ?? '–';
</script>

<template>
  <table class="table figures">
    <thead>
      <tr>
        <th>{{ $t('explanation.candidate') }}</th>
        <th class="number">{{ $t('explanation.toCentre') }}</th>
        <th class="number">{{ $t('explanation.threshold') }}</th>
        <th class="number">{{ $t('explanation.score') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, score, centreSimilarity, threshold } in explanation.candidates" :key="label">
        <td class="clip" :title="label">{{ label }}</td>
        <td v-for="(value, i) in [centreSimilarity, threshold, score]" :key="i" class="number">
          {{ figure(value) }}
        </td>
      </tr>
    </tbody>
  </table>
  <table class="table figures">
    <thead>
      <tr>
        <th class="wide">{{ $t('explanation.neighbour') }}</th>
        <th>{{ $t('common.class') }}</th>
        <th class="number">{{ $t('explanation.similarity') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(neighbour, i) in explanation.neighbours" :key="i">
        <td class="clip" :title="documentName(neighbour)">{{ documentName(neighbour) }}</td>
        <td class="clip" :title="neighbour.label">{{ neighbour.label }}</td>
        <td class="number">{{ figure(neighbour.similarity) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.figures {
  --row: 26px;
  margin-top: 8px;
  font-size: 12px;
  table-layout: fixed;
}
.figures :is(th, td) {
  padding: 0 4px;
}
.wide {
  width: 50%;
}
</style>
