// The words by which loggers name their levels and programs report errors, looked up by a hash of their bytes.

export enum Meaning {
  /** For a level: its number. */
  LevelBits = 3,
  Level = 4,
  /** It is a level only in capitals, in brackets or after a key. */
  Everyday = 8,
  LevelKey = 16,
  Trouble = 32,
  Negation = 64,
  OpensPhrase = 128,
}

export const WORD_SEED = 0x011c9dc5;

/** Ignores the case of a letter. */
export function hashOn(hash: number, byte: number): number {
  return Math.imul(hash ^ (byte | 32), 0x01000193) & 0x3fffffff;
}

const hashOf = (word: string): number => Buffer.from(word).reduce(hashOn, WORD_SEED);

const LEVELS = [
  "info information debug debu dbg trace notice verbose log detail hint statement",
  "warn warning wrn",
  "error erro err severe",
  "fatal fata panic pani dpanic crit critical alert emerg bug",
];
const EVERYDAY = "information notice verbose log detail hint statement err severe critical alert bug";
const TROUBLE = `error failed failure fails fatal panic cannot can't couldn't unable denied refused exception traceback
  segfault killed invalid unauthorized forbidden unreachable aborted aborting corrupt corrupted unrecognized unsupported`;
const PHRASES = `could not,not found,no such,timed out,not permitted,not allowed,not supported,not defined,no space
  ,no route,of memory,only file,segmentation fault,illegal instruction,dumped core,core dumped,call trace,blocked for
  ,soft lockup,unknown flag,unknown command,unknown option,deadline exceeded,has expired,too many,address already
  ,not responding,is down,link down,no lease,limit reached,table full,table overflow,is full,fallen off`;

const meanings = new Map<number, number>();

function define(hash: number, meaning: number): void {
  meanings.set(hash, (meanings.get(hash) ?? 0) | meaning);
}

function defineWords(words: string, meaning: number): void {
  for (const word of words.split(/\s+/)) define(hashOf(word), meaning);
}

for (const [level, words] of LEVELS.entries()) defineWords(words, Meaning.Level | level);
defineWords(EVERYDAY, Meaning.Everyday);
defineWords("level lvl severity levelname loglevel", Meaning.LevelKey);
defineWords(TROUBLE, Meaning.Trouble);
defineWords("no without ignore ignoring on", Meaning.Negation);
for (const phrase of PHRASES.split(",")) {
  const [first = 0, second = 0] = phrase.trim().split(" ").map(hashOf);
  define(first, Meaning.OpensPhrase);
  define(hashOn(first, second), Meaning.Trouble);
}

export function meaningOf(hash: number): number {
  return meanings.get(hash) ?? 0;
}
