import { item } from '../../item.ts';

// The two lists have lengths with no common factor, so walking both at once meets every pair before any repeats.
// No animal here is in a model, so that a name is never mistaken for something on the board.
const MOODS =
  `Brave Bright Calm Cheery Clever Cosmic Curious Daring Eager Friendly Gentle Happy Honest Jolly Keen Kind Lively
  Lucky Merry Mighty Nimble Noble Patient Plucky Quick Quiet Speedy Steady Sunny Swift Witty`.split(/\s+/);
const ANIMALS =
  `Otter Panda Koala Lynx Falcon Dolphin Gecko Heron Ibex Jaguar Kiwi Lemur Meerkat Narwhal Ocelot Penguin Quokka
  Raven Seal Tiger Turtle Wombat Yak Zebra Alpaca Bison Cheetah Dingo Eagle Finch Gazelle Puffin`.split(/\s+/);

/** Each colour is dark enough to carry white text. */
const COLOURS = '#b3261e #0b6bcb #1b7a3d #8a3ffc #a85200 #00727a #b0247a #4a55c7 #66700a #7a4b2a #3d5a6c'.split(' ');

/** Returns the generated name and the colour of the nth person to join a class. */
export function aliasFor(classCode: string, nth: number): { alias: string; colour: string } {
  const pairs = MOODS.length * ANIMALS.length;
  const place = [...classCode].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % pairs, 0) + nth * 7;
  const round = Math.floor(nth / pairs);
  const alias = `${item(MOODS, place % MOODS.length)} ${item(ANIMALS, place % ANIMALS.length)}`;
  return { alias: round ? `${alias} ${round + 1}` : alias, colour: item(COLOURS, nth % COLOURS.length) };
}
