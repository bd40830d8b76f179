// Adds the sprites of the ready-made underwater ecosystems.

import fish from 'icon:fluent-emoji-flat/fish';
import shrimp from 'icon:fluent-emoji-flat/shrimp';
import snail from 'icon:fluent-emoji-flat/snail';
import algae from './algae.svg?inline';
import kelp from './kelp.svg?inline';
import otter from './otter.svg?inline';
import { addSprites } from './sprites.ts';
import urchin from './urchin.svg?inline';

addSprites({ kelp, urchin, otter, algae, shrimp, snail, fish });
