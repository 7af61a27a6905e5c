<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide, Search } from '@lucide/vue';
import { NInput, NSelect } from 'naive-ui';
import type { DocumentView, Sort } from '../../../shared/library';
import { documents } from '../format';
import IconButton from '../components/IconButton.vue';
import { useOverview } from '../stores/overview';

defineProps<{ sorts: Sort[]; types?: string[] }>();
const view = defineModel<DocumentView>({ required: true });
const overview = useOverview();
const change = (part: DocumentView): DocumentView => (view.value = { ...view.value, ...part });
</script>

<template>
  <NInput
    class="search"
    size="small"
    clearable
    :value="view.search ?? ''"
    :maxlength="200"
    :placeholder="$t('lists.search')"
    :input-props="{ 'aria-label': $t('lists.search'), role: 'searchbox' }"
    @update:value="change({ search: $event || undefined })"
  >
    <template #prefix><Search :size="14" class="muted" /></template>
  </NInput>
  <span
    v-if="view.search && overview.library.unindexed"
    class="tag warning indexing"
    :title="$t('lists.indexingHelp', { documents: documents(overview.library.unindexed) })"
    >{{ $t('lists.indexing') }}</span
  >
  <NSelect
    v-if="types && types.length > 1"
    class="choice"
    size="small"
    clearable
    :value="view.type ?? null"
    :options="types.map((value) => ({ value, label: value.toUpperCase() || $t('lists.noType') }))"
    :placeholder="$t('lists.anyType')"
    @update:value="change({ type: $event ?? undefined })"
  />
  <NSelect
    class="choice"
    size="small"
    clearable
    :value="view.sort ?? null"
    :options="sorts.map((value) => ({ value, label: $t(`lists.sorts.${value}`) }))"
    :placeholder="$t('lists.sort')"
    :consistent-menu-width="false"
    @update:value="change({ sort: $event ?? undefined })"
  />
  <IconButton
    v-if="view.sort"
    :icon="view.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide"
    :label="$t('lists.reverse')"
    @click="change({ descending: !view.descending })"
  />
</template>

<style scoped>
.search {
  flex: 1;
  min-width: 120px;
  max-width: 340px;
}
.choice {
  flex: none;
  width: 116px;
}
</style>
