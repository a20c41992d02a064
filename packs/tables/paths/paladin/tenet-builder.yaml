name: Tenet Builder
icon: scroll-quill
text: |
  Builds one of a paladin's tenets. Roll each table, keep one side wherever a dash offers two, and reword the whole
  into an oath.
tables:
  - key: i-swear-to-bring
    name: I Swear to Bring
    results: [honor—valor, justice—revenge, faith—doubt, mercy—judgment, strength—compassion, truth—wisdom]
  - key: to-for-the
    name: To—For the
    results:
      - forgotten—powerless
      - redeemable—irredeemable
      - reformers—traditionalists
      - devout—faithless
      - evil—defiled
      - leaders—people
  - key: despite-because-of
    name: Despite—Because of
    results:
      - "my desire for..."
      - "my trait..."
      - "my arc to..."
      - "my background of..."
      - "my bond with..."
      - "my lack of..."
