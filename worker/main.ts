import type { Endpoint } from 'comlink';
import { serve } from './full-service.js';

serve(self as Endpoint);
