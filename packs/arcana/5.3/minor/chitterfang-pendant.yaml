name: Chitterfang Pendant
editions: ["5.3"]
icon: scarab-beetle
tier: minor
works: vantage
touchstones: [insect, annoying, summon]
effect: Its beetle flies off to pester someone for a moment, and then comes home.
text: |
  A jeweled beetle on a chain. Its legs twitch, and now and then it clicks.

  **To wake it,** tap its shell.

  **Colors:** chitin green, carapace black, iridescent purple.
