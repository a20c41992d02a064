name: Whisperknife
editions: ["5.3"]
icon: plain-dagger
tier: minor
works: vantage
stat: agility
touchstones: [silence, voice, hinder]
effect: Nobody can make a sound while its blade is in them.
text: |
  It reflects nothing, and you can half hear what its victims would have said.

  **To wake it,** stab someone.

  **Colors:** night black, murky gray, enchanted steel.
