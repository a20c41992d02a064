name: Aquatic
icon: mermaid
text: |
  Water is home to you. You breathe it, move through it freely, and suffer none of the troubles that it gives
  others.
