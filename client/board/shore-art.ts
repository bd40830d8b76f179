// Adds the sprites of species of shores and seas.

import crab from 'icon:fluent-emoji-flat/crab';
import dolphin from 'icon:fluent-emoji-flat/dolphin';
import jellyfish from 'icon:fluent-emoji-flat/jellyfish';
import lily from 'icon:fluent-emoji-flat/lotus';
import octopus from 'icon:fluent-emoji-flat/octopus';
import penguin from 'icon:fluent-emoji-flat/penguin';
import seal from 'icon:fluent-emoji-flat/seal';
import shark from 'icon:fluent-emoji-flat/shark';
import reed from 'icon:fluent-emoji-flat/sheaf-of-rice';
import whale from 'icon:fluent-emoji-flat/spouting-whale';
import turtle from 'icon:fluent-emoji-flat/turtle';
import plankton from './plankton.svg?inline';
import { addSprites } from './sprites.ts';

addSprites({ reed, lily, turtle, plankton, crab, seal, shark, whale, jellyfish, octopus, penguin, dolphin });
