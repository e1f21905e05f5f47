// The one-file script. It exports nothing, so it adds no global to the page.
// Prose comes first because it compresses better apart from code.
import './ui/language/words.js';
import './ui/language/chinese.js';
import './core/wording.js';
import './judge/verdict.js';
import '../worker/in-script.js';
import './index.js';
