<script setup lang="ts">
// A document in two lines: a file's name over the start of its text, or a row's text over its other cells.
import { MessageSquareText } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { joinLabels, labelsOf, predictedLabels } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import { documentName } from '../../format';
import { whyNoText } from '../../rules/words';
import { fieldLine } from '../fields/field-text';
import MarkedText from '../MarkedText.vue';
import { joinStretches } from '../marks';

/** With `showsMistake`, the second line has the person's class and then the model's instead. */
const props = defineProps<{ row: DocumentRow; showsMistake?: boolean }>();
const { t } = useI18n();

const lines = computed(() => {
  const { sheet, row, name, excerpt, cells, reason, hits } = props.row;
  if (row && excerpt) {
    const place = [...(sheet ? [sheet] : []), t('tables.row', { n: row })].map((text) => ({
      text,
      marks: [],
    }));
    // A cell that a search has found comes first, so that it is in view.
    const others = (cells?.length ? cells : [name])
      .map((text, i) => ({ text, marks: hits?.cells?.[i] ?? [] }))
      .sort((a, b) => Number(!a.marks.length) - Number(!b.marks.length));
    return {
      title: { text: excerpt, marks: hits?.excerpt },
      detail: joinStretches([...place, ...others], ' · '),
    };
  }
  return {
    title: { text: documentName(props.row), marks: row ? [] : hits?.name },
    detail: reason ? { text: whyNoText(name, reason) } : { text: excerpt ?? '', marks: hits?.excerpt },
  };
});
/** A row's cells say the same, and a passage that a search has found needs the room. */
const fields = computed(() => {
  const { row, fields, hits } = props.row;
  return !row && (hits?.excerpt.length ? fields.date : fieldLine(fields));
});
const mistake = computed(() => [labelsOf(props.row), predictedLabels(props.row)].map(joinLabels).join(' → '));
</script>

<template>
  <div class="grow">
    <MarkedText class="name clip" v-bind="lines.title" />
    <p v-if="showsMistake" class="small muted clip" :title="mistake">{{ mistake }}</p>
    <MarkedText
      v-else-if="row.hits?.note.length"
      class="detail small muted clip"
      :text="row.note!"
      :marks="row.hits.note"
    />
    <div v-else class="second small">
      <span v-if="fields" class="fields clip">{{ fields }}</span><MarkedText
        class="detail muted clip grow"
        v-bind="lines.detail"
      />
    </div>
  </div>
  <span v-if="row.note" class="noted muted" :title="row.note"><MessageSquareText :size="14" /></span>
</template>

<style scoped>
.noted {
  display: flex;
}
/* Where the fields leave room for only a letter or two, the text wraps out of sight. */
.second {
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
  height: 1lh;
  overflow: clip;
}
.second .detail {
  flex-basis: 4em;
}
.fields {
  font-variant-numeric: tabular-nums;
}
.name {
  font-weight: 500;
}
</style>
