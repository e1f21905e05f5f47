import type { Endpoint } from 'comlink';
import { serve } from './service.js';

serve(self as Endpoint);
