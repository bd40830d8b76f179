// Adds every sprite that only ecosystems use. This file is lazy loaded, to keep them out of the first load.

import './land-art.ts';
import './water-art.ts';
import './forest-art.ts';
import './bird-art.ts';
import './garden-art.ts';
import './plains-art.ts';
import './shore-art.ts';
