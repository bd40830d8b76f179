/** The viewport: the part of the board on screen, in squares. The board's canvas is always square. */
export interface Viewport {
  left: number;
  top: number;
  across: number;
}
