<script setup lang="ts">
import { NButton, NSelect } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { isVouched } from '../../../shared/deciders';
import { filingDate, isYearInDoubt, type PlannedFile } from '../../../shared/filing';
import VirtualList from '../../common/components/VirtualList.vue';
import { count, documents } from '../../common/format';
import DateInput from './DateInput.vue';
import type { DateField, Draft } from './draft';
import NameInput from './NameInput.vue';

const ALL = 'all';
/** What the list can be narrowed to. */
const FILTERS: Record<string, (file: PlannedFile) => unknown> = {
  named: ({ isNamed }) => isNamed,
  spare: ({ spare }) => spare,
  doubtful: isYearInDoubt,
  ...Object.fromEntries(
    filingDate.shape.source.options.map((source) => [
      source,
      ({ date }: PlannedFile) => date?.source === source,
    ]),
  ),
};

const props = defineProps<{
  files: PlannedFile[];
  leftOut: Set<number>;
  wanted: Set<number>;
  refused: Draft['refused'];
  withMonth: boolean;
}>();
const emit = defineEmits<{
  include: [files: PlannedFile[], isIncluded: boolean];
  date: [field: DateField, files: PlannedFile[], typed: string];
  name: [file: PlannedFile, typed: string];
  want: [file: PlannedFile, isWanted: boolean];
}>();
const { t } = useI18n();

const from = (source: string): PlannedFile[] => props.files.filter(FILTERS[source]!);
const sources = computed(() =>
  Object.keys(FILTERS).flatMap((value) => {
    const size = from(value).length;
    return size ? { value, label: t(`filing.filters.${value}`, { n: count(size) }) } : [];
  }),
);
const source = ref<string>(ALL);
watch(sources, (now) => now.some(({ value }) => value === source.value) || (source.value = ALL));

const folderOf = ({ to }: PlannedFile): string => to.replace(/[^/]*$/, '');
const stemOf = ({ to, ending = '' }: PlannedFile): string =>
  to.slice(to.lastIndexOf('/') + 1, to.length - ending.length);

const listed = computed(() => (source.value === ALL ? props.files : from(source.value)));
const dated = computed(() => listed.value.filter(({ date }) => date));
</script>

<template>
  <div class="column">
    <div class="head actions small">
      <NSelect
        v-if="sources.length"
        v-model:value="source"
        class="sources"
        size="tiny"
        :options="[{ value: ALL, label: documents(files.length) }, ...sources]"
        :consistent-menu-width="false"
        :aria-label="$t('filing.filter')"
      />
      <span v-else class="muted">{{ documents(files.length) }}</span>
      <span class="grow"></span>
      <template v-if="dated.length > 1">
        <span class="muted">{{ $t('filing.dateAll') }}</span>
        <DateInput
          :key="`${source} ${listed[0]?.to}`"
          :refused="refused.get('all')"
          :with-month="withMonth"
          :label="$t('filing.dateAll')"
          @enter="emit('date', 'all', dated, $event)"
        />
        <span class="source"></span>
      </template>
    </div>
    <VirtualList
      v-slot="{ item: file }"
      class="box grow"
      :items="listed"
      :row-height="44"
      role="list"
      tabindex="0"
    >
      <div
        :key="`${file.documentId} ${file.from}`"
        class="row actions"
        :class="{ out: leftOut.has(file.documentId) }"
        role="listitem"
      >
        <input
          type="checkbox"
          :checked="!leftOut.has(file.documentId)"
          :aria-label="$t('filing.include', { name: file.from })"
          @change="emit('include', [file], leftOut.has(file.documentId))"
        />
        <div class="grow">
          <p class="actions">
            <span class="clip" :title="file.from">{{ file.from }}</span>
            <span v-if="isVouched(file.decidedBy)" class="tag accent">{{ $t('filing.confirmed') }}</span>
            <span v-if="file.decidedBy === 'rule'" class="tag">{{ $t('rules.says') }}</span>
            <span v-if="file.isNamed" class="tag">{{ $t('filing.named') }}</span>
            <span v-if="file.spare" class="tag warning">{{ $t(`filing.spares.${file.spare.kind}`) }}</span>
            <span v-if="file.isRefiled" class="tag">{{ $t('filing.refiled') }}</span>
            <span v-if="file.wasCopied" class="tag">{{ $t('filing.wasCopied') }}</span>
            <span v-if="file.isFiledAgain" class="tag warning">{{ $t('filing.filedAgain') }}</span>
            <span v-if="file.isRenamed" class="tag warning">{{ $t('filing.renamed') }}</span>
            <span v-if="file.otherYear" class="tag warning">
              {{
                $t(file.date?.source === 'name' ? 'filing.textSays' : 'filing.nameSays', {
                  year: file.otherYear,
                })
              }}
            </span>
            <span v-if="file.isYearGuessed" class="tag warning" :title="$t('filing.guessedYearHelp')">{{
              $t('filing.guessedYear')
            }}</span>
            <span v-if="file.isYearFar" class="tag warning" :title="$t('filing.farYearHelp')">{{
              $t('filing.farYear')
            }}</span>
          </p>
          <p class="destination small muted" :title="file.to">
            <span class="folder clip">→ {{ folderOf(file) }}</span>
            <NameInput
              v-if="file.ending !== undefined"
              :stem="stemOf(file)"
              :ending="file.ending"
              :is-new="file.isNamed"
              :label="$t('filing.nameOf', { name: file.from })"
              @enter="emit('name', file, $event)"
            />
            <span v-else-if="file.spare" class="kept clip" :title="file.spare.of">{{
              $t('filing.keptInstead', { name: file.spare.of })
            }}</span>
            <span v-else class="clip">{{ stemOf(file) }}</span>
          </p>
        </div>
        <NButton
          v-if="file.spare?.kind === 'version' || wanted.has(file.documentId)"
          size="tiny"
          @click="emit('want', file, Boolean(file.spare))"
        >
          {{ $t(file.spare ? 'filing.fileToo' : 'filing.setAside') }}
        </NButton>
        <template v-if="file.date">
          <DateInput
            :date="file.date"
            :refused="refused.get(file.documentId)"
            :with-month="withMonth"
            :label="$t('filing.dateOf', { name: file.from })"
            @enter="emit('date', file.documentId, [file], $event)"
          />
          <span class="source small" :class="file.date.source === 'file' ? 'warned' : 'muted'">
            {{ $t(`filing.yearFrom.${file.date.source}`) }}
          </span>
        </template>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.box,
.head {
  scrollbar-gutter: stable;
}
.head {
  height: 36px;
  padding: 0 12px;
  overflow: hidden;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
.sources {
  width: 210px;
}
.row {
  padding: 0 12px;
  border-bottom: 1px solid var(--line-soft);
  line-height: 1.35;
}
.out .grow {
  opacity: 0.5;
}
.tag {
  padding: 0 6px;
}
.destination {
  display: flex;
  align-items: baseline;
  height: 19px;
}
.folder {
  flex: none;
  max-width: 50%;
}
.kept {
  margin-left: 12px;
}
.source {
  flex: none;
  width: 76px;
  white-space: nowrap;
}
</style>
