import type { SVGAttributes, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { diagramOf } from '../../../shared/models/ecosystem/catalogue.ts';
import { dietsOf, type Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { pluralTerm, pluralTitle } from '../../../shared/models/terms.ts';
import { allOf, t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { layOutWeb, NODE_RADIUS, type Point, WebDiagram } from '../../chart/web-diagram.tsx';
import { useRoom } from '../room/room-client.ts';
import { isFromScratch, isLeftBehind } from './draft.ts';

interface SketchpadProps {
  web: Ecosystem;
  chosen: string | undefined;
  onChoose(id: string): void;
  onArrow(food: string, eater: string): void;
}

/** Shows the web with live counts. A tap picks a species, and a drag from one to another draws an arrow. */
export function Sketchpad({ web: { species }, chosen, onChoose, onArrow }: SketchpadProps): VNode {
  const room = useRoom();
  const { model, world } = room.frame.value;
  const [drag, setDrag] = useState<{ from: number; to?: Point } | undefined>(undefined);
  const [places, diets] = [diagramOf(species), dietsOf(species)];
  const nodes = species.map((one, at) => {
    const count = world.counts[model.species.findIndex(({ id }) => id === one.id)];
    return {
      ...one,
      place: item(places, at),
      caption: pluralTitle(one),
      count: isLeftBehind(room) || isFromScratch() ? '' : count === undefined ? t('web.new') : formatNumber(count),
    };
  });
  const { points } = layOutWeb(nodes);
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const toDiagram = (currentTarget as SVGGElement).ownerSVGElement?.getScreenCTM()?.inverse();
    return new DOMPoint(clientX, clientY).matrixTransform(toDiagram);
  };
  const under = (point: Point): number =>
    points.findIndex(({ x, y }) => Math.hypot(x - point.x, y - point.y) < NODE_RADIUS * 1.6);
  const controls = (at: number): SVGAttributes<SVGGElement> => {
    const { id, caption, count } = item(nodes, at);
    const foods = item(diets, at).map((food) => pluralTerm(item(species, food)));
    return {
      class: drag?.to && drag.from !== at && under(drag.to) === at ? 'species aimed' : 'species',
      role: 'button',
      tabindex: 0,
      'aria-pressed': id === chosen,
      'aria-label':
        foods.length > 0 ? t('web.speciesLabel', { caption, count, foods: allOf(foods) }) : `${caption}: ${count}`,
      // Browsers do not all honour `touch-action` inside an SVG.
      onTouchStart: (event) => event.preventDefault(),
      onPointerDown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from: at });
      },
      onPointerMove: (event) => drag && setDrag({ ...drag, to: pointOf(event) }),
      onPointerCancel: () => setDrag(undefined),
      onPointerUp(event) {
        const end = drag ? species[under(pointOf(event))] : undefined;
        setDrag(undefined);
        if (end?.id === id || (drag && !drag.to)) onChoose(id);
        else if (end) onArrow(id, end.id);
      },
      // A screen reader sends a click with no pointer.
      onClick: ({ detail }) => detail === 0 && onChoose(id),
      onKeyDown(event) {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onChoose(id);
      },
    };
  };
  const arrows = diets.flatMap((diet, eater) => diet.map((food) => ({ food, eater })));
  const start = drag && points[drag.from];
  return (
    <WebDiagram label={t('web.diagramLabel')} nodes={nodes} arrows={arrows} controls={controls}>
      {start && drag.to && <path class="drawing" d={`M${start.x} ${start.y}L${drag.to.x} ${drag.to.y}`} />}
    </WebDiagram>
  );
}
