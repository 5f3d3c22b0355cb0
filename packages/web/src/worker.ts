import { DAYS } from './days';
import { runJob } from './job';
import type { Job } from './messages';

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void runJob(DAYS, data, (update) => postMessage(update)),
);
