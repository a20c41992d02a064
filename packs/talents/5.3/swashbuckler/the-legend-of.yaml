name: The Legend of...
icon: domino-mask
editions: ["5.3"]
path: swashbuckler
text: |
  Some call you a hero and some a scoundrel, but they all know your title. Roll it on the
  [crucible](table:legend-crucible), and track how far the tales spread with campaign pools.

  **Take spark** when you play up to it: leave your calling card, deliver your catchphrase at a dramatic moment, or
  humor a fan.
rules:
  choices:
    title: { label: Title, count: 1, crucible: legend-crucible }
  offers:
    playUp:
      label: Play up to the legend
      when: use
      do: [{ say: [I leave my calling card, I deliver my catchphrase, I humor a fan] }, { gain: spark }]
