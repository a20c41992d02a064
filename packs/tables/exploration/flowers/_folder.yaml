name: Hex Flowers
