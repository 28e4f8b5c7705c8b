// What a quote earns by its words: whether it names a cause, only waits, or says again what the report says.
import { errorKey, givesReason } from "../causality/statements.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";

export const POINTS_FOR_WORDS = {
  namesCause: 2,
  outage: 0.5,
  saidBeneath: -0.5,
  waits: -1.25,
  restates: -2.5,
} as const;
const PHRASE_LENGTH = 4;
const ADDRESS = /\d+\.\d+\.\d+\.\d+:\d+/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

function phrasesIn(text: string): string[] {
  const words = wordsIn(text);
  return words.slice(PHRASE_LENGTH - 1).map((_, index) => words.slice(index, index + PHRASE_LENGTH).join(" "));
}

/** Null if the quote adds nothing. `isOutput`: a program logged it. */
export type Judge = (quote: string, isOutput: boolean) => number | null;

export function judgeOfWords(known: LeadKnowledge, { finding, symptoms, hasError }: Inquiry): Judge {
  const { message, statements } = finding;
  const [words, phrases] = [new Set(wordsIn(message)), new Set(phrasesIn(message))];
  const cited = new Set(statements.map(({ text }) => errorKey(text)));
  const beneath = new Set(symptoms.flatMap((symptom) => symptom.statements.map(({ text }) => errorKey(text))));
  const hasReason = givesReason(statements);

  /** A message without a reason often ends before the reason, so a shared opening is not enough there. */
  const isQuoted = (quote: string): boolean => {
    const all = phrasesIn(quote);
    return all.filter((phrase) => phrases.has(phrase)).length > (hasReason ? 0 : all.length / 2);
  };

  return (quote, isOutput) => {
    const ending = errorKey(quote);
    const parts = quote.split(": ");
    const last = parts.at(-1) ?? "";
    // The cause is at the end of an error, so one that ends as the message does can only add where it happens.
    if (wordsIn(wordsIn(last).length >= PHRASE_LENGTH ? errorKey(last) : ending).every((word) => words.has(word)))
      return !isOutput && ADDRESS.test(quote) && !ADDRESS.test(message) ? POINTS_FOR_WORDS.waits : null;

    const error = known.classOf(quote, isOutput);
    const ofSameClass = error?.meaning ? statements.filter((own) => own.error?.name === error.name) : [];
    // A fellow victim.
    if (ofSameClass.some(({ text }) => text.endsWith(last))) return null;
    if (error?.meaning && !error.outage) return ofSameClass.length > 0 && !isOutput ? 0 : POINTS_FOR_WORDS.namesCause;
    // That a symptom cannot reach the fault says nothing of its cause.
    if (error?.meaning && beneath.has(ending) && hasError) return null;
    if ((!isOutput && isQuoted(quote)) || known.reads("restatement", last)) return null;
    // A root says no less than its symptoms do.
    if (!isOutput && beneath.has(ending)) return error?.explains && !hasReason ? POINTS_FOR_WORDS.saidBeneath : null;
    if (known.reads("restatement", parts[0] ?? ""))
      return isOutput || (error && !hasError) ? POINTS_FOR_WORDS.restates : null;
    if (!error) return !isOutput && cited.has(ending) ? POINTS_FOR_WORDS.restates : 0;
    if (error.meaning) return POINTS_FOR_WORDS.outage;
    return error.explains ? 0 : POINTS_FOR_WORDS.waits;
  };
}
