<script setup lang="ts">
import { call } from '../common/host';
import { useLatest } from '../common/latest';

const props = defineProps<{ modelId: number }>();
const classes = useLatest(
  () => props.modelId,
  (modelId) => call('explanations.words', { modelId }),
);
</script>

<template>
  <div class="sheet" tabindex="0">
    <p class="small muted">
      {{ $t(!classes ? 'explanation.looking' : classes.length ? 'evaluate.wordsText' : 'evaluate.noWords') }}
    </p>
    <table class="table">
      <tbody>
        <tr v-for="{ label, words } in classes" :key="label">
          <td class="name">{{ label }}</td>
          <td>
            <div class="chips">
              <span v-for="word in words" :key="word" class="tag accent clip">{{ word }}</span>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
p {
  padding: 8px 12px;
}
.name {
  width: 130px;
  overflow-wrap: anywhere;
}
.chips {
  padding: 8px 0;
}
</style>
