import { rollFrame } from '../../../engine/run/open-roll.js';
import type { Scope } from '../../../engine/run/scope.js';
import { addToPool, beginPlan, endPlan, expirePool, hasPlan, poolOpenTo, spendPool } from '../reducers/teamwork.js';
import { markXp } from '../reducers/xp.js';
import { amount, operation } from './define.js';

export const teamworkOperations = {
  'begin-plan': operation({
    text: 'the team begins its plan',
    params: { team: { type: 'list', of: { type: 'text' } } },
    run: (game, { team }) => game.setCrew(beginPlan(game.state.crew, team)),
  }),
  contribute: operation({
    text: 'put in as much Trust as you like',
    run(game) {
      const ask = 'How much Trust does {actor.name} put in the pool?';
      game.follow([
        { ask, type: 'number', max: '$trust-to-give', as: 'trust' },
        { if: '$trust', then: { 'add-to-pool': '$trust' } },
      ]);
    },
  }),
  'add-to-pool': operation({
    text: 'put {amount} Trust in the pool',
    params: amount,
    run(game, { amount }) {
      const { crew, character } = addToPool(game.state.crew, game.subject, game.character(), amount);
      game.setCharacter(character);
      game.setCrew(crew);
    },
  }),
  'spend-pool': operation({
    text: 'spend 1 Trust from the pool',
    run: (game) => game.setCrew(spendPool(game.state.crew, game.subject)),
  }),
  'end-plan': operation({
    text: 'a failure loses the pool; a success leaves it open to all, and rewards each Trust that was put in',
    params: { result: { type: 'text', options: ['success', 'failure'] } },
    run(game, { result }) {
      const { crew } = game.state;
      game.setCrew(endPlan(crew, result));
      if (result === 'failure') return;
      for (const [member, added] of Object.entries(crew.team)) {
        if (added && game.kindOf(member) === 'character') {
          game.follow({ reward: '$added', on: '$member' }, { member, added });
        }
      }
    },
  }),
  reward: operation({
    text: 'clear a Condition or mark XP, {amount} times',
    params: amount,
    run(game) {
      const text =
        '{actor.name} put in {amount} Trust. Each point clears a Condition, or else gives 1 XP. Clear which?';
      game.follow([
        { choose: [0, '$amount'], text, from: '$marked-conditions', as: 'conditions' },
        { 'clear-named': '$conditions' },
        { 'reward-rest': '$amount', with: { cleared: { count: '$conditions' } } },
      ]);
    },
  }),
  'reward-rest': operation({
    text: 'mark {amount} XP, less 1 for each Condition cleared',
    params: { ...amount, cleared: amount.amount },
    run: (game, { amount, cleared }) => game.setCharacter(markXp(game.character(), amount - cleared)),
  }),
  'expire-pool': operation({
    text: 'the leftover pool is lost',
    run: (game) => game.setCrew(expirePool(game.state.crew)),
  }),
};

export const teamworkQueries = {
  'plan-under-way': operation({ text: 'a plan is under way', run: (game) => hasPlan(game.state.crew) }),
  'open-pool': operation({
    text: 'the pooled Trust that you may spend',
    run: (game) => poolOpenTo(game.state.crew, game.subject),
  }),
  'trust-to-give': operation({
    text: 'your Trust',
    // The plan may have ended while the question was open.
    run: (game) => (Object.hasOwn(game.state.crew.team, game.subject) ? game.character().trust : 0),
  }),
  'roll-can-rise': operation({
    text: 'the roll is short of its best result',
    run(game) {
      const best = rollFrame((game as unknown as Scope).run)?.roll?.critical ? 'critical' : 'strong-hit';
      return game.roll?.outcome !== best;
    },
  }),
};
