import { html, nothing, type TemplateResult } from 'lit';
import { movableTiles } from '../../core/position.js';
import { tileForKey } from '../board/keys.js';
import { inLanguage, langOf } from '../language.js';
import { renderBoard, type BoardOptions } from '../board/board.js';
import { button, select, valueOf } from '../common/controls.js';
import type { Host, Playback } from '../host.js';
import type { Phrase } from '../language/language.js';
import * as words from '../language/words.js';
import type { Player } from './player.js';
import type { Session } from './session.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

const BOARD_WORDS = import.meta.glob<BoardOptions['words']>('../../locales/*.ts', {
  eager: true,
  import: 'board',
});

export function boardWords({ tag }: Host): BoardOptions['words'] {
  return inLanguage(langOf(tag), BOARD_WORDS);
}

/** A board on which the reader can play, or choose tiles to swap. */
export function gameBoard(
  host: Host,
  player: Player,
  session?: Session,
  {
    marked,
    colours,
    swappable,
  }: { marked?: number; colours?: number[]; swappable?: number[] } = {},
): TemplateResult {
  const { board } = host.scene.puzzle;
  const position = player.game.current;
  const swap = session?.swap;
  const pickable = swap
    ? (swappable ?? Array.from(position, Number))
    : movableTiles(board, position);
  const pick = (tile: number): void =>
    swap ? session.pickToSwap(tile) : player.byHand((game) => game.move(tile));
  const onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const tile = tileForKey(event, board, position);
    if (tile !== undefined) {
      event.preventDefault();
      if (pickable.includes(tile)) pick(tile);
    } else if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      event.preventDefault();
      player.byHand((game) => (key === 'y' || event.shiftKey ? game.redo() : game.undo()));
    }
  };
  const highlight = [(swap ? swap.first : marked) ?? -1];
  return html`<div @keydown=${onKey}>
    ${renderBoard({ board, position, words: boardWords(host), pick, pickable, highlight, colours })}
  </div>`;
}

/** For screen readers, which cannot see the tile slide. */
export function lastMove({ say }: Host, { game: { played, current } }: Player): TemplateResult {
  const tile = played.at(-1);
  return html`<span class="unseen">
    ${tile && `${say(words.tileOnFace, { tile, face: current.indexOf(String(tile)) })}.`}
    ${say(words.board, { position: current })}.
  </span>`;
}

export function historyButtons(host: Host, player: Player): TemplateResult {
  const { played, canRedo } = player.game;
  const isOff = played.length === 0;
  return html`${button(host, words.undo, () => player.byHand((game) => game.undo()), { icon: 'undo', isOff })}
  ${button(host, words.redo, () => player.byHand((game) => game.redo()), { icon: 'redo', isOff: !canRedo })}
  ${button(host, words.reset, () => player.reset(), { isOff })}`;
}

interface TransportOptions {
  playback: Playback;
  isPlaying: boolean;
  playLabel: Phrase;
  at: number;
  end: number;
}

/** Step back, play or pause, and step forward. */
export function transport(host: Host, options: TransportOptions): TemplateResult {
  const { playback, isPlaying, playLabel, at, end } = options;
  const toggle = (): void => (isPlaying ? playback.pause() : playback.play());
  return html`${button(host, words.stepBack, () => playback.step(-1), { icon: 'back', isOff: at === 0 })}
  ${button(host, isPlaying ? words.pause : playLabel, toggle, {
    icon: isPlaying ? 'pause' : 'play',
    isMain: true,
    isOff: end === 0 && !isPlaying,
  })}
  ${button(host, words.stepForward, () => playback.step(1), { icon: 'forward', isOff: at >= end })}`;
}

export function scrubber({ say }: Host, { playback, at, end }: TransportOptions): TemplateResult {
  return html`<input
    type="range"
    class="grow"
    max=${end}
    .value=${String(Math.min(at, end))}
    aria-label=${say(words.scrubber)}
    aria-valuetext=${say(words.stepOf, { at, end })}
    @input=${(event: Event) => playback.step(Number(valueOf(event)) - at)}
  />`;
}

export function speedMenu(
  host: Host,
  speeds: number[],
  speed: number,
  choose: (speed: number) => void,
): TemplateResult {
  const choices = [...new Set([...speeds, speed])].sort((a, b) => a - b);
  const named = choices.map((count): [number, string] => [
    count,
    host.say(words.aSecond, { count: `${count}` }),
  ]);
  return select(host, words.speed, named, speed, choose);
}

/** The controls for an optimal path. The path itself would spoil a game, so it can be withheld. */
export function pathControls(
  host: Host,
  player: Player,
  playLabel: Phrase,
  showsPath = true,
): TemplateResult {
  const { moves = [], at = 0 } = player.route ?? {};
  const options = {
    playback: player,
    isPlaying: player.ticker.isPlaying,
    playLabel,
    at,
    end: moves.length,
  };
  const path = html`<ol class="path" aria-label=${host.say(words.path)}>
    ${moves.map((tile, move) => html`<li aria-current=${move === at ? 'step' : 'false'} class=${move < at ? 'done' : ''}>${tile}</li>`)}
  </ol>`;
  return html`<div class="row transport">${transport(host, options)}</div>
    <div class="row">
      ${scrubber(host, options)}
      ${speedMenu(host, SPEEDS, host.options.speed, (speed) => (host.tag.speed = speed))}
    </div>
    ${showsPath && moves.length > 0 ? path : nothing}`;
}
