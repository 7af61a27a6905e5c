<script setup lang="ts">
import { Dices, Sparkles, TriangleAlert, UserCheck } from '@lucide/vue';
import { computed } from 'vue';
import { joinLabels, shownLabels } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import { confidence } from '../../format';
import { rulesInWords, shownKind } from '../../rules/words';
import type { Certainty } from '../certainty';
import CopyTag from './CopyTag.vue';

const props = defineProps<{
  row: DocumentRow;
  certainty: Certainty;
  /** For a list that names the classes elsewhere. */
  confidenceOnly?: boolean;
}>();
const className = computed(() => shownLabels(props.row)[0]);
/** A row has room for one name; the rest are counted, and named in the preview. */
const others = computed(() => shownLabels(props.row).slice(1));
/** False if another model filed it under another class, to which this model's confidence does not apply. */
const isModels = computed(() => !props.row.filedAs || props.row.filedAs === props.row.predicted);
/** A batch's list says so by the confidence instead. */
const isFiledByModel = computed(() => props.row.decidedBy === 'model' && !props.row.predicted);
const kind = computed(() => props.row.reason && shownKind(props.row.name, props.row.reason));
const isGuess = computed(() => !props.row.label && !props.row.filedAs && props.certainty.kind !== 'sure');
</script>

<template>
  <CopyTag v-if="row.copy" :mark="row.copy" />
  <span v-if="row.isDrawn" class="actions muted" :title="$t('review.drawn')"><Dices :size="14" /></span>
  <span v-if="row.missing" class="tag warning">{{ $t('library.views.missing') }}</span>
  <span v-if="certainty.kind === 'conflict'" class="tag warning">{{ $t('rules.conflict') }}</span>
  <span v-else-if="row.reason && !className" :class="kind ? 'kind small muted' : 'tag warning'">{{
    $t(kind ? `rules.kinds.${kind}.one` : `unreadable.${row.reason}.name`)
  }}</span>
  <span v-else-if="certainty.kind === 'declined'" class="small muted">{{
    $t('library.views.unlabelled')
  }}</span>
  <span
    v-else-if="row.branch && !confidenceOnly"
    class="tag clip"
    :title="$t('verdict.branchText', { name: row.branch })"
    >{{ row.branch }}/?</span
  >
  <span
    v-else-if="className && (!confidenceOnly || row.decidedBy === 'person')"
    class="tag clip"
    :class="{ guess: isGuess }"
    :title="className"
    >{{ className }}</span
  >
  <span
    v-if="others.length && (!confidenceOnly || row.decidedBy === 'person')"
    class="tag others"
    :class="{ guess: isGuess }"
    :title="joinLabels(others)"
    >+{{ others.length }}</span
  >
  <span
    v-if="(row.decidedBy === 'person' && row.label) || certainty.kind === 'declined'"
    class="confidence confirmed"
    :title="$t('library.views.confirmed')"
    ><UserCheck :size="14"
  /></span>
  <span
    v-else-if="row.decidedBy === 'rule'"
    class="by-rule small muted"
    :title="rulesInWords(row.rules ?? [])"
    >{{ $t('rules.mark') }}</span
  >
  <span v-else-if="isFiledByModel" class="confidence by-model" :title="$t('library.views.filed')"
    ><Sparkles :size="14"
  /></span>
  <span v-else-if="row.branch && !confidenceOnly" class="confidence"></span>
  <span
    v-else-if="certainty.kind === 'stale'"
    class="unproven small muted"
    :title="$t('verdict.staleText')"
    >{{ $t('verdict.stale') }}</span
  >
  <span
    v-else-if="certainty.kind === 'unproven'"
    class="unproven small muted"
    :title="$t('verdict.unprovenText', { n: certainty.precision })"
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
.by-rule {
  min-width: 30px;
  text-align: end;
}
.by-rule,
.kind,
.unproven,
.others {
  flex: none;
}
.confirmed,
.by-model {
  display: flex;
  justify-content: end;
  width: auto;
  color: var(--muted);
}
.confirmed {
  color: var(--accent);
}
.unfamiliar {
  display: flex;
  justify-content: end;
  color: var(--warning);
}
</style>
