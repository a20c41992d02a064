name: Fall Details
icon: falling-leaf
text: A month of fall gets three of these as it arrives.
results:
  - drifting embers
  - ashen haze
  - harvested fields
  - pale fog
  - rustling stalks
  - crumbling leaves
  - silver light
  - creeping chill
  - frosty mornings
  - sharp scents
  - stinging dew drops
  - pollen fires
