import { describe } from 'vitest';
import { MemoryStore } from '../../shared/engine/storage/memory-store.ts';
import { storeSuite } from './store-suite.ts';

describe('the store in memory', () => storeSuite(async () => new MemoryStore()));
