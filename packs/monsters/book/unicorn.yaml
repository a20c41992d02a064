name: Unicorn
icon: unicorn
text: |
  The one-horned horse of the oldest forests. It shows itself to the good-hearted, and they go away healed.
role: protector
family: Celestial
traits: [incorruptible, the wild defends it, "understands speech, and answers in your mind"]
moves: [Heal with a touch, Bless, Shine from its horn]
wants: the last unspoiled things kept so
avoids: the feel of a cruel heart
colors: [Dusky Lavender (#a493bd), Pale Rose (#f0cdd2), Verdant Mint (#9fdcb6)]
sights: a soft light between the trunks, a spotless coat
sounds: hooves that barely sound
smells: dew, deep woods
tables:
  - name: Its blessing
    results:
      - five good years added at the end
      - a prickle whenever you are lied to
      - no poison or fever can take hold
      - every tongue is plain to you
      - water turns sweet in your hands
      - you can always point toward home
