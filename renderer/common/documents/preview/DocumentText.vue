<script setup lang="ts">
import { Paperclip } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { explanationOf } from '../../../../shared/documents';
import { findMembers } from '../../../../shared/members';
import { call } from '../../host';
import { useJobs } from '../../stores/jobs';
import MarkedText from '../MarkedText.vue';

type Mark = { start: number; end: number; isFor?: boolean };

/** A document's text. A mail's attachments and a ZIP's members follow its own, each under its name. */
const props = defineProps<{ documentId: number; text: string; marks?: Mark[] }>();
const jobs = useJobs();

/** A stretch of the text without the space around it, and the marks that fall in it. */
function stretch(from: number, to: number): { text: string; marks: Mark[] } {
  const whole = props.text.slice(from, to);
  const start = to - whole.trimStart().length;
  const text = whole.trim();
  const inside = (props.marks ?? []).filter((mark) => mark.start >= start && mark.end <= start + text.length);
  return {
    text,
    marks: inside.map((mark) => ({ ...mark, start: mark.start - start, end: mark.end - start })),
  };
}

const headings = computed(() => findMembers(props.text));
const own = computed(() => stretch(0, headings.value[0]?.start ?? props.text.length));
const members = computed(() =>
  headings.value.map(({ nameStart, end, name, reason }, i) => ({
    name: stretch(nameStart, nameStart + name.length),
    body: stretch(end, headings.value[i + 1]?.start ?? props.text.length),
    reason,
    help: reason && explanationOf(name, reason),
  })),
);
const readScans = (): Promise<unknown> => call('library.readScans', { documentId: props.documentId });
</script>

<template>
  <MarkedText v-if="own.text" class="document-text" v-bind="own" />
  <section v-for="({ name, body, reason, help }, i) in members" :key="i" class="member">
    <h4 class="actions">
      <Paperclip :size="14" class="muted" />
      <MarkedText class="grow" v-bind="name" />
      <span v-if="reason" class="tag warning">{{ $t(`unreadable.${reason}.name`) }}</span>
    </h4>
    <MarkedText v-if="body.text" class="document-text" v-bind="body" />
    <p v-else-if="reason" class="actions small muted">
      <span class="grow">{{ $t(`unreadable.${help}.help`) }}</span>
      <NButton
        v-if="reason === 'needs-ocr'"
        size="tiny"
        :disabled="jobs.has('import', 'classify')"
        @click="readScans"
      >
        {{ $t('sources.readScans') }}
      </NButton>
    </p>
  </section>
</template>

<style scoped>
.member {
  margin: 10px 0;
  border: 1px solid var(--line);
  border-radius: 6px;
  overflow: hidden;
}
h4 {
  flex-wrap: nowrap;
  margin: 0;
  padding: 6px 12px;
  background: var(--panel);
  font-size: 13px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
h4 svg {
  flex: none;
}
.member > p {
  margin: 0;
  padding: 8px 12px;
  border-top: 1px solid var(--line-soft);
}
</style>
