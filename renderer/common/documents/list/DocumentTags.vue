<script setup lang="ts">
import { TriangleAlert, UserCheck } from '@lucide/vue';
import { computed } from 'vue';
import { joinLabels, labelsOf, predictedLabels, shownLabels } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import { confidence } from '../../format';
import type { Standing } from '../standing';

const props = defineProps<{
  row: DocumentRow;
  standing: Standing;
  confidenceOnly?: boolean;
  showsBoth?: boolean;
}>();
const className = computed(() =>
  props.showsBoth ? joinLabels(predictedLabels(props.row)) : shownLabels(props.row)[0],
);
/** A row has room for one name; the rest are counted, and named in the preview. */
const others = computed(() => (props.showsBoth ? [] : shownLabels(props.row).slice(1)));
/** The model's confidence says nothing of a class that the document was filed under by another model. */
const isModels = computed(() => !props.row.filedAs || props.row.filedAs === props.row.predicted);
</script>

<template>
  <span v-if="row.missing" class="tag warning">{{ $t('library.views.missing') }}</span>
  <span v-if="row.reason && !row.label" class="tag warning">{{ $t(`unreadable.${row.reason}.name`) }}</span>
  <span
    v-else-if="row.branch && !confidenceOnly"
    class="tag clip"
    :title="$t('verdict.branchText', { name: row.branch })"
    >{{ row.branch }}/?</span
  >
  <span
    v-else-if="className && (!confidenceOnly || row.confirmed)"
    class="tag clip"
    :class="{ both: showsBoth, guess: !row.label && !row.filedAs && standing.kind !== 'sure' }"
    :title="showsBoth ? `${joinLabels(labelsOf(row))} → ${className}` : className"
    ><template v-if="showsBoth"
      ><span class="clip own">{{ joinLabels(labelsOf(row)) }}</span
      ><span class="clip answer">→ {{ className }}</span></template
    ><template v-else>{{ className }}</template></span
  >
  <span
    v-if="others.length && (!confidenceOnly || row.confirmed)"
    class="tag others"
    :class="{ guess: !row.label && !row.filedAs && standing.kind !== 'sure' }"
    :title="joinLabels(others)"
    >+{{ others.length }}</span
  >
  <span v-if="row.confirmed && row.label" class="confidence confirmed" :title="$t('library.views.confirmed')"
    ><UserCheck :size="14"
  /></span>
  <span v-else-if="row.branch && !confidenceOnly" class="confidence"></span>
  <span
    v-else-if="standing.kind === 'unproven'"
    class="unproven small muted"
    :title="$t('verdict.unprovenText', { n: standing.precision })"
    >{{ $t('verdict.unproven') }}</span
  >
  <span
    v-else-if="row.confidence !== null && row.familiar && isModels"
    class="confidence number small muted"
    :title="$t('common.confidence')"
  >
    {{ confidence(row.confidence) }}
  </span>
  <span v-else-if="!row.familiar" class="confidence unfamiliar" :title="$t('verdict.unfamiliar')"
    ><TriangleAlert :size="14"
  /></span>
</template>

<style scoped>
.confidence {
  flex: none;
  width: 30px;
}
.unproven,
.others {
  flex: none;
}
.tag.both {
  display: flex;
  gap: 4px;
  max-width: 64%;
}
/* The person's own class gives way first: the model's is the news. */
.own {
  flex-shrink: 1000;
}
.answer {
  flex: none;
  max-width: 100%;
}
.confirmed {
  display: flex;
  justify-content: end;
  width: auto;
  color: var(--accent);
}
.unfamiliar {
  display: flex;
  justify-content: end;
  color: var(--warning);
}
</style>
