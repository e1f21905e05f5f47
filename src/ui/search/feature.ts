import searchStyles from './search.css?inline';
import panelsStyles from './panels.css?inline';
import picturesStyles from './pictures.css?inline';
import * as words from '../../locales/en/search.js';

export { SearchView as View } from './view.js';
export { words };
export const styles = [searchStyles, panelsStyles, picturesStyles];
