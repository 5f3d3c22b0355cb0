/** Where the days run, in an installed package. */
import { serve } from '@aoc/runner/serve';
import days from 'virtual:days';

serve(days);
