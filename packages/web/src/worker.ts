import days from 'virtual:days';
import { runJob } from './job';
import type { Job } from './messages';

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void runJob(days, data, (update) => postMessage(update)),
);
