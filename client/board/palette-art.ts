// Adds every sprite that only ecosystems use. This file is lazy loaded, to keep them out of the first load.

import './land-art.ts';
import './water-art.ts';

import bear from 'icon:fluent-emoji-flat/bear';
import bison from 'icon:fluent-emoji-flat/bison';
import berry from 'icon:fluent-emoji-flat/blueberries';
import caterpillar from 'icon:fluent-emoji-flat/bug';
import crab from 'icon:fluent-emoji-flat/crab';
import duck from 'icon:fluent-emoji-flat/duck';
import eagle from 'icon:fluent-emoji-flat/eagle';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import hedgehog from 'icon:fluent-emoji-flat/hedgehog';
import lion from 'icon:fluent-emoji-flat/lion';
import lily from 'icon:fluent-emoji-flat/lotus';
import owl from 'icon:fluent-emoji-flat/owl';
import seal from 'icon:fluent-emoji-flat/seal';
import clover from 'icon:fluent-emoji-flat/shamrock';
import shark from 'icon:fluent-emoji-flat/shark';
import reed from 'icon:fluent-emoji-flat/sheaf-of-rice';
import whale from 'icon:fluent-emoji-flat/spouting-whale';
import flower from 'icon:fluent-emoji-flat/tulip';
import turtle from 'icon:fluent-emoji-flat/turtle';
import zebra from 'icon:fluent-emoji-flat/zebra';
import { addSprites } from './sprites.ts';

addSprites({ clover, berry, flower, reed, lily });
addSprites({ bison, zebra, caterpillar, hedgehog, duck, turtle, owl, eagle, flamingo });
addSprites({ bear, lion, crab, seal, shark, whale });
