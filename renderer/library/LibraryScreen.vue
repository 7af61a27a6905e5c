<script setup lang="ts">
import { BookmarkPlus, Download, RefreshCw, X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, ref } from 'vue';
import { FIELD_NAMES, isFiltered } from '../../shared/fields';
import { useClassList } from '../common/class-list/store';
import ActionMenu from '../common/components/ActionMenu.vue';
import IconButton from '../common/components/IconButton.vue';
import JobProgress from '../common/components/JobProgress.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import FieldFilters from '../common/documents/fields/FieldFilters.vue';
import FieldTools from '../common/documents/fields/FieldTools.vue';
import UndoButton from '../common/documents/labelling/UndoButton.vue';
import { exportActions, type Counts } from '../common/documents/list/exporting';
import ListTools from '../common/documents/list/ListTools.vue';
import { noHitsText } from '../common/documents/list/no-hits';
import { count, documents } from '../common/format';
import PackOffer from '../common/pack/PackOffer.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import RuleOffer from '../common/rules/RuleOffer.vue';
import ScanNotice from '../common/sources/ScanNotice.vue';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import ClassRail from './ClassRail.vue';
import ListedStart from './ListedStart.vue';
import FirstSteps from './FirstSteps.vue';
import RemovedDocuments from './RemovedDocuments.vue';
import { useFieldView } from './field-view';
import { useSearches } from './searches';
import { useLibrary } from './store';

const { library } = storeToRefs(useOverview());
const store = useLibrary();
const jobs = useJobs();
const classList = useClassList();
const navigation = useNavigation();
const { go } = navigation;
const fieldView = useFieldView();
const searches = useSearches();
const isStarted = computed(
  () => library.value.sources.length + library.value.documents + library.value.removed > 0,
);
const description = computed(
  () => library.value.classes.find(({ id }) => id === store.scope.classId)?.description,
);
const found = ref<Counts>({ exact: 0, loose: 0 });
</script>

<template>
  <ScreenFrame
    :title="$t('library.title')"
    :summary="
      isStarted
        ? $t(
            'common.inClasses',
            { documents: documents(library.documents), n: library.classes.length },
            library.classes.length,
          )
        : ''
    "
    :on-paths="store.addAll"
  >
    <template v-if="isStarted" #actions>
      <UndoButton />
      <NButton quaternary :disabled="jobs.has('import')" @click="store.rescan">
        <template #icon><RefreshCw /></template>
        {{ $t('sources.rescan') }}
      </NButton>
      <ChoosePath :folder="$t('library.addFolder')" :table="$t('library.addTable')" :on-path="store.add" />
      <NButton
        v-if="!library.counts.confirmed && !library.filings.length"
        type="primary"
        @click="go('classify')"
      >
        {{ $t('library.next') }}
      </NButton>
    </template>
    <template v-if="isStarted">
      <ClassRail />
      <RemovedDocuments v-if="store.scope.removed" />
      <div v-else class="column">
        <div class="tools">
          <ListTools
            v-model="store.view"
            :sorts="['name', ...FIELD_NAMES, 'class', 'type', 'added']"
            :types="library.types"
          />
          <FieldTools v-model:filters="fieldView.showsFilters" v-model:columns="fieldView.showsColumns" />
          <span class="count number small muted" role="status">{{
            found.loose && !store.view.like
              ? $t('finding.found', { exact: count(found.exact), loose: count(found.loose) })
              : documents(found.exact + found.loose)
          }}</span>
          <IconButton
            v-if="searches.canSave"
            :icon="BookmarkPlus"
            :label="$t('finding.save')"
            @click="searches.save"
          />
          <ActionMenu :label="$t('finding.export')" :actions="exportActions(store.query, found)">
            <IconButton
              :icon="Download"
              :label="$t('finding.export')"
              :disabled="!(found.exact + found.loose)"
            />
          </ActionMenu>
        </div>
        <FieldFilters v-if="fieldView.showsFilters" v-model="store.view" :query="store.query" />
        <div v-if="store.view.like" class="meaning actions">
          <span class="clip">{{
            navigation.like?.id === store.view.like
              ? $t('finding.likeName', navigation.like)
              : $t('finding.likeAny')
          }}</span>
          <IconButton :icon="X" :label="$t('finding.likeEnd')" @click="store.view = {}" />
        </div>
        <PackOffer
          v-if="store.view.search && !found.exact && !found.loose"
          :reason="$t('finding.packOffer')"
        />
        <p v-if="store.scope.status" class="meaning">{{ $t(`library.help.${store.scope.status}`) }}</p>
        <p v-if="description" class="meaning">{{ description }}</p>
        <ScanNotice
          v-if="!jobs.has('import')"
          :scans="library.sources.reduce((sum, { scans }) => sum + scans, 0)"
        />
        <RuleOffer />
        <DocumentBrowser
          :query="store.query"
          :empty-text="
            store.view.like
              ? $t('finding.noneLike')
              : store.view.search || store.view.type || isFiltered(store.view)
                ? noHitsText(store.query, Object.keys(store.scope).length > 0)
                : $t('library.noDocuments')
          "
          :sort-by="
            fieldView.showsColumns ? (order) => (store.view = { ...store.view, ...order }) : undefined
          "
          @count="(_, counts) => (found = counts)"
        />
      </div>
    </template>
    <JobProgress v-else-if="jobs.has('import')" class="waiting" :job="jobs.ofKind('import')!" />
    <ListedStart v-else-if="classList.listed.length || library.classes.some(({ rules }) => rules)" />
    <FirstSteps v-else />
  </ScreenFrame>
</template>

<style scoped>
.count {
  margin-left: auto;
}
</style>
