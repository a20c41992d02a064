name: Distraction
icon: distraction
editions: ["5.3"]
path: rogue
text: |
  After a perfect, you may give an ally a **setup** and hand them the **spotlight**. They go next, even ahead of a
  GM who wants to spend **suspense**.
rules:
  offers:
    distract:
      label: Set up an ally and pass the spotlight
      when: after
      if: { roll: [action, defense], result: [perfect] }
      do: [{ setup: A distraction, who: ally }]
