<script setup lang="ts">
import { Paperclip } from '@lucide/vue';
import { computed } from 'vue';
import { explanationOf } from '../../../../shared/documents';
import { findMembers } from '../../../../shared/members';
import MarkedText from '../MarkedText.vue';
import { stretchOf, type Mark, type MarkedStretch } from '../marks';
import { unwrap } from './unwrapping';

/** A document's text. A mail's attachments and a ZIP's members follow its own, each under its name. */
const props = defineProps<{ text: string; marks?: Mark[] }>();

const stretch = (from: number, to?: number): MarkedStretch =>
  stretchOf({ text: props.text, marks: props.marks ?? [] }, from, to);

const headings = computed(() => findMembers(props.text));
const own = computed(() => unwrap(stretch(0, headings.value[0]?.start)));
const members = computed(() =>
  headings.value.map(({ nameStart, end, name, reason }, i) => ({
    name: stretch(nameStart, nameStart + name.length),
    body: unwrap(stretch(end, headings.value[i + 1]?.start)),
    reason,
    help: reason && explanationOf(name, reason),
  })),
);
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
    <p v-else-if="reason" class="small muted">{{ $t(`unreadable.${help}.help`) }}</p>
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
  margin: 0;
  padding: 6px 12px;
  background: var(--panel);
  font-size: 13px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.member > p {
  margin: 0;
  padding: 8px 12px;
  border-top: 1px solid var(--line-soft);
}
</style>
