import arrow from 'icon:lucide/arrow-right';
import point from 'icon:lucide/pointer';
import type { VNode } from 'preact';
import type { Explanation, Piece } from '../../../shared/models/scene.ts';
import { singularTerm } from '../../../shared/models/terms.ts';
import { translated } from '../../../shared/text/language.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { Icon, Tile } from '../../controls/icon.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { hidesForecasts, placeOf, selectionIn } from '../room/selection.ts';
import { Causes, Moments } from './causes.tsx';

const Family = lazy(async () => (await import('../genes/family.tsx')).Family);

const VERDICTS = { passed: t('why.no'), fired: t('why.yes'), unreached: '' };

export function Why(): VNode {
  const room = useRoom();
  const selection = selectionIn(room);
  const chosen = selection.chosen.value;
  const explanation = selection.explanation.value;
  const { world } = room.frame.value;
  return (
    <div class="sections">
      {chosen ? (
        <div class="stack" data-testid="explanation">
          <div class="row">
            <h3 class="grow subject">
              {explanation?.title ?? chosen.followed?.title}{' '}
              {!chosen.lost && <small>{placeOf(chosen.square, world.size)}</small>}
            </h3>
            <Allowed to="point">
              <Button icon={point} onClick={() => room.send({ type: 'point', square: chosen.square })}>
                {t('why.showEveryone')}
              </Button>
            </Allowed>
          </div>
          {chosen.news && (
            <p class="news latest">
              {!chosen.gone && <b>{t('why.lastTick')} </b>}
              {chosen.news}
            </p>
          )}
          {world.familyOf && chosen.followed && room.model.value.genes && <Family id={chosen.followed.id} />}
          {chosen.gone && chosen.facts && <Facts facts={chosen.facts} />}
          {explanation && <SquareExplanation explanation={explanation} square={chosen.square} />}
        </div>
      ) : (
        <p class="hint">{t('why.help')}</p>
      )}
      <Section title={t('why.birthsAndDeaths')}>
        <Causes />
      </Section>
      <Moments />
    </div>
  );
}

function SquareExplanation({ explanation, square }: { explanation: Explanation; square: number }): VNode {
  const room = useRoom();
  const { frame } = room;
  const { window, facts, rules, becomes, summary } = explanation;
  const secret = hidesForecasts(room);
  return (
    <>
      <div class="verdict">
        {window && (
          <div class="window" style={{ '--across': window[0]?.length }}>
            {window.flat().map((near) => (
              <Square key={near} piece={frame.value.world.pieceAt(near)} centre={near === square} />
            ))}
          </div>
        )}
        {becomes !== undefined && (
          <div class="window becomes">
            <Icon src={arrow} />
            {secret ? <span class="square unknown">?</span> : <Square piece={becomes ?? undefined} centre />}
          </div>
        )}
        <p>
          {secret ? (
            t('why.hiddenForPrediction')
          ) : (
            <>
              {becomes !== undefined && <small>{t('why.nextTick')}</small>} {summary}
            </>
          )}
        </p>
      </div>
      <Facts facts={facts} brief={window !== undefined} />
      {rules && (
        <ol class="rule-list">
          {rules.map(({ text, evidence, state }) => (
            <li key={text} data-state={secret ? undefined : state}>
              <span class="grow">
                {text} {!secret && <small>{evidence}</small>}
              </span>
              {!secret && <b>{VERDICTS[state]}</b>}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Facts({ facts, brief }: { facts: Explanation['facts']; brief?: boolean }): VNode {
  return (
    <dl class={brief ? 'facts brief' : 'facts'}>
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Square({ piece, centre }: { piece: Piece | undefined; centre: boolean }): VNode {
  const { model } = useRoom();
  const species = piece && model.value.species[piece.species];
  return (
    <span
      class="square"
      data-centre={centre}
      role="img"
      aria-label={species ? `${inWords(singularTerm(species))}, ${piece.label}` : translated('empty', 'singular')}
    >
      <Tile species={species} />
      {piece && <small>{piece.label}</small>}
    </span>
  );
}
