import { item } from '../../item.ts';
import { type BitReader, type BitWriter, bitsFor } from '../bits.ts';
import { type ChangePart, LOOK_LEVELS, type Relative } from '../genes.ts';
import type { Random } from '../random.ts';
import type { Animal, Forebear, Genome, Pair } from './animal.ts';
import { needsOf } from './gene-effects.ts';
import { GenePool } from './gene-pool.ts';
import { codeOfFounder, codeOfYoung, FULL, secondCopiesIn, valueOfCode } from './inheritance.ts';
import { EVENTS, type GeneKind, type Kind } from './kinds.ts';

const NO_FAMILY = [undefined, undefined, undefined] as const;

function lookOf(values: readonly number[]): number {
  let look = 0;
  for (let at = values.length - 1; at >= 0; at--)
    look = look * LOOK_LEVELS + Math.round(((values[at] as number) * (LOOK_LEVELS - 1)) / FULL);
  return look;
}

/** A mutation can change which allele is dominant, so an animal with one of each is stored with the rule that it was born under. */
const DOMINANCES = [undefined, 0, 1];

const isMixed = ({ alleles }: GeneKind, code: number): boolean => alleles !== undefined && secondCopiesIn(code) === 1;

const genesIn = ({ genes = [] }: Kind): readonly GeneKind[] => genes;

const bitsOf = ({ alleles }: GeneKind): number => (alleles ? 2 : bitsFor(FULL + 1));

/** Gives animals their genes, and keeps each gene's pool in step with their births and deaths. */
export class Heredity {
  readonly pools: GenePool[];

  constructor(kinds: readonly Kind[]) {
    this.pools = kinds.flatMap(genesIn).map(({ dominant }) => new GenePool(dominant));
  }

  /** Gives genes to an animal that comes from outside, as they are drawn at the start. */
  found(animal: Animal, random: Random): void {
    this.give(
      animal,
      genesIn(animal.kind).map((gene) => codeOfFounder(gene, random)),
      NO_FAMILY,
    );
    this.count(animal, 1, 'disturbed');
  }

  inherit(young: Animal, parent: Animal, mate: Animal, random: Random): void {
    const first = parent.genome as Genome;
    const second = mate.genome as Genome;
    const genes = genesIn(young.kind);
    const codes = new Array<number>(genes.length);
    for (let at = 0; at < genes.length; at++) {
      const gene = genes[at] as GeneKind;
      const code = codeOfYoung(gene, first.own.codes[at] as number, second.own.codes[at] as number, random);
      codes[at] = this.mutated(gene, code);
    }
    const { values } = this.give(young, codes, [[first.own, second.own], first.family[0], second.family[0]]);
    for (let at = 0; at < genes.length; at++) {
      const gene = genes[at] as GeneKind;
      const parentsMean = ((first.values[at] as number) + (second.values[at] as number)) / 2;
      this.poolOf(gene).addYoung(
        values[at] as number,
        gene.alleles ? secondCopiesIn(codes[at] as number) : 0,
        parentsMean,
      );
    }
  }

  noteDeath(animal: Animal, event: number, species: number): void {
    const why = event < species * EVENTS.length ? EVENTS[event % EVENTS.length] : 'eaten';
    this.count(animal, -1, why === 'eaten' || why === 'starved' || why === 'aged' ? why : 'disturbed');
  }

  noteCaught({ kind, genome }: Animal): void {
    for (const [at, gene] of genesIn(kind).entries()) this.poolOf(gene).noteCaught(genome?.values[at] ?? 0);
  }

  /** Has the next young born with a copy of an allele. If nobody has that allele yet, its dominance can be chosen. */
  orderMutation(gene: number, allele: number, young: number, dominant: boolean | undefined): void {
    const pool = item(this.pools, gene);
    if (dominant !== undefined && pool.report().copies[allele] === 0) pool.dominant = dominant ? allele : 1 - allele;
    pool.due = { young: young + (pool.due.allele === allele ? pool.due.young : 0), allele };
  }

