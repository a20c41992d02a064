name: Rings False
icon: ringing-bell
path: cleric
text: |
  You can [always](journal:rules-characters#reading-a-talent) tell a lie when you meet one, although the truth behind it
  may escape you. Let the liar know that you have caught them, and your follow-up gets +1d.

  This could be holy insight, or too many years among crooks.
rules:
  offers:
    callOut:
      label: I have called out their lie
      when: before
      do: [{ dice: 1 }]
