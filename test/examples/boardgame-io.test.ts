import { once } from 'node:events';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { Server } from 'boardgame.io/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { game } from '../../docs/examples/boardgame-io.js';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

test("one player's Assist changes the other's roll, through a server", async () => {
  // This seed rolls 2 and 4, then 5.
  const seeded = { ...game, seed: 23 };
  const { app } = Server({ games: [seeded], origins: [] });
  // `run` would listen on every interface.
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const multiplayer = SocketIO({ server: `127.0.0.1:${server.address().port}` });
  const [ines, bram] = ['0', '1'].map((playerID) => Client({ game: seeded, multiplayer, playerID, debug: false }));
  const refusals = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    for (const client of [ines, bram]) client.stop();
    app._io.close();
    refusals.mockRestore();
  });
  const bothSee = (table) =>
    until(() => {
      for (const client of [ines, bram]) expect(client.getState()?.G).toMatchObject(table);
    });
  for (const client of [ines, bram]) {
    client.start();
    await until(() => expect(client.getState()?.isConnected).toBe(true));
  }

  ines.moves.start({ move: 'scan-a-situation' });
  await bothSee({
    open: { prompt: { kind: 'reaction', waitingOn: ['bram'], roll: { dice: [2, 4], outcome: 'miss' } } },
  });

  // Ines cannot speak for Bram, whatever her message says.
  const offer = { pick: [bram.getState().G.open.prompt.options[0].id], by: 'bram' };
  ines.moves.reply(offer);
  await until(() => expect(refusals.mock.calls.join()).toMatch(/invalid move/));

  bram.moves.reply(offer);
  await bothSee({ open: { prompt: { kind: 'choice', waitingOn: ['ines'] } } });
  ines.moves.reply({ pick: ['yes'] });

  // Bram's die takes the place of her lower one, and he gains 1 Trust.
  await bothSee({ state: { characters: { bram: { trust: 2 } } } });
  expect(ines.getState().G.events.find(({ type }) => type === 'roll')).toMatchObject({
    actor: 'ines',
    dice: [5, 4],
    outcome: 'weak-hit',
  });
});