  familyOf({ kind, genome }: Animal): Relative | undefined {
    if (!genome) return undefined;
    const relative = ({ id, codes, values }: Forebear, parents?: Relative[]): Relative => {
      const genes = genesIn(kind).map(({ alleles }, at): Relative['genes'][number] => {
        const code = item(codes, at);
        return { value: item(values, at) / 100, ...(alleles && { alleles: [code & 1, code >> 1] }) };
      });
      return {
        id,
        species: kind.species,
        genes,
        look: lookOf(values),
        ...(parents && { parents: [item(parents, 0), item(parents, 1)] }),
      };
    };
    const [parents, ...grandparents] = genome.family;
    return relative(
      genome.own,
      parents?.map((parent, at) =>
        relative(
          parent,
          grandparents[at]?.map((one) => relative(one)),
        ),
      ),
    );
  }

  write(writer: BitWriter, alive: readonly Animal[]): void {
    for (const pool of this.pools) pool.write(writer);
    for (const { id, kind, genome } of alive) {
      if (!genome) continue;
      const writeCodes = ({ codes, values }: Forebear): void => {
        for (const [at, gene] of genesIn(kind).entries()) {
          const code = item(codes, at);
          writer.bits(code, bitsOf(gene));
          if (isMixed(gene, code))
            writer.bits(
              DOMINANCES.findIndex((dominant) => valueOfCode(gene, code, dominant) === values[at]),
              2,
            );
        }
      };
      writeCodes(genome.own);
      for (const pair of genome.family) {
        writer.bits(Number(pair !== undefined), 1);
        for (const forebear of pair ?? []) {
          writer.writeVarint(id - forebear.id);
          writeCodes(forebear);
        }
      }
    }
  }

  read(reader: BitReader, alive: readonly Animal[]): void {
    const finishers = this.pools.map((pool) => pool.read(reader));
    for (const animal of alive) {
      if (!animal.kind.genes) continue;
      const readOne = (id: number): Forebear => {
        const genes = genesIn(animal.kind).map((gene) => {
          const code = reader.bits(bitsOf(gene));
          return { code, value: valueOfCode(gene, code, isMixed(gene, code) ? DOMINANCES[reader.bits(2)] : undefined) };
        });
        return { id, codes: genes.map(({ code }) => code), values: genes.map(({ value }) => value) };
      };
      const readForebear = (): Forebear => readOne(animal.id - reader.readVarint());
      const readPair = (): Pair => (reader.bits(1) ? [readForebear(), readForebear()] : undefined);
      this.give(animal, readOne(animal.id).codes, [readPair(), readPair(), readPair()]);
      this.count(animal, 1, 'disturbed');
    }
    for (const finish of finishers) finish();
  }

  private poolOf({ place }: GeneKind): GenePool {
    return this.pools[place] as GenePool;
  }

  private valuesOf(kind: Kind, codes: readonly number[]): number[] {
    const genes = genesIn(kind);
    const values = new Array<number>(genes.length);
    for (let at = 0; at < genes.length; at++) {
      const gene = genes[at] as GeneKind;
      values[at] = valueOfCode(gene, codes[at] as number, this.poolOf(gene).dominant);
    }
    return values;
  }

  private give(animal: Animal, codes: readonly number[], family: Genome['family']): Genome {
    const values = this.valuesOf(animal.kind, codes);
    animal.needs = needsOf(animal.kind, values);
    animal.genome = { own: { id: animal.id, codes, values }, values, look: lookOf(values), family };
    return animal.genome;
  }

  private count({ kind, genome }: Animal, sign: 1 | -1, part: ChangePart): void {
    const { values, own } = genome as Genome;
    const genes = genesIn(kind);
    for (let at = 0; at < genes.length; at++) {
      const gene = genes[at] as GeneKind;
      this.poolOf(gene).change(
        sign,
        values[at] as number,
        gene.alleles ? secondCopiesIn(own.codes[at] as number) : 0,
        part,
      );
    }
  }

  /** Changes one copy, if a mutation is due and the young has a copy of the other allele to change. */
  private mutated(gene: GeneKind, code: number): number {
    const { due } = this.poolOf(gene);
    if (due.young === 0 || code === 3 * due.allele) return code;
    due.young--;
    return code ^ ((code & 1) === due.allele ? 2 : 1);
  }
}
