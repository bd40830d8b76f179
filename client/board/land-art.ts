// Adds the sprites of the ready-made land ecosystems.

import beaver from 'icon:fluent-emoji-flat/beaver';
import deer from 'icon:fluent-emoji-flat/deer';
import sheep from 'icon:fluent-emoji-flat/ewe';
import wolf from 'icon:fluent-emoji-flat/wolf';
import { addSprites, recoloured } from './sprites.ts';
import willow from './willow.svg?inline';

// The sheep is made white, so that it stands apart from the grey wolf.
addSprites({ sheep: recoloured(sheep, { cdc4d6: 'fffdf5', b4acbc: 'e6e0d2' }), wolf, willow, deer, beaver });
