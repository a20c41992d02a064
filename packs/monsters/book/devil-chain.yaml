name: Devil, Chain
icon: crossed-chains
text: |
  A jailer of the hells, dressed in chains that move like snakes. Nothing pleases it more than a captive who still
  thinks of escape.
role: tactician
family: Devil
traits: [every chain nearby obeys it, links with saw edges, "speaks, aloud or in your mind"]
moves: [Conjure more chains, Flay with a length, Drag you to it]
wants: a prisoner with some fight left
avoids: being locked up itself
colors: [Iron Gray (#5f6368), Steel Blue (#4a7396), Crimson (#a3162e)]
sights: links swaying with no wind, a dull gleam
sounds: rattling, a chain snapping taut
smells: rust, cold sweat
tables:
  - name: What holds it
    results:
      - a mad monarch's maze
      - a painting in a banquet hall
      - the boiler room of a bathhouse
      - a saint's casket
      - a guild's warded strongroom
      - the ring of paths around a town
