name: Frenzy
icon: enrage
editions: ["5.3"]
path: berserker
core: true
text: |
  You can fly into a frenzy once a session, and also at the moment when a blow leaves you **bloodied** or gives you
  **vex**. It lasts the scene, and all that you do in it must be aggressive. While it lasts:

  - Each of your **marks** gives +1d, and neither marks nor **harm** give you thorns.
  - You deal **collateral damage**: something goes flying, mooks are smashed, insults are hurled or something is
    wrecked. Count it as a narrow secondary effect, like a perfect against the scenery or mooks.
  - Being dropped [always](journal:rules-characters#reading-a-talent) leaves you one last action. If that is a
    critical, you stay up.

  It ends early only if no challenger is left, you are dropped, or you **push yourself** to stop.

  **Growth:** 1 more free frenzy a session at levels 3 and 6.
rules:
  trackers:
    frenzies: { label: Frenzies, singular: Frenzy, kind: points, max: { base: 1, plusOneAt: [3, 6] }, reset: session }
    frenzied: { label: Frenzied, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    enter:
      label: Fly into a frenzy
      when: use
      cost: { spend: frenzies }
      do: [{ gain: frenzied }]
    provoked:
      label: Fly into a frenzy at no cost
      when: hit
      if: { damage: [bloodied, vex] }
      do: [{ gain: frenzied }]
    rage:
      label: Frenzied
      when: before
      suits: [brawn]
      automatic: true
      if: { roll: [action, defense], while: frenzied }
      do: [{ dice: perMark }, { ignore: [mark, harm] }]
    collateral:
      label: Deal collateral damage
      when: after
      if: { roll: [action], while: frenzied }
      do:
        - { say: [Something goes flying, Mooks are smashed, Insults are hurled, Something is wrecked] }
    lastAct:
      label: Take one last action
      when: hit
      if: { damage: [dropped], while: frenzied }
      do: [{ roll: action }]
    stayUp:
      label: Stay on your feet
      when: after
      if: { with: [lastAct], result: [critical] }
      do: [{ clear: [dropped] }]
    end:
      label: "End the frenzy: no challenger is left, or I was dropped"
      when: use
      do: [{ gain: frenzied, n: -1 }]
    calm:
      label: Force yourself calm
      when: use
      cost: { push: always }
      do: [{ gain: frenzied, n: -1 }]
