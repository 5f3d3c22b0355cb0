import { testSamples } from '@aoc/testkit';
import day from './index';

testSamples(day, import.meta.url);
