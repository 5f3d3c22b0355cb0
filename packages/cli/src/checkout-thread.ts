/** Where the days run, in a checkout. */
import { resolve } from 'node:path';
import { serve } from '@aoc/runner/serve';
import { loadableDays } from '@aoc/workspace/days';

serve(loadableDays(resolve(import.meta.dirname, '../../..')));
