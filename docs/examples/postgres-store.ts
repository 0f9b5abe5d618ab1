// The chat bot's store, as one PostgreSQL table that any number of server processes can share.
import type { Store } from './chat-bot.js';

/** As much of `pg`'s Pool, or of PGlite, as this needs. */
export interface Database {
  query(sql: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

// A channel's id is text: a 19-digit id is more than a JavaScript number holds. So is the save, since jsonb refuses \u0000.
export const SCHEMA =
  'create table if not exists saves (channel text primary key, revision integer not null, save text not null)';

export function postgresStore(database: Database): Store {
  return {
    async get(channel) {
      const { rows } = await database.query('select revision, save from saves where channel = $1', [channel]);
      return rows[0] as { revision: number; save: string } | undefined;
    },
    // One statement both checks the revision and writes, so no other process can come between the two.
    async put(channel, { revision, save }, over) {
      const { rows } = await database.query(
        `insert into saves values ($1, $2, $3)
         on conflict (channel) do update set revision = $2, save = $3 where saves.revision = $4
         returning channel`,
        [channel, revision, save, over ?? null],
      );
      return rows.length > 0;
    },
  };
}
