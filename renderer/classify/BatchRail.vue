<script setup lang="ts">
// At the left of Classify: the batches, and under them the groups or classes of the one on show.
import { ClipboardType, Plus, Shapes, Tags } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import ActionMenu from '../common/components/ActionMenu.vue';
import { usePicker } from '../common/sources/picker';
import SourceItem from '../common/sources/SourceItem.vue';
import { useOverview } from '../common/stores/overview';
import BatchClasses from './BatchClasses.vue';
import GroupRail from './groups/GroupRail.vue';
import { useGroups } from './groups/store';
import { useClassify } from './store';

defineProps<{ showsGroups: boolean }>();
const { library, activeModel } = storeToRefs(useOverview());
const [store, groups, picker] = [useClassify(), useGroups(), usePicker()];
</script>

<template>
  <div class="rail">
    <button
      v-if="!store.batch"
      class="item"
      :aria-current="store.pane === 'batch'"
      @click="store.pane = 'batch'"
    >
      <Tags :size="15" />{{ $t('classify.documents') }}
    </button>
    <button
      v-if="activeModel"
      class="item"
      :aria-current="store.pane === 'paste'"
      @click="store.pane = 'paste'"
    >
      <ClipboardType :size="15" />{{ $t('classify.paste') }}
    </button>
    <h2 v-if="store.batch" class="actions">
      <span class="grow">{{ $t('classify.batches') }}</span>
      <ActionMenu
        :label="$t('classify.more')"
        :actions="[
          [$t('classify.folder'), () => picker.withPath('folder', store.classify)],
          [$t('classify.files'), store.chooseFiles],
          [$t('classify.table'), () => picker.withPath('table', store.classify)],
          [$t('classify.inbox'), store.chooseInbox],
        ]"
      >
        <NButton size="tiny" quaternary type="primary" :aria-label="$t('classify.more')">
          <template #icon><Plus /></template>
          {{ $t('classify.add') }}
        </NButton>
      </ActionMenu>
    </h2>
    <SourceItem
      v-for="batch in library.batches"
      :key="batch.id"
      :source="batch"
      :current="store.pane === 'batch' && batch.id === store.batch?.id"
      :on-choose="() => store.show(batch.id)"
    />
    <button
      v-if="
        !showsGroups && store.pane === 'batch' && (groups.all.length || (groups.areNeeded && store.waiting))
      "
      class="item"
      @click="groups.isOpen = true"
    >
      <Shapes :size="15" />{{ $t('groups.title') }}
    </button>
    <GroupRail v-if="showsGroups" />
    <BatchClasses v-else-if="store.hasResults && store.pane === 'batch' && store.status !== 'untraced'" />
  </div>
</template>

<style scoped>
.rail {
  width: clamp(168px, 14vw, 208px);
}
h2.actions {
  padding: 10px 0 2px 10px;
}
</style>
