import type { Template } from '../../../core/phrase.js';
import type { Row, Table } from '../../../format/move.js';
import type { Block, Option, Step } from '../moves/define.js';

/** A row: the highest roll that gives it, its id, its text, and what it does. */
type Line = readonly [max: number, id: string, text: Template, does?: Block];

function d100(id: string, name: Template, lines: readonly Line[], isFree = false): Table {
  const rows = lines.map(([max, id, text, does], at) => ({
    id,
    min: (lines[at - 1]?.[0] ?? 0) + 1,
    max,
    text,
    ...(does && { do: does }),
  }));
  return { id, name, dice: 'd100', ...(!isFree && { by: 'chain' }), rows: rows as Row[] };
}

/** Rolls on a table, or lets the player pick a row. Either way, `$result` is the row's id. */
export function rollOrPick({ id, rows }: Table, text: Template): Step {
  const picks = rows
    .filter((row) => row.id !== 'twice')
    .map((row) => ({ id: row.id, label: row.text, ...(row.do && { do: row.do }) }));
  const roll: Option = { id: 'roll', label: 'Roll on the table', do: { table: id, as: 'result' } };
  return { choose: 1, text, as: 'result', default: 'roll', options: [roll, ...(picks as Option[])] };
}

export const vignettes = d100(
  'begin-a-session',
  'Begin a Session',
  [
    [10, 'own-past', 'A flashback shows something of who you are'],
    [20, 'other-past', 'A flashback sheds light on a person, place or faction'],
    [30, 'power', 'Someone with influence appears, or is seen more closely'],
    [40, 'link', 'Separate matters turn out to be one'],
    [50, 'stakes', 'Events elsewhere raise the stakes of a quest'],
    [60, 'person', 'Someone who matters runs into trouble'],
    [70, 'place', 'Danger or strife comes to a place that matters'],
    [80, 'return', 'An old threat is back'],
    [90, 'peril', 'Something bad waits, just unseen'],
    [100, 'aid', 'Help that nobody expects is near'],
  ],
  true,
);

export const victoryCosts = d100('take-decisive-action', 'Take Decisive Action', [
  [40, 'suffer', 'It took more out of you: a suffer move (-2)', { suffer: 2 }],
  [52, 'new-peril', 'No time to rest: another threat arrives'],
  [64, 'collateral', 'Something is wrecked or goes missing along the way'],
  [76, 'others-pay', 'The cost falls on somebody else'],
  [88, 'vengeance', 'Someone will want revenge'],
  [100, 'truth', 'The foe or the goal is not what it seemed'],
]);

export const wonders = d100(
  'make-a-discovery',
  'Make a Discovery',
  [
    [4, 'technology', 'High technology, there for the taking'],
    [8, 'archive', 'Records or words from long ago'],
    [10, 'machine-mind', 'A made mind that has transcended'],
    [12, 'clues', 'A lead to vital goods or unmapped space'],
    [14, 'envoy', 'A visitor from some other age or world'],
    [22, 'phenomenon', 'A wonder of nature'],
    [24, 'contact', 'A thinking species, never met before'],
    [26, 'gateway', 'A door to some other age or world'],
    [28, 'language', 'The means to understand a strange tongue'],
    [34, 'people', 'A folk forgotten or in hiding'],
    [42, 'lifeforms', 'Grand or strange creatures'],
    [46, 'engineering', 'A great work of old builders'],
    [50, 'specimen', 'A relic or sample that time has spared'],
    [56, 'monument', 'Vast art or buildings of a bygone culture'],
    [62, 'device', 'A puzzling object that may be precious'],
    [66, 'understanding', 'Light on an old riddle'],
    [68, 'pathway', 'A way to somewhere far off'],
    [70, 'prodigy', 'A being of astonishing powers'],
    [78, 'beauty', 'A breathtaking place'],
    [86, 'resource', 'Scarce riches'],
    [88, 'haven', 'A sanctuary or a paradise'],
    [90, 'visions', 'Glimpses of what is to come'],
    [100, 'twice', 'Two at once', { each: 2, do: { table: 'make-a-discovery' } }],
  ],
  true,
);

export const horrors = d100(
  'confront-chaos',
  'Confront Chaos',
  [
    [4, 'weapon', 'A doomsday weapon'],
    [9, 'cataclysm', 'Nature in upheaval'],
    [12, 'undead', 'The walking dead'],
    [17, 'monster', 'A huge and ruinous creature'],
    [20, 'illusions', 'Terrors that are not there'],
    [24, 'invasion', 'The first of an invading force'],
    [27, 'horde', 'A ravenous or raging swarm'],
    [32, 'horrors', 'Ghastly beings whose aims none can guess'],
    [36, 'impostors', 'Things that pass for people'],
    [41, 'machines', 'Machines that have turned on us'],
    [45, 'contagion', 'A plague or a parasite'],
    [50, 'warning', 'Word of something terrible'],
    [53, 'passage', 'A way into a darker world'],
    [58, 'corrupted', 'Folk whom chaos has twisted'],
    [63, 'distortions', 'Time or space bent out of true'],
    [68, 'omens', 'Omens of ruin'],
    [72, 'disappearance', 'A place where people vanished'],
    [77, 'disaster', 'A place where calamity struck'],
    [82, 'carnage', 'A place of slaughter'],
    [87, 'nullified', 'Devices that die or run wild'],
    [92, 'warped', 'Devices put to evil use'],
    [96, 'vault', 'A sealed store of fearful power'],
    [100, 'cult', 'A cult of vast, cruel forces'],
  ],
  true,
);

