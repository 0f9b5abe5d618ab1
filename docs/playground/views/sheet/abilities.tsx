import type { Ability, AnyRules, Field } from 'starmoves';
import { grouped } from '../../words.js';
import { Button, Toggle } from '../controls.js';
import { useScreen } from '../screen.js';
import { inLanguage } from './choices.js';
import { Adder } from './collections.js';
import { Fields, type Slot } from './field.js';

interface AbilitiesProps {
  /** The sheet's list of abilities. */
  list: Slot;
  /** The abilities that its holder would rather apply by hand. */
  muted?: Slot;
  /** All that the sheet holds, through gear and the like too. */
  held: readonly Ability[];
  /** The fields that belong to those. */
  fields: readonly Slot<Field>[];
}

/** A card for each ability, with its upgrades, its own meters and boxes, and a way to mute it. */
export function Abilities({ list, muted, held, fields }: AbilitiesProps) {
  const screen = useScreen();
  const { rules, say } = screen;
  const listed = list.value as readonly string[];
  const silenced = (muted?.value ?? []) as readonly string[];
  const { set } = list;
  const isHeld = (id: string) => held.some((ability) => ability.id === id);
  const shown = [...new Set([...listed, ...fields.flatMap(({ shape }) => shape.ability ?? [])])];
  const choices = Object.values(rules.abilities)
    .filter(({ id, everyone }) => !everyone && !isHeld(id) && cardOf(rules, id) === id)
    .map((ability) => inLanguage(screen, ability));

  return (
    <div class={`field many ${list.changed ? 'changed' : ''}`}>
      <span class="label">{list.label}</span>
      {set && <Adder label={list.label} choices={choices} onAdd={(id) => set([...listed, id])} />}
      {grouped(shown, (id) => cardOf(rules, id)).map(([card, owned]) => {
        const { name = card, group } = rules.abilities[card] ?? {};
        const parts = Object.values(rules.abilities).filter(({ id }) => cardOf(rules, id) === card);
        const mutable = parts.filter(({ optional }) => optional).map(({ id }) => id);
        const others = silenced.filter((id) => !mutable.includes(id));
        return (
          <section key={card} class="asset">
            <header>
              <h3>{say(name)}</h3>
              {group && <span class="caption">{say(group)}</span>}
              {set && listed.some((id) => owned.includes(id)) && (
                <Button
                  class="remove"
                  aria-label={`Remove ${say(name)}`}
                  onPress={() => set(listed.filter((id) => !owned.includes(id)))}
                >
                  ×
                </Button>
              )}
            </header>
            {parts.map(({ id, name, text }) =>
              parts.length > 1 ? (
                <label key={id} class="ability">
                  <input
                    type="checkbox"
                    checked={isHeld(id)}
                    disabled={!set}
                    onChange={() =>
                      set?.(listed.includes(id) ? listed.filter((other) => other !== id) : [...listed, id])
                    }
                  />
                  <span>{say(text ?? name)}</span>
                </label>
              ) : (
                text && (
                  <p key={id} class="ability">
                    {say(text)}
                  </p>
                )
              ),
            )}
            <Fields slots={fields.filter(({ shape }) => owned.includes(shape.ability ?? ''))} />
            {muted?.set && mutable.length > 0 && (
              <Toggle
                label="Apply by hand"
                checked={others.length < silenced.length}
                onToggle={(on) => muted.set?.(on ? [...others, ...mutable] : others)}
              />
            )}
          </section>
        );
      })}
    </div>
  );
}

/** The first ability of the card that this one is on. The second and third of the card `ace` are `ace-2` and `ace-3`. */
function cardOf({ abilities }: AnyRules, id: string): string {
  const first = id.replace(/-\d$/, '');
  return Object.hasOwn(abilities, first) ? first : id;
}
