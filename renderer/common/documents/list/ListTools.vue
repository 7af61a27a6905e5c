<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpDown, ArrowUpNarrowWide, ListFilter, Search } from '@lucide/vue';
import { NInput } from 'naive-ui';
import { watchEffect } from 'vue';
import type { DocumentView, Sort } from '../../../../shared/library';
import ChoiceMenu from '../../components/ChoiceMenu.vue';
import IconButton from '../../components/IconButton.vue';
import { documents } from '../../format';
import { useOverview } from '../../stores/overview';

const props = defineProps<{ sorts: Sort[]; types?: string[] }>();
const view = defineModel<DocumentView>({ required: true });
const overview = useOverview();
const change = (part: DocumentView): DocumentView => (view.value = { ...view.value, ...part });

// Once the last document of a type has gone, its filter would hide everything.
watchEffect(() => {
  if (view.value.type !== undefined && props.types?.includes(view.value.type) === false)
    change({ type: undefined });
});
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
    class="tag warning"
    :title="$t('lists.indexingHelp', { documents: documents(overview.library.unindexed) })"
    >{{ $t('lists.indexing') }}</span
  >
  <span
    v-else-if="(view.search || view.like) && overview.library.unencoded"
    class="tag"
    :title="$t('finding.encodingHelp', { documents: documents(overview.library.unencoded) })"
    >{{ $t('lists.indexing') }}</span
  >
  <ChoiceMenu
    v-if="types && (types.length > 1 || view.type !== undefined)"
    :icon="ListFilter"
    :label="$t('lists.type')"
    :none-label="$t('lists.anyType')"
    :options="types.map((value) => ({ value, label: value.toUpperCase() || $t('lists.noType') }))"
    :model-value="view.type"
    @update:model-value="change({ type: $event })"
  />
  <ChoiceMenu
    :icon="ArrowUpDown"
    :label="$t('lists.sort')"
    :none-label="$t('lists.usualOrder')"
    :options="sorts.map((value) => ({ value, label: $t(`lists.sorts.${value}`) }))"
    :model-value="view.sort"
    @update:model-value="change({ sort: $event })"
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
  min-width: 70px;
  max-width: 420px;
}
</style>
