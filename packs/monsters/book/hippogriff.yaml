name: Hippogriff
icon: horse-head
text: |
  A horse with an eagle's head, wings and talons. Its trust is slow to win, and lasts for life.
role: protector
family: Monstrosity
traits: [carries itself like royalty, swift and graceful]
moves: [Strike with a talon, Nip, Spring into the air]
wants: foals that grow up free
avoids: bullies
colors: [Chestnut Brown (#7d4527), Soft Ivory (#f3ecd8), Golden Tawny (#cf9a47)]
sights: wings half spread, turf gripped in claws
sounds: hoofbeats that suddenly stop, a high call
smells: hay meadows, clean wind
tables:
  - name: Whom it lets ride
    results:
      - the burglar who opened its cage
      - a disgraced heir
      - a warden of the far marches
      - a hag who has it fooled
      - the plowman who reared it
      - a gnoll who set its wing
