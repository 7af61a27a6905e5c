<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import type { FilingPlan } from '../../../shared/filing';
import { useVirtualRows } from '../../common/documents/virtual-rows';

const ROW_HEIGHT = 30;

const props = defineProps<{ steps: FilingPlan['steps'] }>();
const { shown } = useVirtualRows(useTemplateRef('box'), ROW_HEIGHT, () => props.steps.length);
</script>

<template>
  <div class="row head small muted">
    <span>{{ $t('filing.from') }}</span>
    <span></span>
    <span>{{ $t('filing.to') }}</span>
    <span class="number">{{ $t('filing.decidedBy') }}</span>
  </div>
  <div ref="box" class="box" role="list" tabindex="0">
    <div :style="{ height: `${steps.length * ROW_HEIGHT}px` }">
      <div
        v-for="index in shown"
        :key="index"
        class="row"
        role="listitem"
        :style="{ top: `${index * ROW_HEIGHT}px` }"
      >
        <span class="clip" :title="steps[index]!.from">{{ steps[index]!.from }}</span>
        <ArrowRight :size="13" class="muted" />
        <span class="actions">
          <span class="clip" :title="steps[index]!.to">{{ steps[index]!.to }}</span>
          <span v-if="steps[index]!.isRenamed" class="tag warning">{{ $t('filing.renamed') }}</span>
        </span>
        <span class="number small muted">{{
          $t(steps[index]!.byPerson ? 'filing.byPerson' : 'filing.byModel')
        }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  flex: 1;
  overflow: hidden scroll;
  outline-offset: -2px;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: grid;
  grid-template-columns: minmax(0, 2fr) 14px minmax(0, 3fr) 76px;
  align-items: center;
  gap: 10px;
  height: 30px;
  padding: 0 12px;
  border-bottom: 1px solid var(--line-soft);
}
.head {
  position: static;
  flex: none;
  overflow: hidden;
  background: var(--panel);
  scrollbar-gutter: stable;
}
</style>
