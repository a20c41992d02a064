name: The Wet Parish
icon: church
text: |
  The drowned of Old Sallow, who have been patient for sixty years and are now up and about.
notation: |
  # The Wet Parish
  - the drowned (patient, many)
  - the Company's first contract
  4d raise the church bell
  8d break the dam
