name: Rings False
icon: ringing-bell
path: cleric
text: |
  No lie gets past you, although the truth behind it may. Let the liar know that you have caught them, and your
  follow-up gets +1d. This could be holy insight, or too many years among crooks.
rules:
  offers:
    callOut:
      label: I have called out their lie
      when: before
      do: [{ dice: 1 }]
