// The service with every feature's jobs in it from the start.
import { addJobs, type JobModule } from './job-table.js';

export { serve } from './service.js';

const modules = import.meta.glob<JobModule>(['./*-jobs.ts', '!./puzzle-jobs.ts'], { eager: true });
for (const path in modules) addJobs(/\w+/.exec(path)![0], modules[path]);
