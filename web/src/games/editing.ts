// What a game gives the board editor. A position is the game's own text, and need not be a possible one.
import type { ComponentType } from 'preact';

/** What a press on the board does: the game's name for a piece or an eraser, or null to move pieces. */
export type Tool = string | null;

export interface EditorBoardProps {
  position: string;
  /** The side drawn nearest the player. */
  bottom: string;
  tool: Tool;
  onChange: (position: string) => void;
}

export interface PaletteProps {
  bottom: string;
  tool: Tool;
  onPick: (tool: Tool) => void;
}

export interface Editing {
  Board: ComponentType<EditorBoardProps>;
  Palette: ComponentType<PaletteProps>;
  /** The fewest pieces that a position starts from. */
  cleared: string;
  /** Any text as a position to draw; null if it makes no board. */
  read(text: string): string | null;
  toMove(position: string): string;
  withToMove(position: string, side: string): string;
  /** How to use a tool, in a sentence. */
  help(tool: Tool): string;
  /** The rules' objection to a position, in the player's words; null if this page does not know it. */
  explain(objection: string): string | null;
}
