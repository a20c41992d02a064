name: Winter Months
icon: snowflake-2
text: Join the two halves to name a month of winter.
tables:
  - key: start
    name: Start
    results: [Storm, Bleak, Quiet, Howl, Frost, Drift]
  - key: end
    name: End
    results: [tide, gale, sheen, hush, freeze, morn]
