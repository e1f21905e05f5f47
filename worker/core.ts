// A lazy entry's worker, which starts with a game's jobs alone.
import type { Endpoint } from 'comlink';
import { serve } from './service.js';

serve(self as Endpoint);
