const [STAR, QUESTION_MARK] = [0x2a, 0x3f];

/** Whether the whole text fits a glob, where `*` is any run of characters and `?` is one. Never exponential. */
export function matchesGlob(glob: string, text: string): boolean {
  let inGlob = 0;
  let inText = 0;
  let star = -1;
  let resumeAt = 0;
  while (inText < text.length) {
    const wanted = inGlob < glob.length ? glob.charCodeAt(inGlob) : -1;
    if (wanted === STAR) {
      star = inGlob++;
      if (inGlob === glob.length) return true;
      resumeAt = inText;
    } else if (wanted === QUESTION_MARK || wanted === text.charCodeAt(inText)) {
      inGlob++;
      inText++;
    } else if (star < 0) {
      return false;
    } else {
      inGlob = star + 1;
      inText = ++resumeAt;
    }
  }
  while (inGlob < glob.length && glob.charCodeAt(inGlob) === STAR) inGlob++;
  return inGlob === glob.length;
}
