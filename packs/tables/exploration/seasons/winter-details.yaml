name: Winter Details
icon: snowflake-2
text: A month of winter gets three of these as it arrives.
results:
  - whispering winds
  - iced branches
  - long nights
  - dark ice
  - frozen rivers
  - pale starlight
  - raging blizzards
  - splintering ice
  - howling skies
  - eerie auroras
  - endless drifts
  - frozen silence
