// Adds the sprites of garden plants and small creatures.

import ant from 'icon:fluent-emoji-flat/ant';
import caterpillar from 'icon:fluent-emoji-flat/bug';
import butterfly from 'icon:fluent-emoji-flat/butterfly';
import hedgehog from 'icon:fluent-emoji-flat/hedgehog';
import bee from 'icon:fluent-emoji-flat/honeybee';
import ladybug from 'icon:fluent-emoji-flat/lady-beetle';
import clover from 'icon:fluent-emoji-flat/shamrock';
import spider from 'icon:fluent-emoji-flat/spider';
import flower from 'icon:fluent-emoji-flat/tulip';
import worm from 'icon:fluent-emoji-flat/worm';
import moth from './moth.svg?inline';
import { addSprites } from './sprites.ts';

addSprites({ clover, flower, caterpillar, hedgehog, bee, moth, butterfly, ladybug, ant, spider, worm });
