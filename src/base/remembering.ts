// Functions that keep their answers.

const MOST_TEXTS = 2000;
const LONGEST_TEXT = 600;

/** A cluster repeats its texts: keys, reasons and messages. */
export function rememberedByText<Answer>(answerTo: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer !== undefined) return answer;
    answer = answerTo(text);
    if (answers.size >= MOST_TEXTS) answers.clear();
    if (text.length <= LONGEST_TEXT) answers.set(text, answer);
    return answer;
  };
}

/** An answer lives as long as its object, which must not change. */
export function rememberedByObject<Key extends object, Answer>(answerTo: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer !== undefined) return answer;
    answer = answerTo(key);
    answers.set(key, answer);
    return answer;
  };
}
