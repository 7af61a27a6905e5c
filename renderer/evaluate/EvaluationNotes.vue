<script setup lang="ts">
// What to bear in mind about the scores, each with its cure where it has one.
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import type { ShownEvaluation } from '../../shared/evaluate/evaluation';
import { evaluationNotes, NOTES } from '../../shared/evaluate/notes';
import { useJobs } from '../common/stores/jobs';
import { useSettings } from '../common/stores/settings';
import { useEvaluate } from './store';

const props = defineProps<{ evaluation: ShownEvaluation }>();
const [store, jobs, settings] = [useEvaluate(), useJobs(), useSettings()];
const notes = computed(() => evaluationNotes(props.evaluation, settings.language));
</script>

<template>
  <p v-if="notes.cautions.length" class="caution strip">{{ notes.cautions.join(' ') }}</p>
  <p v-if="store.testSource?.offline" class="caution strip actions">
    <span class="grow">{{ NOTES[settings.language].offline(store.testSource.path) }}</span>
    <NButton text size="tiny" type="primary" @click="store.relinkTest">{{ $t('sources.relink') }}</NButton>
  </p>
  <p v-if="notes.outdated" class="caution strip actions" role="status">
    <span class="grow">{{ notes.outdated }}</span>
    <NButton text size="tiny" type="primary" :disabled="jobs.has('train')" @click="store.retrain">
      {{ $t('evaluate.measureAgain') }}
    </NButton>
  </p>
</template>
