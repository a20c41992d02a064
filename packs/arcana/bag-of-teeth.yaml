name: Bag of Teeth
editions: [preview]
icon: tooth
tier: major
artifact: true
touchstones: [tooth, connection, influence]
effect: Drop a tooth in, and the bag tugs you towards the mouth that it came from.
text: |
  A leather pouch that rattles, and is best not looked into.

  Each session it works one spell and one potent spell. If there is risk, make a story roll.
