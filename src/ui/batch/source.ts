export { allowFiles, takeDrop } from '../text/source.js';
