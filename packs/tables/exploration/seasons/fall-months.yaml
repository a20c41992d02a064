name: Fall Months
icon: falling-leaf
text: Join the two halves to name a month of fall.
tables:
  - key: start
    name: Start
    results: [Husk, Wilt, Amber, Rust, Bitter, Turn]
  - key: end
    name: End
    results: [mist, moon, dew, chill, flow, smoke]
