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
  /** For a list whose rows all have one class. */
  confidenceOnly?: boolean;
  /** The person's class, and then the model's. */
  showsBoth?: boolean;
}>();
const className = computed(() =>
  props.showsBoth ? joinLabels(predictedLabels(props.row)) : shownLabels(props.row)[0],
);
/** A row has room for one name; the rest are counted, and named in the preview. */
const others = computed(() => (props.showsBoth ? [] : shownLabels(props.row).slice(1)));
/** False if another model filed it under another class, to which this model's confidence does not apply. */
const isModels = computed(() => !props.row.filedAs || props.row.filedAs === props.row.predicted);
const isGuess = computed(() => !props.row.label && !props.row.filedAs && props.standing.kind !== 'sure');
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
    :class="{ both: showsBoth, guess: isGuess }"
    :title="showsBoth ? `${joinLabels(labelsOf(row))} → ${className}` : className"
    ><template v-if="showsBoth"
      ><span class="clip own">{{ joinLabels(labelsOf(row)) }}</span
      ><span class="clip answer">→ {{ className }}</span></template
    ><template v-else>{{ className }}</template></span
  >
  <span
    v-if="others.length && (!confidenceOnly || row.confirmed)"
    class="tag others"
    :class="{ guess: isGuess }"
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
/* Where room is short, the person's own class is cut before the model's. */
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
