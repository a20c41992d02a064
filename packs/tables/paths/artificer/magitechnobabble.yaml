name: Magitechnobabble
icon: cog
editions: ["5.3"]
text: |
  Join a start to an ending, and keep talking until nobody dares to ask what it means.
tables:
  - key: start
    name: Start
    grid:
      - [alche-, tink-, zapp-, blun-, fum-, dab-]
      - [fizzi-, glim-, boond-, gogg-, sput-, splin-]
      - [clank-, cogg-, whim-, phliz-, miz-, bung-]
      - [spro-, flib-, chym-, zind-, cran-, rat-]
      - [mag-, quib-, wob-, bogg-, jig-, quab-]
      - [whizz-, griz-, scran-, quirk-, wiz-, jang-]
  - key: ending
    name: Ending
    grid:
      - ["-nic", "-crank", "-nar", "-tome", "-nox", "-lash"]
      - ["-tor", "-mage", "-gram", "-phage", "-press", "-hinge"]
      - ["-al", "-flux", "-plex", "-tron", "-scope", "-ring"]
      - ["-con", "-bolt", "-lock", "-spark", "-spire", "-shift"]
      - ["-fuse", "-meter", "-gear", "-lume", "-turn", "-stone"]
      - ["-matic", "-ator", "-cog", "-craft", "-drum", "-knob"]
