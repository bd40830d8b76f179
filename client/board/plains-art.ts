// Adds the sprites of species of dry plains.

import bison from 'icon:fluent-emoji-flat/bison';
import lion from 'icon:fluent-emoji-flat/lion';
import lizard from 'icon:fluent-emoji-flat/lizard';
import zebra from 'icon:fluent-emoji-flat/zebra';
import { addSprites } from './sprites.ts';

addSprites({ bison, zebra, lion, lizard });
