// The worker that every entry starts with. It has a game's jobs alone.
import type { Endpoint } from 'comlink';
import { serve } from './service.js';

serve(self as Endpoint);
