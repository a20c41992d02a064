name: Weapon Origin
icon: relic-blade
text: |
  Roll twice and weave the results into the history of a fighter's weapon.
results:
  - etched with words of loss
  - stolen from a family member
  - marked by a secret society
  - gift from a childhood mentor
  - covered in burn marks
  - with a hidden compartment
  - given to you by your father
  - carved with friend's initials
  - inscribed with a quote
  - taken from a dead body
  - with a faded family crest
  - given as a peace offering
  - marred with blade nicks
  - taken as spoils of war
  - belonged to a gambler
  - made from a rare material
  - scratched from fierce battle
  - patched many times
