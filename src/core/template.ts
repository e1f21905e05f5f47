export type Values = Record<string, string | number>;

/**
 * Fills each `{name}`, and picks from `{name|one|many}` by that value.
 * Templates are plain strings so that a language can be posted to the worker.
 */
export function fill(
  template: string,
  values: Values = {},
  format: (value: string | number) => string = String,
): string {
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, one: string | undefined, many: string) => {
      const value = format(values[name]);
      if (one === undefined) return value;
      return value === '1' ? one : many;
    },
  );
}

/** Shortens a user's text for display, without cutting a surrogate pair. */
export function clip(text: string, length = 40): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}
