import type { Template } from '../../../core/phrase.js';
import { inWords } from '../../../core/text.js';
import type { Ability, Expression, Reaction, Step } from '../moves/define.js';
import { basicMove, setback } from '../moves/parts.js';
import { GROUPS } from '../reducers/names.js';
import { TAGS, type Tag } from '../reducers/tags.js';

type Rule = Omit<Ability, 'id' | 'name'>;

function bonusTo(...moves: string[]): Rule {
  return {
    text: `+1 to ${moves.join(' and ')}.`,
    modifiers: [{ if: { any: moves.map((making) => ({ making })) }, add: 1 }],
  };
}

/** A modifier that the player claims before the dice, where only the fiction can say whether it applies. */
function claim(id: Tag, label: Template, add: number, when: Expression[]): Reaction {
  return { id, label, when: 'before', if: { all: when }, do: { 'modify-roll': { add } } };
}

/** Robust and Stout each cover one side of Harm&Heal, and no roll is both. */
function harmAndHeal(id: Tag, side: string, rival: string): Rule {
  const unsaid: Expression[] = [{ making: 'Harm&Heal' }, { not: { making: 'Harm' } }, { not: { making: 'Heal' } }];
  return {
    text: `−1 to Harm&Heal, when the roll is for ${side}.`,
    modifiers: [{ if: { making: side }, add: -1 }],
    reactions: [claim(id, `${inWords(id)}: this is for ${side}, −1`, -1, [...unsaid, { not: { 'roll-has': rival } }])],
  };
}

const helping: Expression = { making: 'Help/Hinder' };
const jinxReady: Expression = { not: { any: ['$actor.used.jinxed', { includes: ['$actor.muted', 'jinxed'] }] } };

function jinx(ask: Template, ...then: Step[]): Step[] {
  return [
    { ask, as: 'cancel', type: 'flag', default: false },
    { if: '$cancel', then: [{ move: 'jinxed' }, ...then] },
  ];
}

const label: Rule = { text: 'A label, with no rule yet.' };

const tagRules: Record<Tag, Rule> = {
  stoic: bonusTo("I'm a Teapot"),
  tolerant: bonusTo('Withdrawal'),
  robust: harmAndHeal('robust', 'Heal', 'Stout'),
  stout: harmAndHeal('stout', 'Harm', 'Robust'),
  centred: bonusTo('Freak Out'),
  predictor: bonusTo('Setting a Device', 'Rift Salt'),
  rapport: {
    text: '+1 to Help/Hinder with one team mate.',
    modifiers: [{ if: { all: [helping, { is: ['$target', '$actor.rapport'] }] }, add: 1 }],
    reactions: [
      claim('rapport', 'Rapport: this is that team mate, +1', 1, [
        helping,
        { not: { all: ['$target', '$actor.rapport'] } },
      ]),
    ],
  },
  trustworthy: bonusTo('Convince'),
  cool: { text: 'An extra box takes your first point of Stress in each session.' },
  keen: bonusTo('Read a Site'),
  observant: bonusTo('Read a Face'),
  spotter: bonusTo('Salvage'),
  searcher: { text: 'Whenever you find Salvage, you find 1 more.' },
  hardened: bonusTo('Hardway'),
  fast: { text: 'Reload effects pass you by.' },
  empathic: bonusTo('First Aid'),
  defender: { text: 'An attack that still does 4 or more after armour does 1 less.' },
  trader: bonusTo('Market'),
  finisher: { text: 'A blow that would leave a foe 1 short of defeat does 1 more.' },
  leader: bonusTo('Command'),
  forensic: {
    text: 'A 10+ on any other move also earns you a Salvage roll.',
    hooks: [
      {
        on: 'strong-hit',
        if: { not: { any: [{ making: 'Salvage' }, { includes: ['$actor.muted', 'forensic'] }] } },
        do: [
          { ask: 'Forensic: do you roll Salvage as well?', as: 'salvage', type: 'flag', default: true },
          { if: '$salvage', then: basicMove('Salvage') },
        ],
      },
    ],
  },
  hoarder: label,
  thrifty: { text: 'Once a session, come up with a needed resource at no cost.' },
  jinxed: {
    text: 'Once a session, cancel a GM move against you, or one setback.',
    hooks: [
      { on: 'start', moves: setback, if: jinxReady, do: jinx('Jinxed: do you cancel {move.name}?', { stop: true }) },
      { on: 'miss', if: { all: [jinxReady, '$gms-call'] }, do: jinx("Jinxed: do you cancel the GM's move?") },
    ],
  },
  expert: {
    text: 'Once a session, +1 to the move that you are expert at.',
    reactions: [
      {
        ...claim('expert', 'Expert: +1', 1, [{ any: [{ not: '$actor.expertise' }, { making: '$actor.expertise' }] }]),
        once: 'session',
      },
    ],
  },
  demolitionist: label,
  assault: label,
  wired: bonusTo('Recover Comms'),
};

/** The 28 permanent tags. Those that bear on damage, Stress, Salvage or reloading are applied by reducers. */
export const tagAbilities: readonly Ability[] = TAGS.map((id) => ({
  id,
  name: inWords(id),
  group: GROUPS.tags,
  ...tagRules[id],
}));
