// Two small packages in Datasworn 0.2: a ruleset, and an expansion of it.

export const stat = (name) => ({ using: 'stat', stat: name });

export function table(id, name, texts, more = {}) {
  const rows = texts.map((row, at) => ({
    roll: { min: at + 1, max: at + 1 },
    ...(typeof row === 'string' ? { text: row } : row),
  }));
  return { _id: id.includes(':') ? id : `oracle_rollable:${id}`, name, dice: `1d${texts.length}`, rows, ...more };
}

export function move(id, name, conditions, more = {}) {
  return {
    _id: id.includes(':') ? id : `move:${id}`,
    name,
    text: `${name}.`,
    roll_type: 'action_roll',
    trigger: { text: `When you ${name.toLowerCase()}...`, conditions },
    outcomes: { strong_hit: { text: 'Good.' }, weak_hit: { text: 'Fair.' }, miss: { text: 'Bad.' } },
    ...more,
  };
}

export const choosing = (...options) => [{ method: 'player_choice', roll_options: options }];

export const enhancing = (enhances, condition) => [
  { roll_type: 'action_roll', enhances, trigger: { conditions: [condition] } },
];

export const rollOn = (id, more = {}) => [{ oracle: `oracle_rollable:${id}`, auto: true, number_of_rolls: 1, ...more }];

export const harbour = {
  _id: 'harbour',
  type: 'ruleset',
  datasworn_version: '0.2.0',
  rules: {
    stats: { edge: { label: 'edge' }, salt: { label: 'salt' } },
    condition_meters: { water: { label: 'water', min: 0, max: 4, value: 3, shared: true } },
    impacts: {
      woes: { label: 'woes', contents: { parched: { label: 'parched', prevents_recovery: ['water', 'health'] } } },
    },
    special_tracks: { renown: { label: 'renown' } },
  },
  oracles: {
    port: {
      _id: 'oracle_collection:harbour/port',
      name: 'Port',
      contents: {
        cargo: table('harbour/port/cargo', 'Cargo', ['Ore', 'Rope']),
        mood: table('harbour/port/mood', 'Mood', ['Calm', 'Tense']),
      },
    },
  },
  moves: {
    port: {
      _id: 'move_category:harbour/port',
      name: 'Port Moves',
      contents: {
        dock: move('harbour/port/dock', 'Dock', choosing(stat('edge'))),
        haggle: move(
          'harbour/port/haggle',
          'Haggle',
          choosing(stat('salt'), { using: 'condition_meter', condition_meter: 'water' }),
        ),
        retire: move('harbour/port/retire', 'Retire', choosing({ using: 'renown' }), { roll_type: 'special_track' }),
      },
    },
  },
};

const meter = { label: 'health', field_type: 'condition_meter', min: 0, max: 3, value: 3 };
const box = (label, more) => ({ label, field_type: 'checkbox', value: false, ...more });

export const gull = {
  _id: 'asset:tides/companion/gull',
  name: 'Gull',
  category: 'Companion',
  controls: { health: { ...meter, controls: { out_of_action: box('out of action', { disables_asset: true }) } } },
  abilities: [
    {
      text: 'Your gull scouts ahead.',
      enabled: true,
      enhance_moves: enhancing(['move:*/*/dock', 'move:*/adventure/face_danger'], {
        text: 'by following the gull',
        roll_options: [{ using: 'asset_control', control: 'health', assets: null }],
      }),
    },
    { text: 'It grows.', enhance_asset: { controls: { health: { max: 5 } } } },
    {
      text: 'It knows the way.',
      enhance_moves: enhancing(['move:*/port/dock'], { method: 'strong_hit', text: 'at home' }),
    },
  ],
};

const marked = {
  _id: 'asset:tides/deed/marked',
  name: 'Marked',
  category: 'Deed',
  count_as_impact: true,
  abilities: [
    { text: 'The sea wants you.', enabled: true },
    { text: 'You make peace.', enhance_asset: { count_as_impact: false } },
  ],
};

const curse = (tags) => ({ tags: { sundered_isles: tags } });

export const tides = {
  _id: 'tides',
  type: 'expansion',
  ruleset: 'harbour',
  datasworn_version: '0.2.0',
  oracles: {
    quay: {
      _id: 'oracle_collection:tides/quay',
      name: 'Quay',
      enhances: ['oracle_collection:harbour/port'],
      contents: {
        mood: table('tides/quay/mood', 'Mood', ['Merry', 'Sullen'], {
          replaces: ['oracle_rollable:harbour/port/mood'],
        }),
        find: table('tides/quay/find', 'Find', [
          { text: 'A crate', oracle_rolls: rollOn('harbour/port/cargo') },
          { text: 'A crowd', oracle_rolls: rollOn('harbour/port/mood') },
          { text: 'Again, nearby', oracle_rolls: rollOn('tides/quay/find', { dice: '1d2' }) },
        ]),
        catch: table(
          'tides/quay/catch',
          'Catch',
          ['Cod', 'Eel'],
          curse({ cursed_by: 'oracle_rollable:tides/quay/horror' }),
        ),
        horror: table('tides/quay/horror', 'Horror', ['Teeth', 'Eyes'], curse({ curse_behavior: 'replace_result' })),
        omen: table(
          'tides/quay/omen',
          'Omen',
          ['Fog', 'Bells'],
          curse({ curse: { behavior: 'add_result', oracles: ['oracle_rollable:tides/*/find'] } }),
        ),
      },
    },
  },
  moves: {
    quay: {
      name: 'Quay Moves',
      enhances: ['move_category:harbour/port'],
      contents: {
        barter: move('tides/quay/barter', 'Barter', choosing(stat('heart')), {
          replaces: ['move:harbour/port/haggle'],
        }),
        dive: move('tides/quay/dive', 'Dive', [...choosing(stat('salt')), { method: 'weak_hit', text: 'in a bell' }], {
          allow_momentum_burn: false,
        }),
      },
    },
  },
  assets: { companion: { contents: { gull } }, deed: { contents: { marked } } },
};
