import { recall, remember } from '../../connection/memory.ts';
import { remembered } from '../../controls/remembered.ts';

/** Whether this device outlines the animals that can hide, for someone who could not otherwise find them. */
export const outlinesAll = remembered(() => recall('outlines') !== undefined);

export const setOutlinesAll = (on: boolean): void => remember('outlines', on ? 'yes' : undefined);
