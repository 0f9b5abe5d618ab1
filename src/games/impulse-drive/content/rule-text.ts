import type { Template } from '../../../core/phrase.js';
import type { MoveText, RuleText } from '../../../format/rule-text.js';

const drive = {
  needs: 'The ship needs this kind of drive, in working order.',
  before: 'Say how far. If fuel is short, you go as far as it lasts, and do not roll.',
  miss: 'Spend the trip’s days and fuel. The GM says where the ship ends up.',
  after: '',
  labelsSuffice: true,
} as const satisfies MoveText;

const arrive = 'You arrive, for the trip’s days and fuel.';
const aimed = { before: '', after: '', labelsSuffice: true } as const satisfies MoveText;

const MALFUNCTION: Template = 'The GM picks the system, and shielding does not help.';

const HARM_BOXES: Readonly<Record<string, Template>> = {
  scratched: 'It hurts, and does nothing worse. There are two of these boxes.',
  rattled: 'Your Slick and Calculating rolls have Disadvantage, until you gather your wits.',
  'badly-injured': 'Your physical rolls have Disadvantage, until you have two days of treatment or expert care.',
  'knocked-out': 'You make no moves, until you have first aid or rest.',
  'cant-go-on': 'You die.',
};

export const ruleText: RuleText = {
  moves: {
    firefight: {
      ...aimed,
      roll: 'Roll +Volatile, with Disadvantage if the range does not suit your weapon.',
      'weak-hit': 'Deal your weapon’s harm, and they attack you.',
    },
    'close-quarters-combat': { ...aimed, roll: 'Roll +Volatile.' },
    'acquire-target': {
      ...aimed,
      roll: 'Roll +Calculating, with Disadvantage if the range does not suit your weapon.',
      'strong-hit':
        'Deal your weapon’s harm, and choose 1: they are disarmed or disabled; you overheat the weapon, for double harm; you stay hidden.',
    },
    merciless: { before: 'Deal your weapon’s harm, with no roll.' },
    'ineffective-range': { before: '' },
    recover: {
      hit: 'Choose 2: recharge a move; reload or cool a weapon; recharge some gear; use a medkit on someone; clear Rattled.',
    },
    'scope-it-out': { roll: 'Roll +Calculating.' },
    'act-quick': { labelsSuffice: true },
    'into-the-abyss': { labelsSuffice: true },
    interrupt: { ...aimed, hit: '', roll: 'Roll +Volatile.' },
    negotiate: {
      ...aimed,
      hit: '',
      roll: 'Roll +Slick.',
      'strong-hit':
        'Your word is enough for a fair deal. A crew member takes an Advance if they agree, and Disadvantage forward if they refuse.',
      'weak-hit':
        'They ask for more, or for proof first. With a crew member, choose 1: an Advance if they agree; Disadvantage forward if they refuse.',
    },
    assist: { roll: 'Roll +Stalwart, with Advantage if a bond of yours with them applies.' },
    'spout-technobabble': { before: 'Pick or roll 3 to 5 words from the Technobabble tables, and say them.' },
    'substitute-harm': { before: '' },
    'take-harm': { before: 'Mark a Harm box for each point. Armor and shields stop some of what a weapon deals.' },
    'take-calamity': {
      before: 'Mark Calamity. At 5 the track empties: mark an entry of your list, and take an Advance.',
    },
    'gather-wits': { before: 'Clear Rattled.' },
    'first-aid': { before: 'Clear one person’s Scratched and Bruised, Rattled and Knocked Out.' },
    rest: { before: 'Clear Scratched and Bruised, Rattled and Knocked Out.' },
    'activate-foible': { before: 'You may mark it, for an Advance and Disadvantage this scene.' },
    'session-debrief': {
      before: 'Unmark your foibles. For each bond that is resolved, over or changed, write a new one.',
    },
    'take-advance': { before: 'Put it on the Approaches, Advanced Moves or Gear track. The fifth check pays out.' },
    'use-archetype-move': { before: 'Roll its Approach, if it has one, and say whether the move is discharged.' },
    'fire-weapons': {
      before: 'Say which of their systems you aim at.',
      'strong-hit': 'Deal your weapons’ damage, where you aimed.',
      'weak-hit':
        'Deal your weapons’ damage, and choose 1: your own ship takes 1 damage; the GM picks what you hit; you mark 1 Calamity.',
    },
    'spot-repairs': { hit: 'Repair a system.', labelsSuffice: true },
    scanning: {
      labelsSuffice: true,
      'strong-hit': 'Take Advantage forward, for a roll that the answer bears on.',
    },
    'were-hit': {
      needs: '',
      before: 'Shielding may take some of it first. The defender picks any systems that the attacker did not aim at.',
    },
    reputation: {
      before: 'Mark the Rep track for a finished job or a good deed. Lose 1 Rep for a failed job or needless harm.',
    },
    'drillspace-drive': { ...drive, 'strong-hit': arrive },
    'subspace-drive': { ...drive, 'strong-hit': arrive },
    'hyperspace-drive': { ...drive, hit: arrive },
    'warpspace-drive': { ...drive, hit: arrive },
    travel: { before: '' },
    'wormhole-gate-travel': {
      before: 'Spend the days, fuel and toll that the GM names, and arrive at the cluster’s hub.',
    },
    'outta-gas': {
      needs: '',
      before: 'The ship is adrift, and must crawl on until it finds fuel or someone finds it.',
    },
    docking: { needs: '', before: 'Pay {settings.dockingFee} Guilders.', labelsSuffice: true },
    'pass-days': { before: '' },
    'create-character': {
      needs: '',
      before: 'Give them a name, Approaches of +2, +1 and −1, two foibles and a bond.',
    },
    'give-modifier': { before: 'Give it for the next roll, the scene or the session, or until it is ended.' },
  },
  options: {
    'mark-harm/box': HARM_BOXES,
    'mark-harm/places': HARM_BOXES,
    'place-harm/places': {
      ...HARM_BOXES,
      calamity: 'At 5 the track empties: mark an entry of your list, and take an Advance.',
    },
    'mark-calamity/entry': {
      10: 'You die.',
      '*': 'It comes about in the story. The Calamity track empties, and you take an Advance.',
    },
    'place-advances/track': {
      approaches: 'The fifth check gives +1 to an Approach, up to +3.',
      moves: 'The fifth check gives an advanced move.',
      gear: 'The fifth check gives a gear slot, up to 5.',
    },
    'fire-weapons/cost': {
      'return-fire': 'Deal your weapons’ damage. Your own ship takes 1 damage, on a system that the GM picks.',
      'aim-off': 'Deal your weapons’ damage, to systems that the GM picks. You and your ship lose nothing.',
      pressure: 'Deal your weapons’ damage. You mark 1 Calamity, and your ship loses nothing.',
    },
    'recover/recovery': {
      'recharge-move': 'One discharged move can be used again.',
      reload: 'One empty or overheated weapon is ready again.',
      'recharge-gear': 'One piece of discharged gear is ready again.',
      medkit: 'Spend a use, and clear one person’s Scratched and Bruised, Rattled and Knocked Out.',
      wits: 'Clear Rattled.',
    },
    'negotiate/terms': { '*': '' },
    'negotiate/reply': {
      accept: 'You take an Advance, if the terms include one.',
      refuse: 'You take Disadvantage forward, if the terms include it.',
    },
    'firefight/push': {
      steady: '',
      overheat: 'Deal double harm. The weapon cannot fire until it is cooled.',
      empty: 'Deal double harm. The weapon cannot fire until it is reloaded.',
    },
    'acquire-target/shot': { lethal: 'Deal double harm. The weapon cannot fire until it is cooled.' },
    'spot-repairs/cost': { parts: 'Another working system, of your choice, is disabled.' },
    'subspace-drive/complications': { malfunction: MALFUNCTION },
    'hyperspace-drive/complications': { damaged: MALFUNCTION, passenger: 'There is one more aboard.' },
    'warpspace-drive/complications': { damaged: MALFUNCTION },
    'docking/benefits': { '*': 'It lasts until the ship leaves port.' },
  },
  operations: {
    harm: { other: '{who} takes {amount} Harm' },
    calamity: { other: '{who} marks {amount} Calamity' },
    advance: {
      you: 'take {amount} Advances',
      other: '{who} takes {amount} Advances',
      one: { you: 'take an Advance', other: '{who} takes an Advance' },
    },
    'strike-back': { you: 'you attack {victim}', other: '{who} attacks {victim}' },
    disarm: { you: 'you are disarmed or disabled', other: '{who} is disarmed or disabled' },
    reveal: { other: 'learn what systems and cargo {who} has' },
    travel: { you: 'spend the trip’s days and fuel' },
    'set-off': { you: 'if fuel is short, go as far as it lasts and stop' },
    'plan-trip': { you: 'work out the trip’s days and fuel' },
    'gain-foible': { you: 'gain that foible' },
    'activate-foible': { you: 'mark the foible, for an Advance and Disadvantage this scene' },
    'need-system': { need: 'you are aboard, and {system} works' },
    'need-push': { need: 'the weapon can be {status}' },
    'need-medkit': { need: 'you have a medkit' },
    'need-fuel': { need: 'there is fuel for it' },
    'need-drive': { need: 'the ship has this kind of drive' },
    'need-scoop': { need: 'the ship has a working scoop, and room for fuel' },
    spend: { need: 'the crew can pay' },
  },
  queries: { 'with-sheet': '{id}' },
  conditions: {
    'badly-injured': ['{who} is Badly Injured', '{who} is not Badly Injured'],
    protected: ['{who} has armor or a shield', '{who} has neither armor nor a shield'],
    helpless: ['{who} is a crew member who cannot act', '{who} can act, or is no crew member'],
    'crew-member': ['{who} is a crew member', '{who} is not a crew member'],
    'bonded-with': ['there is a bond with {who}', 'there is no bond with {who}'],
    throwable: ['{weapon} would leave your hand if thrown', '{weapon} would stay in your hand'],
    'system-has': ['{system} has {trait}', '{system} does not have {trait}'],
    'actor.rattled': ['you are Rattled', 'you are not Rattled'],
    'actor.badlyInjured': ['you are Badly Injured', 'you are not Badly Injured'],
    'ship.docked': ['the ship is docked', 'the ship is not docked'],
    'ship.blownUp': ['the ship has blown up', 'the ship has not blown up'],
  },
};
