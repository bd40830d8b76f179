// Adds the sprites of the ready-made land ecosystems.

import beaver from 'icon:fluent-emoji-flat/beaver';
import willow from 'icon:fluent-emoji-flat/deciduous-tree';
import deer from 'icon:fluent-emoji-flat/deer';
import sheep from 'icon:fluent-emoji-flat/ewe';
import wolf from 'icon:fluent-emoji-flat/wolf';
import { addSprites } from './sprites.ts';

addSprites({ sheep, wolf, willow, deer, beaver });
