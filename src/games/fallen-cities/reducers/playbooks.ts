import { refuseUnknown } from '../../../core/checks.js';
import { conform } from '../../../core/conform.js';
import { type Content, entriesOf, type Named, type PrintedCatalog } from '../../../core/content.js';
import { quote, refuse } from '../../../core/errors.js';
import type { Character } from '../state.js';
import { isSameName, named } from './names.js';

/** A playbook's move, with the names of the moves that must come first, and the ability that it gives. */
type PlaybookMove = {
  readonly name: string;
  readonly requires?: readonly string[] | undefined;
  readonly ability?: string;
};

/** A playbook whose moves are known. Any other is only a name, and its moves are whatever the caller names. */
type Playbook = Named & { readonly moves: readonly PlaybookMove[] };

const PLAYBOOKS: PrintedCatalog<Playbook> = { id: 'playbooks', noun: 'playbook', entries: {} };

const PRINTED_PLAYBOOKS = 8;

export function playbooksOf(rules: Content): Playbook[] {
  return Object.values(entriesOf(rules, PLAYBOOKS));
}

export function findPlaybook(playbooks: readonly Playbook[], playbook: string): Playbook | undefined {
  return playbooks.find(({ id }) => id === playbook) ?? playbooks.find(({ name }) => isSameName(name, playbook));
}

/** Sheets hold a playbook's name, but its id will do as well. */
export function playbookName(playbooks: readonly Playbook[], playbook: string): string {
  return findPlaybook(playbooks, playbook)?.name ?? playbook;
}

function isSamePlaybook(playbooks: readonly Playbook[], first: string, second: string): boolean {
  return isSameName(playbookName(playbooks, first), playbookName(playbooks, second));
}

function knowsMove({ playbookMoves, crossTraining }: Character, move: string): boolean {
  return [...playbookMoves, ...crossTraining.map(({ name }) => name)].some((name) => isSameName(name, move));
}

/** The move's name as its playbook has it. One that is known already, or that lacks a prerequisite, is refused. */
export function learnable(character: Character, wanted: PlaybookMove, playbook?: Playbook): string {
  const given = named(wanted.name, 'name');
  conform({ type: 'list', of: { type: 'text' } }, wanted.requires ?? [], ['requires']);
  const listed = playbook?.moves.find(({ name, ability }) => isSameName(name, given) || ability === given);
  if (playbook?.moves.length && !listed) {
    refuseUnknown(
      'move',
      given,
      playbook.moves.map(({ name }) => name),
      ['name'],
    );
  }
  const name = listed?.name ?? given;
  if (knowsMove(character, name)) refuse('already-held', `${character.name} already has ${quote(name)}.`, ['name']);
  const missing = [...(listed?.requires ?? []), ...(wanted.requires ?? [])].find((move) => !knowsMove(character, move));
  if (missing !== undefined) refuse('missing-prerequisite', `${quote(name)} needs ${quote(missing)} first.`, ['name']);
  return name;
}

export function learnMove(character: Character, move: PlaybookMove, playbooks: readonly Playbook[]): Character {
  const name = learnable(character, move, findPlaybook(playbooks, character.playbook));
  return { ...character, playbookMoves: [...character.playbookMoves, name] };
}

function otherPlaybook(character: Character, playbook: string, playbooks: readonly Playbook[]): string {
  const name = playbookName(playbooks, named(playbook, 'playbook'));
  if (!isSamePlaybook(playbooks, name, character.playbook)) return name;
  return refuse('own-playbook', `That is ${character.name}'s own playbook. Pick another.`, ['playbook']);
}

/** One move from each other playbook. */
export function crossTrain(
  character: Character,
  from: string,
  move: PlaybookMove,
  playbooks: readonly Playbook[],
): Character {
  const playbook = otherPlaybook(character, from, playbooks);
  if (character.crossTraining.some((taken) => isSamePlaybook(playbooks, taken.playbook, playbook))) {
    refuse('once-per-playbook', `${character.name} has already cross-trained in ${quote(playbook)}.`, ['playbook']);
  }
  const name = learnable(character, move, findPlaybook(playbooks, playbook));
  return { ...character, crossTraining: [...character.crossTraining, { name, playbook }] };
}

/** The old moves are kept, and still count towards the advanced options. */
export function retrain(character: Character, playbook: string, playbooks: readonly Playbook[]): Character {
  return { ...character, playbook: otherPlaybook(character, playbook, playbooks), formerPlaybook: character.playbook };
}

/** Refuses a newcomer a playbook that one of the team has, unless every playbook is in play. */
export function checkFreePlaybook(team: readonly Character[], playbook: string, playbooks: readonly Playbook[]): void {
  const playerOf = (name: string) => team.find((member) => isSamePlaybook(playbooks, member.playbook, name));
  const inPlay = new Set(team.flatMap((member) => (member.playbook ? playerOf(member.playbook) : [])));
  const allInPlay = playbooks.length ? playbooks.every(({ name }) => playerOf(name)) : inPlay.size >= PRINTED_PLAYBOOKS;
  const player = playerOf(named(playbook, 'playbook'));
  if (player && !allInPlay) {
    refuse('playbook-in-play', `${player.name} has that playbook. Pick one that is not in play.`, ['playbook']);
  }
}

/** The abilities that a character's playbook moves and cross-trained moves give. */
export function playbookAbilities(character: Character, rules: Content): string[] {
  const playbooks = playbooksOf(rules);
  const sources = [
    character.playbook,
    character.formerPlaybook,
    ...character.crossTraining.map((move) => move.playbook),
  ];
  return sources
    .flatMap((source) => findPlaybook(playbooks, source)?.moves ?? [])
    .flatMap(({ name, ability }) => (ability && knowsMove(character, name) ? ability : []));
}
