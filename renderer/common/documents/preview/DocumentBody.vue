<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import { hasPages } from '../../../../shared/pages';
import IconButton from '../../components/IconButton.vue';
import { count } from '../../format';
import { useLatest } from '../../latest';
import { whyNoText } from '../../rules/words';
import type { Mark } from '../marks';
import DocumentText from './DocumentText.vue';
import { usePagePictures } from './page-pictures';
import { rowTitle, type ShownDocument } from './shown';

/** A search's hits are marked in place of `marks`, which are the words behind a decision. */
const props = defineProps<{ document: ShownDocument; marks?: Mark[] }>();
const pictures = usePagePictures();
const isPaged = computed(() => !props.document.row && hasPages(props.document.name));
const page = ref(0);
const chosen = ref<'page' | 'text'>();
/** Hits can be marked only in the text, so a search shows that first. */
const wanted = computed(() => {
  if (props.document.reason) return 'page';
  return chosen.value ?? (pictures.prefersText || props.document.hits.length ? 'text' : 'page');
});

/** A short row has been read whole as its title, and is repeated only to mark words in it. */
const isOnlyTitle = computed(() => {
  const { row, text, hits } = props.document;
  return Boolean(row) && rowTitle(text) === text && !hits.length && !props.marks?.length;
});

let isGone = false;
onBeforeUnmount(() => (isGone = true));
const drawn = useLatest(
  () => (isPaged.value && wanted.value === 'page' ? page.value : undefined),
  (number) => pictures.draw(props.document.id, number, () => !isGone && number === page.value),
);
const showsPage = computed(() => isPaged.value && wanted.value === 'page' && drawn.value !== null);

function choose(view: 'page' | 'text'): void {
  [chosen.value, pictures.prefersText, page.value] = [view, view === 'text', 0];
}
</script>

<template>
  <p v-if="document.reason" class="unreadable muted">
    {{ whyNoText(document.name, document.reason, false) }}
  </p>
  <div v-if="isPaged && (!document.reason || (drawn && drawn.pages > 1))" class="switch actions small">
    <div v-if="!document.reason" class="segments">
      <button
        v-for="view in ['page', 'text'] as const"
        :key="view"
        :aria-pressed="wanted === view"
        @click="choose(view)"
      >
        {{ $t(`pages.${view}`) }}
      </button>
    </div>
    <span class="grow muted">{{ drawn === null ? $t('pages.none') : '' }}</span>
    <template v-if="drawn && drawn.pages > 1">
      <IconButton :icon="ChevronLeft" :label="$t('pages.previous')" :disabled="!page" @click="page--" />
      <span class="number muted">{{ page + 1 }} / {{ count(drawn.pages) }}</span>
      <IconButton
        :icon="ChevronRight"
        :label="$t('pages.next')"
        :disabled="page + 1 >= drawn.pages"
        @click="page++"
      />
    </template>
  </div>
  <template v-if="showsPage">
    <img
      v-if="drawn"
      class="paper"
      :src="`data:image/jpeg;base64,${drawn.base64}`"
      :alt="$t('pages.numbered', { n: page + 1 })"
    />
    <div v-else class="paper blank"></div>
  </template>
  <template v-else-if="!document.reason && !isOnlyTitle">
    <DocumentText
      :document-id="document.id"
      :text="document.text"
      :marks="document.hits.length ? document.hits : marks"
    />
    <p v-if="document.text.length < document.characters" class="small muted">
      {{ $t('common.cutShort', { n: count(document.characters) }) }}
    </p>
  </template>
</template>

<style scoped>
.unreadable,
.switch {
  margin-top: 10px;
}
.segments {
  display: flex;
  flex: none;
  padding: 2px;
  border-radius: 6px;
  background: var(--hover);
}
.segments button {
  padding: 1px 10px;
  border-radius: 4px;
  color: var(--muted);
}
.segments [aria-pressed='true'] {
  background: var(--surface);
  color: var(--text);
}
.paper {
  display: block;
  max-width: 100%;
  margin: 10px auto 0;
  border: 1px solid var(--line);
  border-radius: 4px;
}
.blank {
  aspect-ratio: 1 / 1.414;
  background: var(--panel);
}
</style>