/** A price stands only if it fits the story. */
function price(max: number, id: string, text: Template, move?: string): Line {
  const options = [{ id: 'again', label: 'Roll again' }];
  const ask: Step = { choose: [0, 1], text: 'Is that a poor fit?', as: 'again', who: '$judge', default: [], options };
  return [max, id, text, [ask, { if: '$again', then: { table: 'pay-the-price' }, ...(move && { else: { move } }) }]];
}

const prices = d100('pay-the-price', 'Pay the Price', [
  price(2, 'betrayal', 'People you trusted turn on you'),
  price(4, 'endangered', 'People dear to you are put at risk'),
  price(7, 'omen', 'There are hints of worse to come'),
  price(10, 'opening', 'You hand a foe an opening'),
  price(14, 'dilemma', 'You are caught in a dilemma'),
  price(18, 'past', 'A past decision catches up with you'),
  price(22, 'twist', 'Your quest takes an awkward turn'),
  price(26, 'separated', 'You are cut off from a person or a thing'),
  price(32, 'side-effect', 'What you did has side effects'),
  price(38, 'loss', 'A prized thing is gone'),
  price(44, 'hazard', 'Your surroundings turn dangerous'),
  price(50, 'enemy', 'Another foe shows itself'),
  price(56, 'friend', 'Danger finds a friend, or you if you are alone'),
  price(62, 'malfunction', 'Your gear or your ride acts up'),
  price(68, 'damage', 'Your vehicle takes a hit', 'withstand-damage'),
  price(74, 'resources', 'Supplies go to waste', 'sacrifice-resources'),
  price(81, 'harm', 'You get hurt', 'endure-harm'),
  price(88, 'stress', 'You are rattled', 'endure-stress'),
  price(95, 'delay', 'You lose time or ground', 'lose-momentum'),
  [100, 'twice', 'Two at once', { each: 2, do: { table: 'pay-the-price' } }],
]);

const harm = d100('endure-harm', 'Endure Harm', [
  [10, 'mortal', 'The wound is mortal: Face Death', { move: 'face-death' }],
  [20, 'dying', 'You have an hour or two to Heal above 0 health, or else Face Death', { set: { dying: true } }],
  [
    35,
    'unconscious',
    'You black out for an hour or two',
    [
      { set: { unconscious: true } },
      { ask: 'Can more harm reach you while you are out?', as: 'vulnerable', type: 'flag', default: false },
      { if: '$vulnerable', then: { move: 'face-death' } },
    ],
  ],
  [50, 'reeling', 'You reel: until you rest, any hard effort means another roll here', { set: { reeling: true } }],
  [100, 'standing', 'You stay on your feet'],
]);

const stress = d100('endure-stress', 'Endure Stress', [
  [10, 'overwhelmed', 'It is too much: Face Desolation', { move: 'face-desolation' }],
  [25, 'give-up', 'You lose heart: Forsake Your Vow', { move: 'forsake-your-vow' }],
  [50, 'give-in', 'Fear or an urge makes you do what you know is wrong'],
  [100, 'persevere', 'You hold on'],
]);

/** Its rows do nothing by themselves, since a card may let the player pick between two. */
export const damage = d100('withstand-damage', 'Withstand Damage', [
  [10, 'destroyed', 'It is torn apart at once, with everyone in it'],
  [25, 'doomed', 'Nothing can save it: get clear if you can'],
  [40, 'failing', 'It will break up unless you Repair it above 0 integrity'],
  [55, 'needs-part', 'No Repair will work until you Resupply for a part'],
  [70, 'crippled', 'It is out of action until you Repair it above 0 integrity'],
  [85, 'rough-ride', 'Everyone in it is thrown about (-2)'],
  [95, 'leak', 'Fuel, power or cargo is gone: Sacrifice Resources (-2)'],
  [100, 'holds', 'Somehow, it holds'],
]);

export const ORACLES = [
  { id: 'almost-certain', label: 'Almost certain', yes: 90 },
  { id: 'likely', label: 'Likely', yes: 75 },
  { id: 'fifty-fifty', label: '50/50', yes: 50 },
  { id: 'unlikely', label: 'Unlikely', yes: 25 },
  { id: 'small-chance', label: 'Small chance', yes: 10 },
] as const;

const twist: Step = { if: '$match', then: { note: 'A match: the answer is extreme, or has a twist.', event: 'twist' } };

/** A campaign clock that is being checked waits in `$clock`. A yes advances it, and a match doubles that. */
const advanceClock: Step = {
  if: '$clock',
  then: { 'fill-clock': { either: ['$match', 2, 1] }, with: { clock: '$clock' } },
};

const oracles = ORACLES.map(({ id, label, yes }) =>
  d100(id, `Ask the Oracle (${label})`, [
    [yes, 'yes', 'Yes', [twist, advanceClock]],
    [100, 'no', 'No', twist],
  ]),
);

export const tables = [vignettes, victoryCosts, wonders, horrors, prices, harm, stress, damage, ...oracles];
