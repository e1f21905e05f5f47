// Both classes with every feature, and no tag defined.
import workerSource from 'virtual:worker/main';
import { setSolver } from './client/launch.js';
import './loaders/eager.js';

export * from './ui/api.js';

// Few pages forbid a worker, so the page's own copy of the solver is fetched only then.
setSolver({ workerSource, loadService: () => import('../worker/full-service.js') });
