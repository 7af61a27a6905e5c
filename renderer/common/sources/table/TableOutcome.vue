<script setup lang="ts">
// What a table will give, so that a wrong column shows before it is added.
import type { TablePreview } from '../../../../shared/sources';
import { count } from '../../format';

defineProps<{ table: TablePreview }>();
</script>

<template>
  <div class="outcome" aria-live="polite">
    <div>
      <template v-if="table.label === null">{{
        $t('tables.rows', { n: count(table.documents) }, table.documents)
      }}</template>
      <template v-else>
        {{
          $t('tables.labelled', { rows: count(table.labelled), n: count(table.classCount) }, table.classCount)
        }}
        <template v-if="table.documents > table.labelled">
          {{
            $t(
              'tables.blank',
              { n: count(table.documents - table.labelled) },
              table.documents - table.labelled,
            )
          }}
        </template>
      </template>
      <span v-if="table.skipped" class="muted">{{
        ' ' + $t('tables.skipped', { n: count(table.skipped) }, table.skipped)
      }}</span>
    </div>
    <div v-if="table.classes.length" class="chips">
      <span v-for="{ name, documents } in table.classes" :key="name" class="tag counted">
        <span class="clip">{{ name }}</span>
        <span class="muted">{{ count(documents) }}</span>
      </span>
      <span v-if="table.classCount > table.classes.length" class="muted">…</span>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  display: grid;
  gap: 8px;
}
.outcome[aria-busy='true'] {
  opacity: 0.5;
}
</style>
