// Whole objects hold certificates and encoded files. The names inside them cannot be replaced, so they are left out.

const HIDDEN = "[ANONYMIZED]";
const PEM_BODY = /(-----BEGIN [A-Z\d ]{1,40}-----)[\s\\A-Za-z\d+/=]{20,}/g;
const LONG_RUN = /[A-Za-z\d+/]{200,}={0,2}/g;

export function hideOpaque(text: string): string {
  return text
    .replace(PEM_BODY, `$1${HIDDEN}`)
    .replace(LONG_RUN, (run) => (/\d/.test(run) && /[A-Z]/.test(run) ? HIDDEN : run));
}
