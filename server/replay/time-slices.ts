export { SLICE_MILLISECONDS } from '../time-slices.ts';
