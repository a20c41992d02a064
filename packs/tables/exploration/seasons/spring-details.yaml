name: Spring Details
icon: sprout
text: A month of spring gets three of these as it arrives.
results:
  - frost melts
  - rivers swell
  - buds bloom
  - emerald fields
  - luminous spores
  - humming bees
  - light rainfalls
  - velvet moss
  - flower fields
  - calm winds
  - glowing fungi
  - clear skies
