// Adds the sprites of birds and bats, and of the cactus, which the finches’ world needs too.

import bat from 'icon:fluent-emoji-flat/bat';
import cactus from 'icon:fluent-emoji-flat/cactus';
import duck from 'icon:fluent-emoji-flat/duck';
import eagle from 'icon:fluent-emoji-flat/eagle';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import owl from 'icon:fluent-emoji-flat/owl';
import finch from './finch.svg?inline';
import hawk from './hawk.svg?inline';
import { addSprites } from './sprites.ts';

addSprites({ owl, eagle, hawk, finch, duck, flamingo, bat, cactus });
