<script setup lang="ts">
import { computed } from 'vue';
import { labelsOf, predictedLabels } from '../../../../shared/classes/label-sets';
import type { DocumentRow } from '../../../../shared/library';
import { confidence } from '../../format';
import RuleVerdict from '../../rules/RuleVerdict.vue';
import type { Certainty } from '../certainty';

const props = defineProps<{
  row: Pick<
    DocumentRow,
    'label' | 'otherLabels' | 'predicted' | 'otherPredicted' | 'confidence' | 'branch' | 'rules'
  > & {
    filedAs?: string | null;
  };
  certainty: Certainty;
  /** Colours the two classes of a mistake as the words that pull towards them are coloured. */
  showsMistake?: boolean;
}>();
const isMistake = computed(
  () =>
    props.showsMistake && props.row.label && props.row.predicted && props.row.label !== props.row.predicted,
);
const isUnfamiliar = computed(() =>
  props.certainty.kind === 'tie' ? !props.certainty.familiar : props.certainty.kind === 'unfamiliar',
);
</script>

<template>
  <dl v-if="row.label || row.filedAs || (row.predicted && !row.rules)" class="small">
    <template v-if="row.label">
      <dt>{{ $t('common.yourClass') }}</dt>
      <dd v-for="name in labelsOf(row)" :key="name" class="tag clip" :class="{ accent: isMistake }">
        {{ name }}
      </dd>
    </template>
    <template v-if="row.filedAs && row.filedAs !== row.label">
      <dt>{{ $t('verdict.filedAs') }}</dt>
      <dd class="tag clip">{{ row.filedAs }}</dd>
    </template>
    <template v-if="row.branch">
      <dt>{{ $t('verdict.sureOf') }}</dt>
      <dd class="tag accent clip">{{ row.branch }}</dd>
    </template>
    <template v-if="certainty.kind === 'tie'">
      <dt>{{ $t('verdict.tie') }}</dt>
      <template v-for="(name, position) in certainty.among" :key="name">
        <dd v-if="position" class="muted">{{ $t('verdict.or') }}</dd>
        <dd class="tag guess clip">{{ name }}</dd>
      </template>
    </template>
    <template v-else-if="row.predicted && !row.rules && certainty.kind !== 'pending'">
      <dt>
        {{
          $t(
            `verdict.${certainty.kind === 'sure' ? 'sure' : certainty.kind === 'unfamiliar' ? 'nearest' : 'guess'}`,
          )
        }}
      </dt>
      <dd
        v-for="name in predictedLabels(row)"
        :key="name"
        class="tag clip"
        :class="isMistake ? 'warning' : certainty.kind === 'sure' ? 'accent' : 'guess'"
      >
        {{ name }}
      </dd>
      <dd
        v-if="row.confidence !== null && certainty.kind !== 'unfamiliar' && certainty.kind !== 'stale'"
        class="muted"
      >
        {{ $t('common.likely', { share: confidence(row.confidence) }) }}
      </dd>
    </template>
  </dl>
  <RuleVerdict
    v-if="row.rules"
    :rules="row.rules"
    :is-overruled="Boolean(row.label ?? row.filedAs) || certainty.kind === 'declined'"
  />
  <p v-if="certainty.kind === 'stale'" class="why small unfamiliar">{{ $t('verdict.staleText') }}</p>
  <p v-else-if="row.branch" class="why small muted">{{ $t('verdict.branchText', { name: row.branch }) }}</p>
  <p v-else-if="certainty.kind === 'declined'" class="why small">{{ $t('verdict.declinedText') }}</p>
  <p v-else-if="certainty.kind === 'unproven'" class="why small muted">
    {{ $t('verdict.unprovenText', { n: certainty.precision }) }}
  </p>
  <p v-else-if="isUnfamiliar && !row.label" class="why small unfamiliar">
    {{ $t('verdict.unfamiliarText') }}
  </p>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  min-height: 22px;
  margin-top: 8px;
}
dt {
  color: var(--muted);
}
.tag {
  max-width: 100%;
}
dd + dt {
  margin-left: 8px;
}
.why {
  margin-top: 4px;
}
.unfamiliar {
  color: var(--warning);
}
</style>
