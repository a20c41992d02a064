name: Cunning Actions
icon: sprint
editions: [preview]
path: rogue
text: |
  After a perfect in a tense scene you may hold the **spotlight** and act again at once, and not even **suspense**
  can stop you. If that second action prompts an impact move, the GM takes suspense instead. Then hand the
  spotlight to an ally.
rules:
  offers:
    again:
      label: "The scene is tense: act again, risking only suspense"
      when: after
      if: { result: [perfect] }
      do: [{ roll: action }]
