const TYPING = /^(.|Arrow.*|Home|End|Enter|Backspace|Delete|Dead|Process|Unidentified)$/u;
const EDITING = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete)$/i;

/** The keys that each kind of control acts on by itself; the first match decides. */
const NATIVE_KEYS: [selector: string, keys: RegExp][] = [
  ['[type=range]', /^(Arrow.*|Home|End)$/],
  ['[type=radio]', /^(Arrow.*| )$/],
  ['[type=checkbox]', /^ $/],
  ['input,textarea,select', TYPING],
  ['button,summary', /^( |Enter)$/],
];

/**
 * Keeps the keys that the widget types or handles from reaching the page, and lets all others by.
 * Slide decks cannot see which field has focus in a shadow root, and ignore `defaultPrevented`.
 */
export function containKeys(root: EventTarget): void {
  const held = new Set<string>();
  const contain = (event: Event): void => {
    const { type, code } = event as KeyboardEvent;
    const isOurs = isUsed(event as KeyboardEvent) || (type !== 'keydown' && held.has(code));
    if (isOurs) event.stopPropagation();
    if (isOurs && type !== 'keyup') held.add(code);
    else held.delete(code);
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, contain);
}

function isUsed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing) return true;
  const keys = NATIVE_KEYS.find(([selector]) => (event.target as Element).matches(selector))?.[1];
  // Ctrl with Alt is how some keyboards type brackets.
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  return !!keys?.test(event.key) && (!isShortcut || EDITING.test(event.key));
}
