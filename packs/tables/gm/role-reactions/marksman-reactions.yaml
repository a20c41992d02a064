name: Marksman Reactions
icon: bowman
text: |
  What a marksman does when hard pressed. Use it for ideas when you spend suspense.
results:
  - Lines up a killing shot on the nearest foe
  - Throws itself behind cover
  - Calls on its allies for a diversion
  - Climbs to a clearer line of fire
  - Snaps off a hasty shot to break their stride
  - Falls back to a fresh firing spot
