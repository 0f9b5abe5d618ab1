import type { MoveText, RuleText } from '../../../format/rule-text.js';

const vehicleOrWits = {
  before: '',
  roll: 'Roll +integrity to trust the vehicle, or +wits to tune it yourself.',
} as const satisfies MoveText;

const unrevealed = { needs: 'Only while you are not revealed.' } as const satisfies MoveText;

/** The moves that cards grant, where the text that is made from their steps will not do. */
export const cardMoveText: RuleText['moves'] = {
  'craft-projectiles': {
    'strong-hit': 'Take +6 ammo.',
    'weak-hit': 'Take +4 ammo, and Sacrifice Resources (-1).',
    miss: 'Sacrifice Resources (-1).',
  },
  'load-a-trick-shot': {
    needs: 'Only with ammo, and no trick shot loaded.',
    before: 'Spend 1 ammo. The shot is loaded.',
  },
  'gather-fire': {
    'strong-hit': 'Take +3 fire.',
    'weak-hit': 'Take +2 fire.',
    miss: 'Take +2 fire, and Endure Harm (-2).',
  },
  'create-a-tribute': { before: '', roll: 'Roll whichever stat fits how you go about it.' },
  'save-the-cargo': { needs: 'Only at 0 safety.', before: 'Mark progress twice on the delivery, and set safety to 3.' },
  'read-a-mind': {
    'strong-hit': 'You learn something useful. Take +2 momentum, and +1 to deal with them in this scene.',
  },
  'escape-the-hunters': {
    needs: 'Only with a full clock.',
    before: 'The clock starts again, and your quests legacy gains 1 tick.',
  },
  'start-a-new-life': { before: 'Discard Fugitive, and take another asset with as many abilities, at no cost.' },
  'look-for-ammo': { needs: 'Only with an empty gun.', before: 'Check Your Gear. On a hit, the gun is loaded.' },
  'tend-the-party': {
    before:
      'Sacrifice Resources (-1), and roll a d6. You, your allies and living companions take +1 health, or +2 on a 5 or 6, except any who are at 0.',
  },
  'link-a-moment': { before: 'Note every condition meter but spirit. This is the moment that you can loop back to.' },
  'loop-back': {
    needs: 'Only once you have linked a moment.',
    before: '',
    roll: 'Roll +4 if it was minutes ago, +3 if hours, or +2 if days.',
    hit: '',
    'strong-hit': 'The meters go back to what they were.',
    'weak-hit': 'The meters go back to what they were. Endure Stress (-2).',
    miss: 'The meters go back to what they were, but something is wrong with this timeline. Pay the Price.',
  },
  'scrape-by': { 'weak-hit': 'You may Lose Momentum (-1) for +1 supply.', miss: 'Lose Momentum (-1).' },
  'dream-a-prophecy': { before: 'Ask the Oracle, and write down what you foresee.' },
  'spread-the-veil': unrevealed,
  'drop-the-veil': { ...unrevealed, before: 'You are revealed. Take +2 momentum.' },
  'pick-off-a-foe': {
    hit: 'They go down. If you then Enter the Fray against those who remain, mark progress.',
    'weak-hit': 'Lose Momentum (-1).',
    after: '',
  },
  'chase-a-prize': {
    needs: 'Only with a lead.',
    before: 'Clear the lead. If the prize is yours, keep it, and mark 2 ticks on your quests legacy.',
  },
  'leave-the-void': {
    needs: 'Only in space.',
    before: 'Lose Momentum (-1). Your reset is no longer raised.',
  },
  'return-to-the-void': { needs: 'Only out of space.', before: 'Your momentum reset is 1 higher again.' },
  'rest-the-sprite': { needs: 'Only below 2 health.', before: 'Its health returns to 2.' },
  'feed-the-symbiote': {
    needs: 'Only while it is hurt.',
    before: 'Endure Stress, up to the health that it lacks, and give it as much health.',
  },
  'renew-the-bond': { needs: 'Only while the bond is broken.', before: 'Your symbiote helps you again.' },
  'find-redemption': { before: 'You may discard Oathbreaker, and raise one stat by 1.' },
  'seek-a-haven': {
    roll: 'Roll the challenge dice against your discoveries legacy.',
    'strong-hit': 'Name a haven. Recover moves there add 2.',
    'weak-hit': 'Name a haven. Recover moves there add 1.',
  },
  'equip-the-rover': {
    before:
      'The first module is free, a swap costs 1 experience, and replacing a lost one costs 3. A swap keeps as many abilities.',
  },
  'land-the-shuttle': { before: 'Everyone aboard takes +1 momentum.' },
  'tally-a-victory': { before: 'Add it to the tally. Every fifth marks 2 ticks on your quests legacy.' },
  'ready-the-grappler': {
    ...vehicleOrWits,
    needs: 'Only while it is not charged.',
    hit: 'It is charged.',
    'weak-hit': 'Lose Momentum (-1).',
    miss: 'Withstand Damage (-2).',
  },
  'raise-shields': {
    ...vehicleOrWits,
    needs: 'Only while they are not drained.',
    'strong-hit': 'Shields are at 4.',
    'weak-hit': 'Shields are at 3.',
    miss: 'Shields are at 2. Lose Momentum (-1).',
  },
  'rest-shields': {
    needs: 'Only while they are raised or drained.',
    before: 'Shields fall to 0, and are no longer drained.',
  },
  'salvage-a-wreck': {
    needs: 'Only with experience to spend.',
    before:
      'Ask the Oracle, at even odds. On a yes, spend 1 experience, and it is back, battered and at 0 integrity. On a no, it is gone for good.',
  },
};
