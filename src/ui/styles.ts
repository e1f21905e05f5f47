import { unsafeCSS, type CSSResultGroup } from 'lit';
import batch from './batch/batch.css?inline';
import board from './board/board.css?inline';
import theme from './board/theme.css?inline';
import controls from './common/controls.css?inline';
import proof from './proof/proof.css?inline';
import search from './search/search.css?inline';
import shell from './shell/shell.css?inline';

export const styles: CSSResultGroup = [theme, shell, controls, board, batch, search, proof].map(
  unsafeCSS,
);
