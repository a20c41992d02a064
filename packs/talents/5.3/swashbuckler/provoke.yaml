name: Provoke
icon: sword-clash
editions: ["5.3"]
path: swashbuckler
text: |
  Once a session, a taunt, a boast or a dare baits the GM into spending **suspense** on an impact move against you
  alone. Your defense gets +1d. On a perfect, your foe can't stop lashing out, leaves an opening, or is thoroughly
  shamed.
rules:
  trackers:
    taunt: { label: Taunt, kind: points, max: 1, reset: session }
  offers:
    provoke:
      label: "Bait the GM's move, and defend"
      when: use
      cost: { spend: taunt }
      do: [{ roll: defense }]
    ready:
      label: I saw it coming
      when: before
      automatic: true
      if: { with: [provoke] }
      do: [{ dice: 1 }]
    riposte:
      label: Make them pay
      when: after
      if: { with: [provoke], result: [perfect] }
      do: [{ say: [They can't stop lashing out, They leave an opening, They are thoroughly shamed] }]
