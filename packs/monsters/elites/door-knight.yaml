name: The Door Knight
icon: closed-doors
text: |
  The castle fell, but he held his door, and he holds it still. He carries it with him, and whatever is behind it
  cannot be reached any other way.
tier: elite
role: protector
family: Construct
dice: 6
traits: [nothing gets round the door, must answer a polite knock]
moves: [Slam, Shut someone out, Open onto the old siege]
wants: to be relieved by an officer
avoids: news of the war
sights: a doorframe standing in a field
sounds: bolts sliding home
smells: oak and old smoke
tables:
  - name: Behind the door now
    results: [your quarry, the last of the royal line, "a fire, stopped mid-leap"]
