name: Weapon Origin
icon: relic-blade
text: |
  Roll twice and weave the results into the history of a fighter's weapon.
results:
  - etched with words of loss
  - stolen from your own kin
  - marked by a secret society
  - your first mentor's gift
  - covered in burn marks
  - with a hidden compartment
  - handed down by your father
  - carved with friend's initials
  - bearing an engraved saying
  - pried from a corpse
  - with a faded family crest
  - offered to end a feud
  - marred with blade nicks
  - won as war spoils
  - once a gambler's stake
  - wrought of something rare
  - scratched from fierce battle
  - patched many times
