name: Cultural Weapon
icon: ancient-sword
editions: ["5.3"]
replaces: trademark-weapon
text: |
  You carry the weapon that your people are known for. With it in hand, **push yourself** for a **potent feat of
  prowess** in one of its styles. Far from your homeland, many would like to own it.
rules:
  offers:
    prowess:
      label: A feat of prowess with my people's weapon
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
