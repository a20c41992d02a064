name: Protector Reactions
icon: shield-bash
text: |
  What a protector does when seeing an ally in peril. Use it for ideas when you spend suspense.
results:
  - Takes the blow in the ally's place
  - Shouts a dare to pull foes onto itself
  - Knocks the ally clear
  - Drives the attacker back with a great swing
  - Throws up a barrier to stall them
  - Gives up its ground to cover the ally
