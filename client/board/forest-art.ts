// Adds the sprites of forest plants and animals.

import bear from 'icon:fluent-emoji-flat/bear';
import berry from 'icon:fluent-emoji-flat/blueberries';
import squirrel from 'icon:fluent-emoji-flat/chipmunk';
import moose from 'icon:fluent-emoji-flat/moose';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import raccoon from 'icon:fluent-emoji-flat/raccoon';
import hare from './hare.svg?inline';
import lynx from './lynx.svg?inline';
import oak from './oak.svg?inline';
import pine from './pine.svg?inline';
import { addSprites } from './sprites.ts';

addSprites({ oak, pine, mushroom, berry, squirrel, hare, raccoon, moose, lynx, bear });
