import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { toGuileiError } from '../shared/errors';
import AppShell from './app/AppShell.vue';
import { takeCommands } from './app/commands';
import './app/style.css';
import './app/layout.css';
import { useJobs } from './common/stores/jobs';
import { useNotices } from './common/stores/notices';
import { useOverview } from './common/stores/overview';
import { useSettings } from './common/stores/settings';
import { i18n } from './locales';

const app = createApp(AppShell).use(createPinia()).use(i18n);

// Every failed call ends up here, so no screen needs error handling of its own.
const { report } = useNotices();
app.config.errorHandler = report;
window.addEventListener('unhandledrejection', (event) => {
  report(event.reason);
  // A failure that has a message for the user is no fault of the program, and stays out of the console.
  if (toGuileiError(event.reason).failure.code !== 'unexpected') event.preventDefault();
});

await Promise.all([useSettings().load(), useOverview().refresh(), useJobs().follow()]).catch(report);
app.mount('#app');
takeCommands();
