# A whole small game on the bare 2d6 base: haulers with a cargo that nobody should ask about.
id: night-freight
game: 2d6
name: Night Freight
version: 1.0.0

fields:
  character:
    nerve: { type: number, label: Nerve, group: Stats, min: -1, max: 3 }
    patter: { type: number, label: Patter, group: Stats, min: -1, max: 3 }
    wrench: { type: number, label: Wrench, group: Stats, min: -1, max: 3 }
    fatigue: { type: number, label: Fatigue, group: Tracks, min: 0, max: 4 }
  crew:
    legs: { type: number, label: Legs to go, min: 0, max: 6 }
    fee: { type: number, label: Fee on delivery, min: 0, max: 6 }
    heat: { type: number, label: Heat, min: 0, max: 5 }
    cash: { type: number, label: Cash, min: 0 }

stats: [nerve, patter, wrench]

moves:
  - id: take-a-job
    name: Take a Job
    trigger: When you agree to carry something and ask no questions
    params:
      legs: { type: number, label: How many legs is the run?, min: 2, max: 6, default: 3 }
    needs: { that: { not: $crew.legs }, else: The hold is already full. }
    do: { set: { legs: $legs, fee: $legs } }
    roll: patter
    strong-hit: { hold: 2 }
    weak-hit: { hold: 1 }
    miss: [Somebody was listening., { gain: { heat: 2 } }]

  - id: haul
    name: Haul
    trigger: When you fly the next leg with your lights off
    params:
      way:
        type: choice
        label: How do you make up time?
        options:
          - { id: nerve, label: Cut through the debris (+nerve) }
          - { id: wrench, label: Run the engine hot (+wrench) }
    needs:
      - { that: $crew.legs, else: There is nothing to haul. Take a job. }
      - { that: { at-most: [$actor.fatigue, 3] }, else: "{actor.name} is too tired to fly. Lay over." }
    roll: $way
    hit: { lose: { legs: 1 } }
    weak-hit:
      choose: 1
      options:
        - { id: tired, label: Fly through the night, do: { gain: { fatigue: 1 } } }
        - { id: seen, label: Pass too near a beacon, do: { gain: { heat: 1 } } }
    miss: { table: trouble }
    after:
      - if: { at-least: [$crew.heat, 5] }
        then: { move: get-boarded }
      - if: { not: $crew.legs }
        then: ["Delivered, for a fee of {crew.fee}.", { gain: { cash: $crew.fee } }, { set: { fee: 0 } }]

  - id: get-boarded
    name: Get Boarded
    trigger: When customs comes alongside
    by: chain
    do: { set: { heat: 0 } }
    roll: patter
    strong-hit: They find nothing.
    weak-hit: [They can be bought., { lose: { fee: 1 } }]
    miss: [They take the best of the cargo., { set: { fee: 0 } }]

  - id: lay-over
    name: Lay Over
    trigger: When you dock somewhere quiet and sleep
    do:
      - { set: { fatigue: 0 }, on: $everyone }
      - { lose: { heat: 1, fee: 1 } }

tables:
  - id: trouble
    name: Trouble
    dice: d6
    by: chain
    rows:
      - { range: 1-2, text: A patrol logs your drive trail., do: { gain: { heat: 2 } } }
      - {
          range: 3-4,
          text: A pump fails and everyone works a double shift.,
          do: { gain: { fatigue: 1 }, on: $everyone },
        }
      - { range: 5, text: The lane is closed. Go round., do: { gain: { legs: 1 } } }
      - { range: 6, text: Something in the cargo knocks twice. }

abilities:
  - id: dog-tired
    name: Dog-tired
    text: At 3 fatigue or more, you roll at Disadvantage.
    everyone: true
    modifiers:
      - { if: { at-least: [$actor.fatigue, 3] }, disadvantage: true }

  - id: favours
    name: Favours
    text: After you miss, spend hold for +1 each.
    everyone: true
    reactions:
      - id: call-in-a-favour
        label: Call in a favour (1 hold for +1)
        when: after
        limit: 3
        if: { all: [$actor.hold, { is: [$roll.outcome, miss] }] }
        do: [{ spend-hold: 1 }, { modify-roll: { add: 1 } }]
