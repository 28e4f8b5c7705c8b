/** Whether the whole text fits a glob, where `*` is any run of characters and `?` is one. Never exponential. */
export function matchesGlob(glob: string, text: string): boolean {
  if (glob === "*") return true;
  let inGlob = 0;
  let inText = 0;
  let star = -1;
  let resumeAt = 0;
  while (inText < text.length) {
    if (glob[inGlob] === "*") {
      star = inGlob++;
      resumeAt = inText;
    } else if (glob[inGlob] === "?" || glob[inGlob] === text[inText]) {
      inGlob++;
      inText++;
    } else if (star < 0) {
      return false;
    } else {
      inGlob = star + 1;
      inText = ++resumeAt;
    }
  }
  while (glob[inGlob] === "*") inGlob++;
  return inGlob === glob.length;
}
