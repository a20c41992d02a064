name: Medusa
icon: medusa-head
text: |
  Someone who was cursed long ago with snakes for hair and a look that petrifies. She keeps to a ruin, among the
  statues of those who would not leave her be.
role: trickster
family: Monstrosity
traits: [her snakes watch behind her, terribly beautiful, speaks]
moves: [Meet your eyes, Strike with her hair, Coax you to look]
wants: to be left alone
avoids: talk of who she was
colors: [Viper Green (#3f8f3a), Bronze Gold (#b08d3a), Ancient Stone (#a39c8a)]
sights: statues with their hands up, a veil that moves
sounds: many small hisses, bitter muttering
smells: moss, shut rooms
tables:
  - name: What she was cursed for
    results:
      - vanity, and no glass will show her
      - a vow that she never meant to keep
      - a theft, which she must now guard
      - trusting nobody
      - coveting another's love
      - calling herself a god's better
