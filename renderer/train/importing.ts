import { call } from '../common/host';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useQuestions } from '../common/stores/questions';
import { i18n } from '../locales';

const { t } = i18n.global;

export async function importModel(path: string): Promise<void> {
  await useOverview().after(call('models.import', { path }));
  useNavigation().go('models');
}

/** For a model that was opened from outside the app. */
export async function offerModel(path: string): Promise<void> {
  const question = {
    title: t('models.import'),
    text: t('models.importText', { path }),
    action: t('models.doImport'),
  };
  if (await useQuestions().confirm(question)) await importModel(path);
}
