<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Health } from '../../../shared/evaluate/evaluation';
import { deleteClass, mergeClass } from '../../common/documents/classes';
import { useEdits } from '../../common/documents/edits';
import { documents } from '../../common/format';

defineProps<{ classes: Health['smallClasses'] }>();
const edits = useEdits();
</script>

<template>
  <div class="scroller">
    <div v-for="entry in classes" :key="entry.id" class="actions">
      <strong class="clip">{{ entry.name }}</strong>
      <span class="grow small muted clip">{{ documents(entry.examples) }}</span>
      <NButton v-if="entry.nearest" size="small" @click="edits.merge(entry, entry.nearest)">{{
        $t('health.mergeInto', { name: entry.nearest.name })
      }}</NButton>
      <NButton size="small" quaternary @click="mergeClass(entry)">{{ $t('classes.merge') }}</NButton>
      <NButton size="small" quaternary @click="deleteClass(entry)">{{ $t('common.delete') }}</NButton>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
}
.actions {
  padding: 8px 12px 8px 16px;
  border-bottom: 1px solid var(--line-soft);
}
</style>
