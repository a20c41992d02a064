name: Evil Eye
icon: evil-eyes
editions: ["5.3"]
path: witch
text: |
  Roll Presence to lay a hex of *dread, clumsiness, confusion, forgetfulness, misfortune* or *sleepiness*. You say
  when it bites: now, soon, much later, or at a trigger that you name. It works once on each person.
rules:
  choices:
    hexed: { label: Already hexed, count: 0 }
  offers:
    hex:
      label: Lay a hex
      when: use
      do: [{ say: [Dread, Clumsiness, Confusion, Forgetfulness, Misfortune, Sleepiness] }, { roll: action, using: presence }]
    bite:
      label: "Say when it bites, and on whom"
      when: after
      if: { with: [hex], result: [messy, perfect] }
      do: [{ say: [Now, Soon, Much later, At a trigger that I name] }, { choose: hexed, mode: add }]
