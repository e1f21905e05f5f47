/** A code fence with its language, or an end-of-file mark as terminals echo it. */
const MARK = /^(?:(?:`{3,}|~{3,}) ?(?:[a-z][\w+-]*)?|<?EOF>?|\^[ZD])$/i;
/** These stand where a value should be, so dropping them as comments would shift the answers. */
export const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z]+(?:\/0)?[!?])/;

/** Not the # of "Case #1", nor the slashes of an address. */
const COMMENT = /(?<![a-wyz] ?)#|#(?!\d)|(?<!:)\/\//i;

/** A line without its comment; empty if it is only a fence or an end-of-file mark. */
export function withoutNoise(line: string): string {
  // A whole JSON object may hold anything in its strings.
  const comment = /^\[?\{.*\}\W{0,9}$/.test(line) ? -1 : line.search(COMMENT);
  const isComment = comment >= 0 && !SPREADSHEET_ERROR.test(line.slice(comment));
  const text = (isComment ? line.slice(0, comment) : line).trim();
  return MARK.test(text) ? '' : text;
}
