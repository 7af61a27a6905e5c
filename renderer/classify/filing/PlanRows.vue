<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { isVouched } from '../../../shared/deciders';
import { filingDate, type PlannedFile } from '../../../shared/filing';
import VirtualList from '../../common/components/VirtualList.vue';
import { count, documents } from '../../common/format';
import DateInput from './DateInput.vue';
import type { DateField, Draft } from './draft';
import { isYearInDoubt } from './given-date';

const [ALL, DOUBTFUL] = ['all', 'doubtful'];

const props = defineProps<{
  files: PlannedFile[];
  leftOut: Set<number>;
  refused: Draft['refused'];
  withMonth: boolean;
}>();
const emit = defineEmits<{
  include: [files: PlannedFile[], isIncluded: boolean];
  date: [field: DateField, files: PlannedFile[], typed: string];
}>();
const { t } = useI18n();

const from = (source: string): PlannedFile[] =>
  props.files.filter((file) => (source === DOUBTFUL ? isYearInDoubt(file) : file.date?.source === source));
const sources = computed(() =>
  [DOUBTFUL, ...filingDate.shape.source.options].flatMap((value) => {
    const size = from(value).length;
    return size ? { value, label: t(`filing.yearsFrom.${value}`, { n: count(size) }) } : [];
  }),
);
const source = ref<string>(ALL);
watch(sources, (now) => now.some(({ value }) => value === source.value) || (source.value = ALL));

/** Its folder, and its name too where that changes. */
const destination = ({ to, isRenamed }: PlannedFile): string => (isRenamed ? to : to.replace(/[^/]*$/, ''));

const listed = computed(() => (source.value === ALL ? props.files : from(source.value)));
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
        :aria-label="$t('filing.bySource')"
      />
      <span v-else class="muted">{{ documents(files.length) }}</span>
      <span class="grow"></span>
      <template v-if="sources.length && listed.length > 1">
        <span class="muted">{{ $t('filing.dateAll') }}</span>
        <DateInput
          :key="`${source} ${listed[0]?.to}`"
          :refused="refused.get('all')"
          :with-month="withMonth"
          :label="$t('filing.dateAll')"
          @enter="emit('date', 'all', listed, $event)"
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
            <span v-if="file.isYearFar" class="tag warning" :title="$t('filing.farYearHelp')">{{
              $t('filing.farYear')
            }}</span>
          </p>
          <p class="clip small muted" :title="file.to">→ {{ destination(file) }}</p>
        </div>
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
.source {
  flex: none;
  width: 76px;
  white-space: nowrap;
}
</style>
