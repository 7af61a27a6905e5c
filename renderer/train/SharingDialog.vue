<script setup lang="ts">
import { NButton, NModal } from 'naive-ui';
import type { Sharing } from '../../shared/train/training';
import { count, percent } from '../common/format';
import { rulesInWords } from '../common/rules/words';

/** What an export cost. Without `sharing`, it is still under way. */
defineProps<{ sharing?: Sharing; onClose: () => void }>();
const SIDES = ['full', 'shared'] as const;
const SCORES = ['accuracy', 'macroF1'] as const;
</script>

<template>
  <NModal
    show
    preset="card"
    :title="$t(sharing ? 'models.exportedTitle' : 'models.exporting')"
    :closable="false"
    :style="{ width: '520px' }"
    @update:show="onClose"
  >
    <p>{{ $t('models.sharingText') }}</p>
    <template v-if="sharing">
      <table class="table">
        <thead>
          <tr>
            <th />
            <th v-for="side in SIDES" :key="side" class="number">{{ $t(`models.sides.${side}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="score in SCORES" :key="score">
            <td>{{ $t(`metrics.${score}.name`) }}</td>
            <td v-for="side in SIDES" :key="side" class="number">
              {{ sharing[side].heldOut ? percent(sharing[side].heldOut[score]) : '–' }}
            </td>
          </tr>
          <tr>
            <td>{{ $t('models.terms') }}</td>
            <td v-for="side in SIDES" :key="side" class="number">{{ count(sharing[side].terms) }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="sharing.shared.heldOut" class="small muted">{{ $t('models.measured') }}</p>
      <p v-if="sharing.rules?.kept.length" class="rules">
        {{ $t('rules.shared', { rules: rulesInWords(sharing.rules.kept) }) }}
      </p>
      <p v-if="sharing.rules?.withheld.length" class="rules">
        {{ $t('rules.withheld', { rules: rulesInWords(sharing.rules.withheld) }) }}
      </p>
    </template>
    <template #footer>
      <div class="actions">
        <span class="grow" />
        <NButton type="primary" :loading="!sharing" @click="onClose">{{ $t('common.close') }}</NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
.rules {
  max-height: 20vh;
  margin-top: 8px;
  overflow-y: auto;
}
.table {
  margin: 12px 0;
}
</style>
