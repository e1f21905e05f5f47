import { unsafeCSS, type CSSResultGroup } from 'lit';
import batch from './batch/batch.css?inline';
import board from './board/board.css?inline';
import theme from './board/theme.css?inline';
import controls from './common/controls.css?inline';
import layout from './common/layout.css?inline';
import frame from './frame/frame.css?inline';
import game from './game/game.css?inline';
import play from './play/play.css?inline';
import proof from './proof/proof.css?inline';
import panels from './search/panels.css?inline';
import pictures from './search/pictures.css?inline';
import search from './search/search.css?inline';

const shared = [theme, frame, layout, controls, board, game];
export const styles: CSSResultGroup = [...shared, play, batch, search, panels, pictures, proof].map(
  unsafeCSS,
);
