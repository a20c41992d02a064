name: Trademark Weapon
icon: ancient-sword
editions: [preview]
text: |
  You carry the weapon that your people are known for. With it in hand, **push yourself** for a **potent feat of
  prowess** that draws on one of its descriptors. Far from your homeland, many would like to own it.
rules:
  offers:
    prowess:
      label: A feat of prowess with my people's weapon
      when: before
      cost: { push: firstFree }
      do: [{ tag: potent }]
