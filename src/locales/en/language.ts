/** `codes` are the values of `lang`, up to any dash, that choose it. The first names its folder. */
export const language = { tag: 'en', name: 'English', codes: ['en'] };
