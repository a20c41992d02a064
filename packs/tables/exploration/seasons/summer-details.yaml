name: Summer Details
icon: sun
text: A month of summer gets three of these as it arrives.
results:
  - endless downpours
  - roaring rivers
  - lightning skies
  - heavy stillness
  - rising heat
  - warm winds
  - rippling fields
  - golden shimmer
  - insect swarms
  - pollen bursts
  - blooming thistles
  - dying fungi
