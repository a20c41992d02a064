name: Paladin
icon: winged-sword
hue: 228
text: |
  An oath binds you, and keeping it gives you conviction enough to change the world. You might be called a
  crusader, champion or justiciar.

  Write your three tenets at the start or over your first few sessions. The table can suggest some.
core: oathsworn
talents:
  - aegis
  - authority
  - challenge
  - dauntless
  - divine-blessing
  - guardian
  - rebuke
growth: 1 more smite a session at levels 2, 4 and 6.
tables:
  - tenet-builder
