// The pictures that only ecosystems use. Importing this adds them to the sprites, so it stays out of the first load.

import bear from 'icon:fluent-emoji-flat/bear';
import beaver from 'icon:fluent-emoji-flat/beaver';
import bison from 'icon:fluent-emoji-flat/bison';
import berry from 'icon:fluent-emoji-flat/blueberries';
import caterpillar from 'icon:fluent-emoji-flat/bug';
import crab from 'icon:fluent-emoji-flat/crab';
import willow from 'icon:fluent-emoji-flat/deciduous-tree';
import deer from 'icon:fluent-emoji-flat/deer';
import duck from 'icon:fluent-emoji-flat/duck';
import eagle from 'icon:fluent-emoji-flat/eagle';
import sheep from 'icon:fluent-emoji-flat/ewe';
import fish from 'icon:fluent-emoji-flat/fish';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import hedgehog from 'icon:fluent-emoji-flat/hedgehog';
import lion from 'icon:fluent-emoji-flat/lion';
import lily from 'icon:fluent-emoji-flat/lotus';
import otter from 'icon:fluent-emoji-flat/otter';
import owl from 'icon:fluent-emoji-flat/owl';
import seal from 'icon:fluent-emoji-flat/seal';
import clover from 'icon:fluent-emoji-flat/shamrock';
import shark from 'icon:fluent-emoji-flat/shark';
import reed from 'icon:fluent-emoji-flat/sheaf-of-rice';
import shrimp from 'icon:fluent-emoji-flat/shrimp';
import snail from 'icon:fluent-emoji-flat/snail';
import whale from 'icon:fluent-emoji-flat/spouting-whale';
import flower from 'icon:fluent-emoji-flat/tulip';
import turtle from 'icon:fluent-emoji-flat/turtle';
import wolf from 'icon:fluent-emoji-flat/wolf';
import zebra from 'icon:fluent-emoji-flat/zebra';
import algae from './algae.svg?inline';
import kelp from './kelp.svg?inline';
import { addSprites } from './sprites.ts';
import urchin from './urchin.svg?inline';

addSprites({ willow, clover, berry, flower, reed, kelp, algae, lily });
addSprites({ sheep, deer, bison, zebra, caterpillar, snail, hedgehog, duck, beaver, turtle, owl, eagle, flamingo });
addSprites({ wolf, bear, lion, urchin, shrimp, crab, fish, otter, seal, shark, whale });
