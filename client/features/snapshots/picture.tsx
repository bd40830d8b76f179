// Renders a snapshot as one picture, for a lab report.

import { render } from 'preact';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { canvasOf, INK } from '../../board/pen.ts';
import { FigureSvg, layOutLegend } from '../../chart/figure.tsx';

const [WIDTH, MARGIN, BOARD, LINE] = [900, 24, 240, 20];
const SHARPNESS = 2;
const FONT = 'Arial, Helvetica, sans-serif';

async function imageFrom(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** Draws a snapshot as an image. `address` is the server's address, which the link needs. */
export async function pictureOf({ figure, caption, board, link }: Snapshot, address: string): Promise<Blob | null> {
  const props = {
    figure,
    width: WIDTH - 2 * MARGIN - (board ? BOARD + MARGIN : 0),
    height: Math.max(360, 34 + figure.panels.length * 90),
  };
  const { bottom } = layOutLegend(props);
  const holder = document.createElement('div');
  render(<FigureSvg {...props} />, holder);
  const svg = holder.firstElementChild as SVGSVGElement;
  for (const [name, value] of Object.entries({
    width: props.width * SHARPNESS,
    height: bottom * SHARPNESS,
    'font-family': FONT,
  }))
    svg.setAttribute(name, String(value));
  const graph = await imageFrom(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`);

  const paragraphs = [caption, ...figure.findings, link ? address + link : ''];
  const lines = paragraphs.flatMap((text) => text.match(/\S.{0,118}(?=\s|$)|\S{1,119}/g) ?? []);
  const top = MARGIN + 56;
  const pen = canvasOf(WIDTH * SHARPNESS);
  pen.canvas.height = (top + bottom + lines.length * LINE + 2 * MARGIN) * SHARPNESS;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  const write = (text: string, y: number, font: string): void => {
    Object.assign(pen, { font: `${font} ${FONT}`, fillStyle: INK });
    pen.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  write(figure.title, MARGIN + 18, 'bold 22px');
  write(figure.source, MARGIN + 40, '14px');
  pen.drawImage(graph, MARGIN, top, props.width, bottom);
  if (board) pen.drawImage(await imageFrom(board), WIDTH - MARGIN - BOARD, top + LINE, BOARD, BOARD);
  for (const [at, line] of lines.entries()) write(line, top + bottom + MARGIN + at * LINE, '14px');
  return new Promise((resolve) => pen.canvas.toBlob(resolve));
}
