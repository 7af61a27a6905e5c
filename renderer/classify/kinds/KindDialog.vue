<script setup lang="ts">
// Names a ready group, and offers the rule that sends later files of its kind the same way.
import { NCheckbox, NInput } from 'naive-ui';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { classesHolding, typedPath } from '../../../shared/classes/typed';
import { MAX_NAME_LENGTH } from '../../../shared/names';
import { isFileKind } from '../../../shared/rules/kinds';
import type { KindGroup } from '../../../shared/rules/rule-calls';
import { kindNamed } from '../../../shared/rules/written';
import { useAttempt } from '../../common/attempt';
import FormDialog from '../../common/components/FormDialog.vue';
import { useEdits } from '../../common/documents/edits';
import { documents } from '../../common/format';
import { call } from '../../common/host';
import RulePreview from '../../common/rules/RulePreview.vue';
import { useRules } from '../../common/rules/store';
import { kindCount, kindName } from '../../common/rules/words';
import { useModels } from '../../common/stores/models';
import { useOverview } from '../../common/stores/overview';

const OFFERED_CLASSES = 12;

const props = defineProps<{ batchId: number; group: KindGroup }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const [{ batchId, group }, overview] = [props, useOverview()];
const { isBusy, failure, attempt } = useAttempt();

/** A class that is called 照片 or Installers is surely meant for them. */
const fitting = overview.library.classes.find(
  (one) => kindNamed(one.levels?.at(-1) ?? one.name) === group.kind,
);
const proposed = fitting?.name ?? (isFileKind(group.kind) ? kindName(group.kind) : '');
const name = ref(proposed);
const makesRule = ref(true);
/** The classes that there are: at first all, and then those that hold what was typed. */
const offered = computed(() =>
  classesHolding(name.value === proposed ? '' : name.value, overview.library.classes)
    .filter((one) => one.name !== name.value)
    .slice(0, OFFERED_CLASSES),
);

const submit = (): Promise<void> =>
  attempt(async () => {
    const typed = typedPath(name.value.trim(), useModels().classNames);
    if (makesRule.value) await useRules().add(group.kind, typed);
    else {
      await call('rules.decline', { kind: group.kind });
      await useEdits().edit(call('rules.nameGroup', { batchId, kind: group.kind, name: typed }), (reached) =>
        t('edits.labelled', { documents: documents(reached), name: name.value.trim() }),
      );
    }
    emit('close');
  });
</script>

<template>
  <FormDialog
    :title="$t('rules.nameGroup', { files: kindCount(group.kind, group.size) })"
    :width="460"
    :action="$t(makesRule ? 'rules.accept' : 'rules.labelThese')"
    :is-complete="Boolean(name.trim()) && !isBusy"
    :failure="failure"
    :on-submit="submit"
    :on-cancel="() => emit('close')"
  >
    <div class="fields">
      <NInput
        v-model:value="name"
        :maxlength="MAX_NAME_LENGTH"
        :placeholder="$t('edits.chooseClass')"
        :input-props="{ 'aria-label': $t('common.class') }"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <p v-if="offered.length" class="chips">
        <button v-for="one in offered" :key="one.id" class="tag clip" @click="name = one.name">
          {{ one.name }}
        </button>
      </p>
      <NCheckbox v-model:checked="makesRule">{{ $t('rules.fromNowOn') }}</NCheckbox>
      <RulePreview v-if="makesRule" :asked="{ label: name, rules: [{ field: 'kind', value: group.kind }] }" />
    </div>
  </FormDialog>
</template>

<style scoped>
.fields {
  display: flex;
  flex-direction: column;
  gap: 12px;
}
</style>
